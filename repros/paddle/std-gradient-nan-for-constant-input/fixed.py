import paddle

features = paddle.to_tensor([[2.0, 2.0, 2.0], [1.0, 2.0, 3.0]], stop_gradient=False)
spread = paddle.sqrt(paddle.var(features, axis=1) + 1e-12)
spread.sum().backward()
got = features.grad.numpy().round(3).tolist()
assert got == [[0, 0, 0], [-0.5, 0, 0.5]], f"the gradient of std is wrong for a constant row: {got}"
