title: Assigning to an empty slice raises instead of doing nothing
framework: paddle
kind: bug
source: https://github.com/PaddlePaddle/Paddle/issues/62385
reported: {version: "2.6.0"}
cause: >-
  A slice such as -1:0, which a shifted-window mask builds when the shift is 0, starts after its end.
  NumPy assigns nothing there; Paddle treated it as a mistake.
fix: Skip the assignment when the slice is empty.
symptoms:
  - raises: ValueError
    message: When step > 0, end should be greater than start
tags: [tensor]
zh:
  title: 给空切片赋值时报错，而不是什么都不做
  cause: 像 -1:0 这样的切片起点在终点之后，移位窗口的掩码在位移为 0 时就会产生这种切片。NumPy 对此不做任何赋值，Paddle 却把它当成错误。
  fix: 切片为空时跳过赋值。
