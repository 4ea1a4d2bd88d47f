import paddle

kernels = paddle.to_tensor([[[6.0, 0.0], [0.0, 8.0]], [[5.0, 0.0], [0.0, 12.0]]])
lengths = paddle.norm(kernels, p=2, axis=[1, 2])
got = lengths.numpy().round(3).tolist()
assert got == [10, 13], f"norm over two axes is not the norm of the elements: {got}"
