title: The gradient of prod is NaN where a factor is zero
framework: paddle
kind: bug
source: Found by repro-harness
cause: >-
  The backward pass divides the product by each factor, which is 0/0 at a zero. The true gradient is the
  product of the other factors.
fix: Take the last element of cumprod, whose backward pass handles zeros.
symptoms:
  - raises: AssertionError
    message: the gradient of prod is wrong at a zero factor
seen_as: [paddle.prod gradient is nan, prod 反向梯度为 nan]
tags: [gradient, wrong-result]
uses: [paddle.prod]
zh:
  title: 因子中有 0 时，prod 的梯度是 NaN
  cause: 反向计算用乘积除以每个因子，遇到 0 就成了 0/0。正确的梯度应是其余因子的乘积。
  fix: 改为取 cumprod 的最后一个元素，它的反向计算能正确处理 0。
