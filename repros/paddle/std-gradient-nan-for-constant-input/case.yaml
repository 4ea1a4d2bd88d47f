title: The gradient of std is NaN when all the values are equal
framework: paddle
kind: limitation
source: Found by repro-harness
cause: >-
  std is the square root of var, and the root's slope is infinite at 0. Multiplied by the zero gradient
  of var, it gives NaN. One constant row, such as padding, is enough, although the forward result is
  right.
fix: >-
  Take the square root of var plus a tiny constant. The gradient of a constant row is then 0, and its
  std is the root of that constant.
symptoms:
  - raises: AssertionError
    message: the gradient of std is wrong for a constant row
seen_as: [paddle.std gradient is nan, std 反向梯度为 nan]
tags: [gradient, wrong-result]
uses: [paddle.std]
zh:
  title: 所有值都相等时，std 的梯度是 NaN
  cause: std 是 var 的平方根，而平方根在 0 处的导数是无穷大，再乘以 var 的零梯度就得到 NaN。只要有一行是常数（例如填充行）就会触发，而前向结果是正确的。
  fix: 给 var 加上一个极小的常数再开平方。这样常数行的梯度为 0，其标准差等于该常数的平方根。
