import numpy as np
from mindspore import Tensor, context, nn, ops

context.set_context(mode=context.PYNATIVE_MODE)


class Volume(nn.Cell):
    def construct(self, sides):
        return ops.ReduceProd()(sides, tuple(range(sides.ndim)))


sides = Tensor(np.array([5, 2, 3], np.float32))
assert Volume()(sides).asnumpy() == 30
got = ops.GradOperation()(Volume())(sides).asnumpy()
assert np.allclose(got, [6, 15, 10]), f"the product's gradient ignores the other factors: {got}"
