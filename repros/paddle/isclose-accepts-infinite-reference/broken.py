import math

import paddle

result = paddle.to_tensor([0.25, 3.0, math.inf])
reference = paddle.to_tensor([0.25, math.inf, math.inf])
close = paddle.isclose(result, reference)
got = close.numpy().tolist()
assert got == [True, False, True], f"isclose took a finite number for infinity: {got}"
