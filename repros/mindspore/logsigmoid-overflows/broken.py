import numpy as np
from mindspore import Tensor, context, nn, ops

context.set_context(mode=context.PYNATIVE_MODE)

margin = Tensor(
    np.array([-120, -2, 3], np.float32)
)  # The preferred item's score minus the other's.
log_likelihood = nn.LogSigmoid()(margin)
got = log_likelihood.asnumpy()
expected = -np.logaddexp(0, -margin.asnumpy())
assert np.allclose(got, expected, atol=1e-4), f"the log-sigmoid of a finite margin is off: {got}"
