title: paddle.divide drops the fraction when both tensors are integers
framework: paddle
kind: bug
source: https://github.com/PaddlePaddle/Paddle/issues/61635
reported: {device: cpu}
cause: The result keeps the integer type of the operands, so the quotient is truncated.
fix: Cast the operands to float before dividing.
symptoms:
  - raises: AssertionError
    message: divide dropped the fractions
seen_as: [paddle.divide of integers returns 0, paddle.divide 整数相除结果被截断]
tags: [operator, wrong-result]
uses: [paddle.divide]
zh:
  title: paddle.divide 做整数除法时丢掉了小数部分
  cause: 两个整数张量相除，结果仍是整数类型，所以商被截断取整。
  fix: 相除之前先把操作数转换成浮点数。
