title: LSTM keeps computing with a weight that has been replaced
framework: paddle
kind: limitation
source: https://github.com/PaddlePaddle/Paddle/issues/39074
reported: {version: "2.2.1"}
cause: >-
  The layer collects its weights in a private list when it is built and passes that list to the
  kernel, so assigning to an attribute such as weight_ih_l0 changes nothing. The report does this
  for weight dropout; the reduction is ours.
fix: >-
  Write into the existing parameter with set_value. The workaround is ours, and passes no gradient
  back to the source of the values.
symptoms:
  - raises: AssertionError
    message: the LSTM still uses the old weight
seen_as: [paddle LSTM setattr weight has no effect, LSTM修改属性名后无法前向对齐]
tags: [operator, wrong-result]
uses: [paddle.nn.LSTM]
zh:
  title: 替换 LSTM 的权重后不生效，仍用旧权重计算
  cause: 这个循环神经网络层在构建时把权重收集到一个私有列表里，传给算子的是这个列表，所以给 weight_ih_l0 这样的属性赋值没有任何效果。原报告这样做是为了实现权重 dropout；最小复现是我们写的。
  fix: 用 set_value 写入已有的参数。这是我们的规避办法，它不会把梯度传回这些值的来源。
