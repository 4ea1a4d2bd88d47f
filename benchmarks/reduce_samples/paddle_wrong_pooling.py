# Comparing the pooling layers with a NumPy reference while porting a model.
import math
import platform

import numpy as np
import paddle
import paddle.nn.functional as F


def describe():
    print("python", platform.python_version())
    print("paddle", paddle.__version__)
    print("numpy", np.__version__)


def output_size(size, kernel, stride):
    count = math.ceil((size - kernel) / stride) + 1
    if (count - 1) * stride >= size:
        count -= 1
    return count


def reference_pool(image, kernel, reduce):
    height, width = image.shape[2] // kernel, image.shape[3] // kernel
    out = np.zeros((*image.shape[:2], height, width), "float32")
    for i in range(height):
        for j in range(width):
            window = image[:, :, i * kernel : (i + 1) * kernel, j * kernel : (j + 1) * kernel]
            out[:, :, i, j] = reduce(window, axis=(2, 3))
    return out


describe()
rng = np.random.default_rng(0)

data = rng.standard_normal((2, 3, 8, 8)).astype("float32")
max_out = F.max_pool2d(paddle.to_tensor(data), kernel_size=2).numpy()
max_expected = reference_pool(data, 2, np.max)
print("max_pool2d", np.abs(max_out - max_expected).max())
assert np.allclose(max_out, max_expected)

avg_out = F.avg_pool2d(paddle.to_tensor(data), kernel_size=2).numpy()
avg_expected = reference_pool(data, 2, np.mean)
print("avg_pool2d", np.abs(avg_out - avg_expected).max())
assert np.allclose(avg_out, avg_expected, atol=1e-6)

adaptive = F.adaptive_avg_pool2d(paddle.to_tensor(data), 1).numpy()
print("adaptive", adaptive.shape)
assert np.allclose(adaptive[..., 0, 0], data.mean(axis=(2, 3)), atol=1e-6)

image = paddle.ones([1, 1, 4, 3])
pooled = F.avg_pool2d(image, kernel_size=1, stride=2, ceil_mode=True)
print(pooled)
expected_rows = output_size(4, 1, 2)
assert pooled.shape[2] == expected_rows, f"{pooled.shape[2]} rows, not {expected_rows}"

for padding in (0, 1):
    padded = F.avg_pool2d(image, kernel_size=2, stride=1, padding=padding)
    print("padding", padding, padded.shape)
    assert not np.isnan(padded.numpy()).any()
print("all checks passed")
