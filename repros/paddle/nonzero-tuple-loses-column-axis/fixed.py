import paddle

mask = paddle.to_tensor([[0, 1, 0], [1, 0, 1]])
rows, columns = paddle.nonzero(mask, as_tuple=True)
points = paddle.stack([columns.flatten(), rows.flatten()], axis=-1)
got = points.numpy().tolist()
assert got == [[1, 0], [0, 1], [2, 1]], f"the indices from nonzero were not paired up: {got}"
