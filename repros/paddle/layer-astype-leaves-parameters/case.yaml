title: Layer.astype leaves the parameters in their old dtype in Paddle 3
framework: paddle
kind: bug
source: Found by repro-harness
cause: >-
  Layer.astype calls Tensor._to on each parameter and discards the result. In 2.6 that method changed
  the tensor in place, but from 3.0 it returns a new one.
fix: Call the layer's to method with dtype, which does convert the parameters.
symptoms:
  - raises: AssertionError
    message: Layer.astype did not convert the parameters
seen_as: [model.astype has no effect on weights, Layer.astype 不生效]
tags: [dtype, wrong-result]
uses: [paddle.nn.Layer.astype]
blames: [model.astype]
no_effect: true
only: {versions: ">=2.6", reason: "Earlier releases have no Layer.astype."}
zh:
  title: Paddle 3 中 Layer.astype 不会改变参数的数据类型
  cause: Layer.astype 对每个参数调用 Tensor._to，却丢弃了返回值。该方法在 2.6 中是原地修改，从 3.0 起改为返回新张量。
  fix: 改用网络层的 to 方法并传入 dtype，它会真正转换参数。
  reason: 更早的版本没有 Layer.astype。
