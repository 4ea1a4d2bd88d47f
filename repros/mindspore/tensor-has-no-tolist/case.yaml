title: Tensor has no tolist method
framework: mindspore
kind: limitation
source: https://blog.csdn.net/qq_22762933/article/details/127771498
reported: {version: "1.8.1", device: gpu}  # the post names no version; inferred from the wording of its errors
cause: Unlike PyTorch's and NumPy's arrays, a Tensor has no tolist up to 2.0.0. It has one on 2.7.2 and later.
fix: Go through NumPy, with asnumpy().tolist().
symptoms:
  - raises: AttributeError
    message: "'Tensor' object has no attribute 'tolist'"
tags: [tensor]
uses: [mindspore.Tensor.tolist]
zh:
  title: Tensor 没有 tolist 方法，张量无法直接转成列表
  cause: 与 PyTorch 和 NumPy 的数组不同，2.0.0 及以前的 Tensor 没有 tolist。2.7.2 及以后有这个方法。
  fix: 先转成 NumPy：asnumpy().tolist()。
