import numpy as np
from mindspore import Tensor, context, ops

context.set_context(mode=context.PYNATIVE_MODE)

row = Tensor(np.array([9, 4, np.nan, 1, 6], np.float32))
row = ops.Select()(ops.IsNan()(row), Tensor(np.full(row.shape, np.inf, np.float32)), row)
got = ops.Sort()(row)[0].asnumpy()
kept = [each for each in got.tolist() if each < 1e38]  # NaN may come back as the largest float
assert kept == [1, 4, 6, 9], f"the finite values are unsorted: {got}"
