import numpy as np
from mindspore import Tensor, context, float32, ops

context.set_context(mode=context.PYNATIVE_MODE)

rates = Tensor([1e-9, 1e-6, 0.5], float32)
gain = ops.Expm1()(rates)  # The growth over one step at each rate.
got = gain.asnumpy()
expected = np.expm1(rates.asnumpy())
assert np.allclose(got, expected, rtol=1e-4, atol=0), (
    f"expm1 lost the digits of a small input: {got}"
)
assert got.dtype == np.float32
