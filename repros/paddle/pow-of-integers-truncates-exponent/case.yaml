title: paddle.pow of an integer tensor drops the fraction of the exponent
framework: paddle
kind: bug
source: Found by repro-harness
cause: >-
  The exponent is converted to the dtype of the tensor, so 0.75 becomes 0 and every result is 1. On 3.2
  and 3.3 the ** operator gives the right floats, but paddle.pow still does not.
fix: Cast the tensor to a floating-point dtype first.
symptoms:
  - raises: AssertionError
    message: pow lost the fraction of the exponent
seen_as: [paddle.pow of an integer tensor returns all ones, 整数张量 paddle.pow 结果全是 1]
tags: [operator, dtype, wrong-result]
uses: [paddle.pow]
zh:
  title: 对整数张量调用 paddle.pow 时，指数的小数部分被丢弃
  cause: 指数会被转换成张量的数据类型，0.75 变成 0，于是结果全是 1。在 3.2 和 3.3 上 ** 运算符能得到正确的浮点结果，但 paddle.pow 仍然不行。
  fix: 先把张量转成浮点类型。
