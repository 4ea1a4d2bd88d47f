import paddle
import paddle.nn.functional as F

logits = paddle.to_tensor([[90.0, -10.0, 0.0]], stop_gradient=False)
labels = paddle.to_tensor([1])
loss = F.cross_entropy(logits, labels)
loss.backward()
assert abs(loss.item() - 100) < 1e-3, f"the cross-entropy of a gap of 100 is capped: {loss.item()}"
assert logits.grad.numpy().round(3).tolist() == [[1, -1, 0]]
