title: loss.numpy()[0] fails because a scalar loss is 0-D
framework: paddle
kind: api-change
source: https://github.com/PaddlePaddle/PaddleSeg/issues/3616
cause: >-
  Reductions used to return a tensor of shape [1] and now return a 0-D one, which breaks training
  loops that read element 0 of the loss.
fix: Read the scalar with item(), which works with both shapes.
symptoms:
  - raises: IndexError
    message: "too many indices for array: array is 0-dimensional, but 1 were indexed"
tags: [tensor]
zh:
  title: 标量损失变成 0 维张量，loss.numpy()[0] 报索引错误
  cause: 归约运算以前返回形状为 [1] 的张量，现在返回零维张量，读取 loss 第 0 个元素的训练循环在升级后就会报错。
  fix: 用 item() 读取标量，两种形状都适用。
