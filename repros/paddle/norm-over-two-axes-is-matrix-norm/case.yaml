title: paddle.norm over two axes gives another value in Paddle 3
framework: paddle
kind: api-change
source: https://github.com/PaddlePaddle/Paddle/pull/60070
cause: >-
  Given a number p and two axes, Paddle 2 took the p-norm of all the elements on those axes. Paddle 3
  takes the matrix norm, as NumPy does: the largest singular value for p=2, and the largest absolute
  column sum for p=1.
fix: >-
  Flatten the two axes into one and take the norm over that, which works before and after the change.
  Paddle 3 also has paddle.linalg.vector_norm.
symptoms:
  - raises: AssertionError
    message: norm over two axes is not the norm of the elements
seen_as: [paddle.norm with two axes gives a different value after upgrading, 升级后 paddle.norm 结果不一致]
tags: [operator, wrong-result]
uses: [paddle.norm(axis), paddle.linalg.norm(axis)]
zh:
  title: Paddle 3 中 paddle.norm 沿两个轴计算的结果变了
  cause: 当 p 是数字且指定了两个轴时，Paddle 2 计算这两个轴上所有元素的 p 范数。Paddle 3 改为与 NumPy 一致的矩阵范数：p=2 时是最大奇异值，p=1 时是各列绝对值之和的最大值。
  fix: 先把两个轴展平成一个，再沿该轴求范数，这在新旧版本上都可用。Paddle 3 也可以用 paddle.linalg.vector_norm。
