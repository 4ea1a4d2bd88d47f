import numpy as np
from mindspore import Tensor, context, ops

context.set_context(mode=context.PYNATIVE_MODE)

values = np.ones((2,) * 10, np.float32)
sums = ops.ReduceSum()(Tensor(values.reshape(-1, 2)), 1).asnumpy().reshape(values.shape[:-1])
assert sums.shape == (2,) * 9
assert np.allclose(sums, 2)
