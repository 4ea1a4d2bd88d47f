title: ArgMinWithValue rejects an int64 tensor
framework: mindspore
kind: limitation
source: https://blog.csdn.net/qq_22762933/article/details/127771498
reported: {version: "1.8.1", device: gpu}  # the post names no version; inferred from the wording of its errors
cause: >-
  Up to 1.9.0, ArgMinWithValue does not take int64, the type of the indices that nonzero() returns. 1.8.1 and
  1.9.0 refuse it in the type check, and 1.5.0 and 1.6.0 find no kernel for it. It works from 2.0.0 on.
fix: Cast to float32 first. That is exact for integers up to 2**24, which covers pixel indices.
symptoms:
  - raises: TypeError
    pattern: For primitive\[ArgMinWithValue\], the input argument.* must be a type of .* but got Tensor\[Int64\]
  - raises: TypeError
    pattern: Operator\[ArgMinWithValue\] +input\(kNumberTypeInt64\).* is not support
    related: true
  - raises: TypeError
    message: Select GPU kernel op[ArgMinWithValue] fail! Incompatible data type
    related: true
tags: [operator]
uses: [mindspore.ops.ArgMinWithValue]
zh:
  title: ArgMinWithValue 不支持 int64 整数张量
  cause: 1.9.0 及以前，ArgMinWithValue 不支持 int64，而 nonzero() 返回的索引正是这个数据类型。1.8.1 和 1.9.0 在类型检查时报错，1.5.0 和 1.6.0 则找不到对应的算子实现。2.0.0 起可以正常运行。
  fix: 先转换成 float32。不超过 2**24 的整数转换后没有误差，对像素索引足够。
