import paddle

history = paddle.to_tensor([10, 20, 30])
latest = history[:-6:-1]
got = latest.numpy().tolist()
assert got == [30, 20, 10], f"the reversed slice has the wrong elements: {got}"
