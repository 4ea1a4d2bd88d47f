import numpy as np
from mindspore import Tensor, context, nn, ops

context.set_context(mode=context.PYNATIVE_MODE)

clean = Tensor(np.full((2, 3, 4, 4), 0.5, np.float32))
noisy = clean + Tensor(np.array([0.1, 0.01], np.float32).reshape(2, 1, 1, 1))
peak = 1.0
decibels = nn.PSNR(max_val=peak)(clean, noisy)
assert np.allclose(decibels.asnumpy(), [20, 40], atol=1e-3), decibels
