import paddle

depth = paddle.to_tensor([1.5, -1.0, 2.5])
valid = paddle.where(depth > 0, depth, paddle.zeros_like(depth))
got = valid.numpy()
assert got.dtype == "float32", f"where with a Python number changed the dtype: {got.dtype}"
assert got.tolist() == [1.5, 0, 2.5]
