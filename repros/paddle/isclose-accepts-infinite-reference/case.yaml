title: isclose calls a finite number close to infinity
framework: paddle
kind: bug
source: Found by repro-harness
cause: >-
  The test is |x - y| <= atol + rtol * |y|. If y is infinite, both sides are infinite and the test
  passes. allclose does the same, so a comparison can miss an overflow in its second argument. NumPy
  returns False.
fix: Trust isclose only where the second argument is finite, and require equality elsewhere.
symptoms:
  - raises: AssertionError
    message: isclose took a finite number for infinity
seen_as: [allclose returns True for inf, isclose 与 inf 比较返回 True]
tags: [operator, wrong-result]
uses: [paddle.isclose, paddle.allclose]
zh:
  title: isclose 认为有限的数与无穷大相近
  cause: 判断条件是 |x - y| <= atol + rtol * |y|。y 为无穷大时两边都是无穷大，条件成立。allclose 也一样，因此比较时可能漏掉第二个参数中的溢出。NumPy 在这种情况下返回 False。
  fix: 只在第二个参数有限的位置采用 isclose 的结果，其余位置要求两者相等。
