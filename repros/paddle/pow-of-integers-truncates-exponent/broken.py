import paddle

counts = paddle.to_tensor([16, 81, 256])
weights = paddle.pow(counts, 0.75)
got = weights.numpy().round(2).tolist()
assert got == [8, 27, 64], f"pow lost the fraction of the exponent: {got}"
