import paddle
import paddle.nn.functional as F

first = paddle.to_tensor([[3e-6, 4e-6]])
second = paddle.to_tensor([[6e-6, 8e-6]])
similarity = F.cosine_similarity(first, second)
got = similarity.item()
assert abs(got - 1) < 1e-4, f"cosine_similarity of parallel vectors is not 1: {got:.4f}"
