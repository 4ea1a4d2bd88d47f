title: to_tensor turns a list of bfloat16 tensors into values near zero
framework: paddle
kind: bug
source: https://github.com/PaddlePaddle/Paddle/pull/76067
reported: {device: gpu}
cause: >-
  to_tensor converts the list through NumPy, which has no bfloat16. The source is a merged pull
  request, but 3.3.1 still gives the wrong values.
fix: Cast the parts to float32 and stack them. The workaround is ours.
symptoms:
  - raises: AssertionError
    message: the bfloat16 values were garbled
seen_as: [to_tensor of a bfloat16 list gives zeros, bfloat16 列表 to_tensor 结果为 0]
tags: [tensor, wrong-result]
only: {versions: ">=2.6", reason: "astype on 2.3.0 does not know the name bfloat16."}
zh:
  title: to_tensor 把 bfloat16 张量的列表转成了接近 0 的值
  cause: to_tensor 借助 NumPy 转换列表，而 NumPy 没有 bfloat16（bf16）类型。来源是一个已合入的 PR，但 3.3.1 的结果仍然是错的。
  fix: 把各个张量转换成 float32，再用 stack 堆叠。这是我们的规避办法。
  reason: 2.3.0 的 astype 不认识 bfloat16 这个名字。
