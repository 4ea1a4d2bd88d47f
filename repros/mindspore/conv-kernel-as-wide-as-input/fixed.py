import numpy as np
from mindspore import Tensor, context, nn

context.set_context(mode=context.GRAPH_MODE)

conv = nn.Conv2d(2, 1, (3, 10), pad_mode="valid", weight_init="ones")
images = np.ones((2, 2, 10, 10), np.float32)
wider = np.pad(images, ((0, 0), (0, 0), (0, 0), (0, 1)))
out = conv(Tensor(wider)).asnumpy()[..., :1]
assert out.shape == (2, 1, 8, 1)
assert np.allclose(out, 60)
