import numpy as np
from mindspore import Tensor, context, nn, ops

context.set_context(mode=context.GRAPH_MODE)


class EvenRows(nn.Cell):
    def construct(self, x):
        return x[0::2]


gradient = ops.GradOperation()(EvenRows())(Tensor(np.ones((32, 10), np.float32))).asnumpy()
assert gradient[:, 0].tolist() == [1, 0] * 16
