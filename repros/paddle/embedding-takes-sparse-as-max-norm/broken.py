import paddle

table = paddle.nn.Embedding(5, 2, None, True)
table.weight.set_value(paddle.to_tensor([[3.0, 4.0]] * 5))
got = table(paddle.to_tensor([2])).numpy().tolist()
assert got == [[3, 4]], f"Embedding rescaled the stored vector: {got}"
