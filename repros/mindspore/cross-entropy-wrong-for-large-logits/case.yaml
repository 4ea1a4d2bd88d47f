title: SoftmaxCrossEntropyWithLogits gives inf or too small a loss for large logits
framework: mindspore
kind: bug
source: Found by repro-harness
cause: >-
  With `sparse=True` and `reduction="mean"`, the CPU cannot give the loss of a sample whose true class
  has a probability too small for float32. Up to 2.0.0 the loss of one sample stops at about 87.3, so
  losses of 120 and 30 average to 58.7 instead of 75. On 2.7.2 and later the mean is inf, although every
  logit is finite.
fix: >-
  Take LogSoftmax of the logits, pick the entry of each label, and negate the mean. On 2.7.2 and 2.10.0,
  `reduction="none"` uses another kernel that is right, so its mean will do too.
symptoms:
  - raises: AssertionError
    message: the mean cross entropy of large logits is off
seen_as:
  - SoftmaxCrossEntropyWithLogits loss is inf with finite logits
  - loss stuck at 87.3365
  - 交叉熵 loss 为 inf
tags: [loss, wrong-result]
uses: [mindspore.nn.SoftmaxCrossEntropyWithLogits(sparse), mindspore.ops.SparseSoftmaxCrossEntropyWithLogits]
zh:
  title: logits 较大时，SoftmaxCrossEntropyWithLogits 的损失是 inf 或偏小
  cause: 在 CPU 上使用 `sparse=True` 和 `reduction="mean"` 时，如果某个样本真实类别的概率小到 float32 无法表示，损失就会算错。2.0.0 及以前，单个样本的损失最多只到 87.3 左右，120 和 30 的平均值因此成了 58.7，而不是 75。2.7.2 及以后，即使 logits 都是有限值，平均损失也是 inf。
  fix: 先对 logits 做 LogSoftmax，按标签取出对应的值，求平均后取负。在 2.7.2 和 2.10.0 上，`reduction="none"` 用的是另一个算子，结果正确，对它求平均也可以。
