import numpy as np
from mindspore import Tensor, context, ops

context.set_context(mode=context.PYNATIVE_MODE)

# The peaks of a heat map that is 4 wide, as indices into the flattened map.
peaks = Tensor(np.array([2, 7, 13], np.int32))
width = Tensor(np.array(4, np.int32))
rows = ops.FloorDiv()(peaks, width)
got = rows.asnumpy()
assert got.tolist() == [0, 1, 3], f"the quotient of two integer tensors is not whole: {got}"
assert got.dtype == np.int32
