import numpy as np
from mindspore import Tensor, context, nn, ops

context.set_context(mode=context.GRAPH_MODE)


class EvenRows(nn.Cell):
    def __init__(self):
        super().__init__()
        self.gather = ops.Gather()
        self.rows = Tensor(np.arange(0, 32, 2, dtype=np.int32))

    def construct(self, x):
        return self.gather(x, self.rows, 0)


gradient = ops.GradOperation()(EvenRows())(Tensor(np.ones((32, 10), np.float32))).asnumpy()
assert gradient[:, 0].tolist() == [1, 0] * 16
