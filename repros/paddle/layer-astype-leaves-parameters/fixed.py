import paddle

model = paddle.nn.Linear(4, 2)
model.to(dtype="float64")
got = [str(parameter.numpy().dtype) for parameter in model.parameters()]
assert got == ["float64", "float64"], f"Layer.astype did not convert the parameters: {got}"
assert model(paddle.ones([1, 4], "float64")).dtype == paddle.float64
