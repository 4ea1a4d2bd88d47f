import numpy as np
from mindspore import Tensor, context

context.set_context(mode=context.PYNATIVE_MODE)

tokens = [7, 8, 9]
batch = Tensor(np.zeros((2, 4), np.int64))
batch[0, : len(tokens)] = Tensor(tokens)
assert batch.asnumpy().tolist() == [[7, 8, 9, 0], [0, 0, 0, 0]]
