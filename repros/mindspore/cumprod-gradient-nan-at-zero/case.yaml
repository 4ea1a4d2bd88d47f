title: The gradient of CumProd is NaN where the input is zero
framework: mindspore
kind: bug
source: Found by repro-harness
cause: >-
  The backward pass divides a sum of the running products by the input. At a zero that is 0 / 0,
  although the true gradient is finite. The forward result is right, so the NaN first shows in the
  weights.
fix: >-
  Multiply step by step and stack the results, which gives the exact gradient. That costs one operation
  for each position along the axis, so it is slow for a long one.
symptoms:
  - raises: AssertionError
    message: the running product's gradient is wrong at a zero
seen_as:
  - cumprod gradient is NaN when the input has a zero
  - cumprod 输入含 0 时梯度为 NaN
tags: [operator, gradient, wrong-result]
uses: [mindspore.ops.CumProd, mindspore.ops.cumprod, mindspore.Tensor.cumprod]
only:
  versions: ">=1.9"
  reason: Before 1.9.0 the CPU has no kernel for CumProd.
zh:
  title: 输入为 0 的位置，CumProd 的梯度是 NaN
  cause: 反向计算先对累积乘积求和，再除以输入。输入为 0 时就成了 0 / 0，而真实的梯度是有限值。前向结果没有错，所以 NaN 最先出现在权重里。
  fix: 逐步相乘，再把各步结果堆叠起来，这样得到的梯度是准确的。该轴上每个位置都要多一次运算，轴很长时会比较慢。
  reason: 1.9.0 之前，CPU 上没有 CumProd 算子。
