title: amax ignores a NaN in the row
framework: mindspore
kind: bug
source: https://github.com/mindspore-ai/mindspore/issues/275
reported: {version: "2.2.13", device: [cpu, gpu]}
cause: >-
  On CPU the maximum of a row that holds a NaN comes out as a finite value, where NumPy returns NaN.
  The report says that CPU and GPU disagree on such a row. A script runs on one device, so this one
  takes NumPy's result as the reference.
fix: >-
  Find the rows that hold a NaN separately, and set their result to NaN.
symptoms:
  - raises: AssertionError
    message: the maximum skipped the NaN
seen_as:
  - amax/amin perform differently between cpu and gpu
  - amax 忽略 NaN
tags: [operator, wrong-result]
only:
  versions: ">=1.8"
  reason: ops.amax does not exist in 1.5.0 and 1.6.0.
uses: [mindspore.ops.amax]
zh:
  title: amax 求最大值时忽略了行中的 NaN
  cause: 在 CPU 上，含 NaN 的一行求最大值会得到有限值，而 NumPy 返回 NaN。原报告说这种输入在 CPU 和 GPU 上结果不一致。脚本只在一种设备上运行，所以这里以 NumPy 的结果为准。
  fix: 单独找出含 NaN 的行，把这些行的结果置为 NaN。
  reason: 1.5.0 和 1.6.0 没有 ops.amax。
