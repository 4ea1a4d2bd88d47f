title: floor_divide rounds negative quotients toward zero
framework: paddle
kind: bug
source: https://github.com/PaddlePaddle/Paddle/issues/46379
reported: {device: cpu}
cause: The operator truncated the quotient instead of taking its floor, unlike Python and NumPy.
fix: Divide as floats and take the floor.
symptoms:
  - raises: AssertionError
    message: floor_divide did not round down
seen_as: [paddle.floor_divide truncates negative numbers, floor_divide 对于负数不符合预期]
tags: [operator, wrong-result]
uses: [paddle.floor_divide]
zh:
  title: 整除 floor_divide 对负数向零取整，而不是向下取整
  cause: 该算子做整数除法时直接截断商，而不是向下取整，与 Python 和 NumPy 不一致。
  fix: 先按浮点数相除，再向下取整。
