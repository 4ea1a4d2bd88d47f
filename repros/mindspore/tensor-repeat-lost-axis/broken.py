import mindspore.numpy as mnp
import numpy as np
from mindspore import Tensor, context

context.set_context(mode=context.PYNATIVE_MODE)

# Beam search needs two copies of each sentence's state, next to each other.
states = Tensor(np.array([[1, 2], [3, 4]], np.float32))
beams = states.repeat(2, axis=0)
assert beams.asnumpy().tolist() == [[1, 2], [1, 2], [3, 4], [3, 4]], beams
