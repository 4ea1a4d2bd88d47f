title: paddle.round sends halves to the even number from 3.1
framework: paddle
kind: api-change
source: Found by repro-harness
cause: >-
  Up to 3.0 a half was rounded away from zero, so 4.5 became 5. From 3.1 it goes to the nearest even
  number, as in NumPy, so 4.5 becomes 4. Pixel coordinates and quantised values can move by one.
fix: >-
  To keep the old rule, take the whole part with trunc, and add the trunc of twice the remainder.
symptoms:
  - raises: AssertionError
    message: round did not send halves away from zero
seen_as: [paddle.round(0.5) returns 0, paddle.round 不是四舍五入]
tags: [operator, wrong-result]
uses: [paddle.round]
zh:
  title: 3.1 起 paddle.round 把 .5 舍入到偶数，不再是四舍五入
  cause: 3.0 及以前，.5 向远离零的方向舍入，4.5 得到 5。从 3.1 起改为与 NumPy 一样舍入到最近的偶数，4.5 得到 4。像素坐标和量化值可能因此相差 1。
  fix: 要保持原来的规则，先用 trunc 取整数部分，再加上小数部分乘 2 后的 trunc。
