import numpy as np
from mindspore import Tensor, context, ops

context.set_context(mode=context.PYNATIVE_MODE)

# batch, time, class
logits = Tensor(np.zeros((2, 3, 4), np.float32))
labels = Tensor(np.full((2, 3, 4), 0.25, np.float32))
loss, _ = ops.SoftmaxCrossEntropyWithLogits()(logits, labels)
assert loss.asnumpy().size == 6, "there is not one loss per time step"
np.testing.assert_allclose(loss.asnumpy(), np.log(4), rtol=1e-4)
