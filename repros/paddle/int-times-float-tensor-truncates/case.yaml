title: An integer tensor times a float tensor gives a truncated integer result
framework: paddle
kind: bug
source: https://github.com/PaddlePaddle/Paddle/issues/43436
reported: {version: "2.3"}
cause: >-
  The right operand is cast to the type of the left one before multiplying, so 4 * 0.5 gives 0. From
  3.0 on the product raises a type promotion error instead, as it does with the float on the left.
fix: Cast the integer operand to the float type first.
symptoms:
  - raises: AssertionError
    message: the integer operand truncated the product
  - raises: TypeError
    message: "But got different data type x: int64, y: float32"
    related: true
seen_as: [paddle int tensor times float tensor gives int, int类型tensor * float类型tensor 得到的结果是int类型tensor]
tags: [operator, tensor, wrong-result]
zh:
  title: 整数张量与浮点张量相乘，结果被截断成整数
  cause: 做乘法之前，右操作数会被转换成左操作数的数据类型，所以 4 * 0.5 得到 0。3.0 起这个乘法改为报类型提升错误，与浮点数在左边时一样。
  fix: 先把整数操作数转换成浮点类型。
