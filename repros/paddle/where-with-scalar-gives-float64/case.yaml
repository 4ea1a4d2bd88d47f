title: where turns float32 into float64 when one branch is a Python number
framework: paddle
kind: bug
source: Found by repro-harness
cause: >-
  where made a float64 tensor of a Python float, whatever the dtype of the other branch. From 2.6 to 3.1
  the result is promoted to float64. Up to 2.5 the call fails instead, with a ValueError about the type
  of the data.
fix: Give that branch as a tensor of the same dtype, with zeros_like or full_like.
symptoms:
  - raises: AssertionError
    message: where with a Python number changed the dtype
seen_as: [paddle.where returns float64, paddle.where 结果变成 float64]
tags: [dtype, wrong-result]
uses: [paddle.where]
zh:
  title: where 的一个分支是 Python 数字时，float32 的结果变成 float64
  cause: where 不管另一个分支的类型，总把 Python 浮点数转成 float64 张量。在 2.6 到 3.1 上，结果会被提升为 float64；2.5 及以前则直接抛出数据类型不匹配的 ValueError。
  fix: 用 zeros_like 或 full_like 把该分支写成相同类型的张量。
