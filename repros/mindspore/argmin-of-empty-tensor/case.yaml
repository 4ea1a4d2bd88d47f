title: ArgMinWithValue is given the empty nonzero() of an all-zero mask
framework: mindspore
kind: misuse
source: https://blog.csdn.net/qq_22762933/article/details/127771498
reported: {version: "1.8.1", device: gpu}  # the post names no version; inferred from the wording of its errors
cause: >-
  An all-zero mask has no nonzero indices, and an empty tensor has no minimum. The post's GPU kernel fails
  to launch. On CPU, 1.8.1 and 1.9.0 silently return zeros, which read as a hit at the origin, and 2.0.0 and
  later refuse the empty input.
fix: Test that there is at least one index before reducing, and decide what an empty mask should give.
symptoms:
  - raises: RuntimeError
    message: Launch kernel failed
  - raises: Exception
    message: cannot deal with empty input
    related: true
  - raises: AssertionError
    message: an empty mask was given a corner
    related: true
only: {versions: ">1.6.0", reason: Tensor.nonzero does not exist yet.}
seen_as: [the shape of input cannot contain zero]
tags: [operator, wrong-result]
uses: [mindspore.ops.ArgMinWithValue]
zh:
  title: 全零掩码的 nonzero() 是空张量，传给 ArgMinWithValue 后出错
  cause: 全零掩码（mask）没有非零索引，而空张量没有最小值。原帖中是 GPU 算子启动失败。在 CPU 上，1.8.1 和 1.9.0 不报错而是返回 0，看起来像命中了原点；2.0.0 及以后会拒绝空输入。
  fix: 归约之前先判断至少有一个索引，并明确空掩码应该返回什么。
  reason: 这些版本还没有 Tensor.nonzero。
