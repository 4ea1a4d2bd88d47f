title: Expm1 in float32 returns 0 for a small input
framework: mindspore
kind: bug
source: Found by repro-harness
cause: >-
  Expm1 exists to keep the digits that exp(x) - 1 loses near zero. On 1.5.0, 1.6.0, and 2.7.2 and later,
  the CPU loses them all the same in float32: 1e-10 gives 0, and 1e-6 gives 9.54e-7. Dividing by such a
  result, or taking its logarithm, then gives an infinity. 1.8.1 to 2.0.0 are accurate.
fix: >-
  Where |x| is below 0.01, use the series x + x²/2 + x³/6 instead. Casting to float64 only moves the
  problem: on 2.10.0, 1e-20 then gives 0.
symptoms:
  - raises: AssertionError
    message: expm1 lost the digits of a small input
seen_as:
  - expm1 returns 0 for tiny values
  - expm1 输入很小时结果为 0
tags: [operator, wrong-result]
uses: [mindspore.ops.Expm1, mindspore.ops.expm1, mindspore.Tensor.expm1]
zh:
  title: float32 下输入很小时，Expm1 返回 0
  cause: Expm1 的用途就是保住 exp(x) - 1 在 0 附近丢失的精度。但在 1.5.0、1.6.0 以及 2.7.2 及以后的版本中，CPU 上的 float32 计算照样会丢：1e-10 得到 0，1e-6 得到 9.54e-7。再拿这个 0 做除数或取对数，就会得到无穷大。1.8.1 到 2.0.0 的结果是准确的。
  fix: 当 |x| 小于 0.01 时，改用级数 x + x²/2 + x³/6。转成 float64 只能缓解：在 2.10.0 上，1e-20 仍会得到 0。
