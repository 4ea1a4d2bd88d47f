import paddle

features = paddle.ones([2, 3, 4])
batch = paddle.shape(features)[:1]
target = paddle.concat([batch, paddle.to_tensor([12], dtype="int32")])
flat = paddle.reshape(features, target)
assert list(flat.shape) == [2, 12], flat.shape
