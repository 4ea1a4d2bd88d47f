import numpy as np
from mindspore import Tensor, context, float64

context.set_context(mode=context.PYNATIVE_MODE)

start = 1700000001.5  # A Unix time, which float32 cannot hold.
stamps = Tensor(np.array([1700000002, 1700000010]), float64)
elapsed = stamps - Tensor(np.array(start), float64)
got = elapsed.asnumpy()
assert got.dtype == np.float64
assert got.tolist() == [0.5, 8.5], f"the Python number lost digits beside a float64 tensor: {got}"
