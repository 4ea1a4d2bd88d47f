import paddle

model = paddle.nn.Sequential(paddle.nn.Linear(4, 4096), paddle.nn.ReLU(), paddle.nn.Linear(4096, 1))
model.eval()
batch = paddle.ones([1024, 4])  # 16 MB of activations
results = [model(batch) for _ in range(64)]
assert paddle.allclose(results[0], results[-1])
