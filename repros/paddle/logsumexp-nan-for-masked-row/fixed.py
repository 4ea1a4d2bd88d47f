import math

import paddle

scores = paddle.to_tensor([[2.0, -math.inf], [-math.inf, -math.inf]])
masked = scores <= -math.inf
safe = paddle.where(masked, paddle.full_like(scores, -1e30), scores)
totals = paddle.where(
    masked.all(axis=1), paddle.full([2], -math.inf), paddle.logsumexp(safe, axis=1)
)
got = totals.numpy().tolist()
assert got == [2, -math.inf], f"logsumexp of a fully masked row is not -inf: {got}"
