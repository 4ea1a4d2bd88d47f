import mindspore.numpy as mnp
import numpy as np
from mindspore import Tensor, context

context.set_context(mode=context.PYNATIVE_MODE)

# An attention mask: 0 where a token may look, and -inf at the tokens after it.
blocked = Tensor(np.full((3, 3), -np.inf, np.float32))
mask = mnp.where(mnp.triu(mnp.ones((3, 3)), 1) > 0, blocked, mnp.zeros((3, 3)))
got = mask.asnumpy()
assert np.array_equal(got, np.triu(blocked.asnumpy(), 1)), (
    f"the cleared triangle is not zero: {got.tolist()}"
)
