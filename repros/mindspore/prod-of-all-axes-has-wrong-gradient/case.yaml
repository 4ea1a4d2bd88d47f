title: ReduceProd without an axis has a gradient of all ones
framework: mindspore
kind: bug
source: Found by repro-harness
cause: >-
  The forward pass takes the default axis, an empty tuple, to mean every axis, but the backward pass
  takes it to mean none. The product is right, and its gradient is that of a sum: [1, 1, 1] for the
  input [5, 2, 3], instead of [6, 15, 10]. On 2.0.0, `ops.prod(x)` and `x.prod()` have the same fault.
  On 2.7.2 and 2.10.0 those two are right, and the operator is still wrong.
fix: >-
  List the axes, as in `ops.ReduceProd()(x, tuple(range(x.ndim)))`.
symptoms:
  - raises: AssertionError
    message: the product's gradient ignores the other factors
seen_as:
  - ReduceProd gradient is all ones
  - prod 梯度全是 1
tags: [operator, gradient, wrong-result]
uses: [mindspore.ops.ReduceProd, mindspore.ops.prod, mindspore.Tensor.prod]
only:
  versions: ">=1.9"
  reason: Before 1.9.0 the CPU has no kernel for CumProd, which the gradient needs.
zh:
  title: ReduceProd 不指定轴时，梯度全是 1
  cause: axis 的默认值是空元组，前向计算把它当作“所有轴”，反向计算却当作“没有轴”。于是乘积是对的，梯度却和求和的一样：输入 [5, 2, 3] 得到 [1, 1, 1]，而不是 [6, 15, 10]。在 2.0.0 上，`ops.prod(x)` 和 `x.prod()` 也有这个问题；在 2.7.2 和 2.10.0 上这两个接口是对的，但算子本身仍然有错。
  fix: 显式列出所有轴，例如 `ops.ReduceProd()(x, tuple(range(x.ndim)))`。
  reason: 1.9.0 之前，CPU 上没有求梯度所需的 CumProd 算子。
