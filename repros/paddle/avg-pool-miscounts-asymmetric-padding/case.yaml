title: avg_pool2d divides by the wrong count when the padding is asymmetric
framework: paddle
kind: bug
source: https://github.com/PaddlePaddle/Paddle/issues/54404
reported: {version: "2.4.2"}
cause: >-
  With exclusive=False the padding should count toward the size of the window, but a window that
  reaches into the wider side is divided by too few cells.
fix: Pad explicitly, and pool without padding.
symptoms:
  - raises: AssertionError
    message: the padding was miscounted
seen_as: [avg_pool2d wrong with asymmetric padding, avg_pool2d 不对称padding]
tags: [operator, wrong-result]
uses:
  - "paddle.nn.functional.avg_pool2d(padding, exclusive)"
  - "paddle.nn.AvgPool2D(padding, exclusive)"
zh:
  title: 填充不对称时，平均池化 avg_pool2d 的除数算错
  cause: exclusive=False 时，填充（padding）应该计入窗口大小，但伸进较宽一侧填充的窗口，除以的元素个数偏少。
  fix: 先显式填充，再做不带 padding 的池化。
