import numpy as np
from mindspore import Tensor, context

context.set_context(mode=context.PYNATIVE_MODE)

tokens = [7, 8, 9]
padded = np.zeros((2, 4), np.int64)
padded[0, : len(tokens)] = tokens
batch = Tensor(padded)
assert batch.asnumpy().tolist() == [[7, 8, 9, 0], [0, 0, 0, 0]]
