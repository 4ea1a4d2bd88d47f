import paddle

samples = paddle.arange(20).reshape([10, 2])
parts = paddle.vsplit(samples, [2, 3, 5])
got = [part.shape[0] for part in parts]
assert got == [2, 3, 5], f"vsplit did not give parts of the listed sizes: {got}"
assert parts[2].numpy()[0].tolist() == [10, 11]
