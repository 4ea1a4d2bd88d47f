title: A Python float is rounded to float32 in arithmetic with a float64 tensor
framework: mindspore
kind: bug
source: Found by repro-harness
cause: >-
  The number is rounded to float32 before it meets the tensor. The result is still float64, so nothing
  shows that only about seven of the number's digits were used: 1700000001.5 counts as 1700000000, and
  multiplying 1.0 by 0.1 is off by 1.5e-9.
fix: >-
  Make the number a float64 tensor first, through a NumPy array. That does not help on 1.5.0, where the
  subtraction loses the digits even between two float64 tensors.
symptoms:
  - raises: AssertionError
    message: the Python number lost digits beside a float64 tensor
seen_as:
  - float64 tensor loses precision with a Python scalar
  - float64 张量与标量运算精度丢失
tags: [dtype, tensor, wrong-result]
uses: [mindspore.float64]
zh:
  title: float64 张量与 Python 浮点数运算时，浮点数被舍入成了 float32
  cause: 这个数在参与运算之前先被舍入成 float32。结果的类型仍是 float64，所以看不出它只保留了大约七位有效数字：1700000001.5 被当成 1700000000，1.0 乘以 0.1 会有 1.5e-9 的误差。
  fix: 先借助 NumPy 数组把这个数转成 float64 张量，再参与运算。这在 1.5.0 上无效：即使是两个 float64 张量相减，该版本也会丢失精度。
