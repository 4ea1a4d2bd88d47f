import numpy as np
from mindspore import Tensor, context, ops

context.set_context(mode=context.PYNATIVE_MODE)

concat = ops.Concat(axis=0)
rows = tuple(Tensor(np.full((1, 2), number, np.float32)) for number in range(200))
joined = concat(rows)
assert joined.asnumpy()[:, 0].tolist() == list(range(200))
