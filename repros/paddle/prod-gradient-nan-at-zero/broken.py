import paddle

sides = paddle.to_tensor([4.0, 0.0, 5.0], stop_gradient=False)
volume = paddle.prod(sides)
volume.backward()
got = sides.grad.numpy().tolist()
assert got == [0, 20, 0], f"the gradient of prod is wrong at a zero factor: {got}"
