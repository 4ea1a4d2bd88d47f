title: Pooling with ceil_mode adds a window that lies outside the input
framework: paddle
kind: bug
source: https://github.com/PaddlePaddle/Paddle/issues/51542
reported: {device: cpu}
cause: >-
  The output size is rounded up even when the last window starts past the end of the input. The
  maintainers confirmed the error, and left it because many models depend on the sizes.
fix: Slice the extra row off the result.
symptoms:
  - raises: AssertionError
    message: ceil_mode added a window
seen_as: [avg_pool2d ceil_mode output size too large, pool2d在ceil_mode=True情况下]
tags: [operator, wrong-result]
uses: ["paddle.nn.functional.avg_pool2d(ceil_mode)", "paddle.nn.AvgPool2D(ceil_mode)"]
zh:
  title: 池化使用 ceil_mode 时，多出一个落在输入之外的窗口
  cause: 即使最后一个窗口的起点已经超出输入，输出尺寸仍会向上取整。维护者确认了这个错误，但因为很多模型依赖现有的尺寸而没有修改。
  fix: 用切片去掉结果中多出来的一行。
