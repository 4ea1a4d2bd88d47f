import numpy as np
from mindspore import Tensor, context, nn, ops

context.set_context(mode=context.PYNATIVE_MODE)


class Loss(nn.Cell):
    def construct(self, logits, labels):
        picked = ops.GatherD()(ops.LogSoftmax()(logits), 1, labels.reshape(-1, 1))
        return -picked.mean()


logits = Tensor(np.array([[0, 120], [0, 30]], np.float32))  # Both samples are confidently wrong.
labels = Tensor(np.array([0, 0], np.int32))
got = Loss()(logits, labels).asnumpy()
assert np.isclose(got, 75), f"the mean cross entropy of large logits is off: {got}"
gradient = ops.GradOperation()(Loss())(logits, labels).asnumpy()
assert np.allclose(gradient, [[-0.5, 0.5], [-0.5, 0.5]], atol=1e-4)
