import numpy as np
from mindspore import Tensor, context, nn, ops

context.set_context(mode=context.PYNATIVE_MODE)


class Transmittance(nn.Cell):
    """The share of the light that is left after each layer."""

    def construct(self, opacity):
        clear = 1 - opacity
        left = [clear[0]]
        for layer in range(1, clear.shape[0]):
            left.append(left[-1] * clear[layer])
        return ops.Stack()(left)


opacity = Tensor(np.array([0.5, 1.0, 0.25], np.float32))  # The second layer is opaque.
got = ops.GradOperation()(Transmittance())(opacity).asnumpy()
assert np.allclose(got, [-1, -0.875, 0]), (
    f"the running product's gradient is wrong at a zero: {got}"
)
assert np.allclose(Transmittance()(opacity).asnumpy(), [0.5, 0, 0])
