import math

import paddle

scores = paddle.to_tensor([[2.0, -math.inf], [-math.inf, -math.inf]])
totals = paddle.logsumexp(scores, axis=1)
got = totals.numpy().tolist()
assert got == [2, -math.inf], f"logsumexp of a fully masked row is not -inf: {got}"
