title: Dividing integer tensors gives floats where it used to give integers
framework: mindspore
kind: api-change
source: Found by repro-harness
cause: >-
  Up to 2.0.0, `/` and `ops.Div` on integer tensors drop the fraction and keep the dtype, so 7 / 2 is 3.
  On 2.7.2 and later they return the float32 3.5. Code that turns a flat index into a row in this way
  still runs, and gets fractional rows.
fix: >-
  Use `//` or `ops.FloorDiv`. They round down where the old division rounded towards zero, so the
  results differ for a negative quotient.
symptoms:
  - raises: AssertionError
    message: the quotient of two integer tensors is not whole
seen_as:
  - integer tensor division returns float32 after upgrading
  - 升级后整数张量相除得到小数
tags: [operator, dtype, wrong-result]
uses: [mindspore.ops.Div]
zh:
  title: 整数张量相除，结果从整数变成了浮点数
  cause: 2.0.0 及以前，对整数张量使用 `/` 或 `ops.Div` 会舍去小数并保持类型，7 / 2 得 3。2.7.2 及以后得到的是 float32 的 3.5。用这种写法把展平后的索引换算成行号的代码不会报错，但行号会带小数。
  fix: 改用 `//` 或 `ops.FloorDiv`。它们向下取整，而原来的除法向零取整，所以商为负数时结果不同。
