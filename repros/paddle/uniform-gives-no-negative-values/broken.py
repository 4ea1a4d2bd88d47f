import paddle

paddle.seed(0)
noise = paddle.uniform([4000])
low, high = float(noise.numpy().min()), float(noise.numpy().max())
assert -1 <= low < -0.9 and 0.9 < high <= 1, (
    f"uniform noise does not span -1 to 1: {low:.2f} to {high:.2f}"
)
