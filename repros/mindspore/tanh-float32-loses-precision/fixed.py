import mindspore as ms
import numpy as np
from mindspore import Tensor, context, ops

context.set_context(mode=context.PYNATIVE_MODE)

points = np.linspace(-6, 6, 4001).astype(np.float32)
got = (1 - 2 / (ops.Exp()(2 * Tensor(points, ms.float32)) + 1)).asnumpy()
error = np.abs(got - np.tanh(points.astype(np.float64)))
worst = points[error.argmax()]
assert error.max() < 1e-5, f"tanh is off by {error.max():.1e} at {worst}"
