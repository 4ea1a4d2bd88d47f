import paddle

scores = paddle.to_tensor([6.0, 1.0, 6.0], stop_gradient=False)
top = paddle.max(scores).detach()
ties = paddle.masked_select(scores, scores == top)
best = top + (ties - top).sum()
best.backward()
assert best.item() == 6
got = scores.grad.numpy().tolist()
assert got == [1, 0, 1], f"max did not give every tie the whole gradient: {got}"
