title: paddle.uniform gives no negative values from 3.3
framework: paddle
kind: api-change
source: https://github.com/PaddlePaddle/Paddle/pull/76600
cause: >-
  The default of min went from -1.0 to 0 in 3.3, for Tensor.uniform_ too. Noise or initial weights that
  rely on the default now have a mean of 0.5 instead of 0, and nothing warns of it.
fix: Pass min=-1.0 and max=1.0.
symptoms:
  - raises: AssertionError
    message: uniform noise does not span -1 to 1
seen_as: [paddle.uniform only returns positive values, paddle.uniform 没有负数]
tags: [operator, wrong-result]
uses: [paddle.uniform, paddle.Tensor.uniform_]
zh:
  title: 3.3 起 paddle.uniform 默认不再生成负数
  cause: 3.3 把 min 的默认值从 -1.0 改成了 0，Tensor.uniform_ 也一样。依赖默认值生成的噪声或初始权重，均值会从 0 变成 0.5，而且没有任何警告。
  fix: 显式传入 min=-1.0 和 max=1.0。
