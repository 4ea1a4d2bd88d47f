title: ops.randperm returns the same permutation on every call
framework: mindspore
kind: limitation
source: Found by repro-harness
cause: >-
  Its `seed` defaults to 0, and each call starts again from that seed, whatever `set_seed` was given.
  `ops.randn` gives new values on each call, so nothing suggests that a loop which shuffles with
  randperm visits the samples in the same order in every epoch.
fix: >-
  Pass another seed on each call, such as the number of the epoch, which keeps the run repeatable.
  `seed=-1` takes the seed from the clock instead.
symptoms:
  - raises: AssertionError
    message: every epoch got the same permutation
seen_as:
  - randperm always returns the same result
  - randperm 每次结果都一样
tags: [operator, wrong-result]
uses: [mindspore.ops.randperm]
only:
  versions: ">=2.0"
  reason: ops.randperm does not exist before 2.0.0.
zh:
  title: ops.randperm 每次调用都返回同一个排列
  cause: 它的 `seed` 默认是 0，而且每次调用都从这个种子重新开始，不受 `set_seed` 影响。`ops.randn` 每次调用的结果都不同，所以很难想到，用 randperm 打乱样本时每一轮的顺序其实完全一样。
  fix: 每次调用传入不同的种子，例如当前的轮数，这样结果仍可复现。也可以传 `seed=-1`，由当前时间决定种子。
  reason: 2.0.0 之前没有 ops.randperm。
