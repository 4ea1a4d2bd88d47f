title: GeneratorDataset rejects an indexable source that has no length
framework: mindspore
kind: misuse
source: https://cnblogs.com/skytier/p/16481478.html
cause: >-
  A source with `__getitem__` is read by random access, and the sampler needs its length to produce
  the indices, even with `shuffle=False`.
fix: >-
  Add `__len__` to the source.
symptoms:
  - raises: RuntimeError
    message: Attempt to construct a random access dataset, '__len__' method is required
tags: [dataset]
uses: [mindspore.dataset.GeneratorDataset]
zh:
  title: 自定义数据集没有实现 __len__，GeneratorDataset 报错
  cause: 带 `__getitem__` 的数据源按随机访问的方式读取，采样器需要知道它的长度才能生成索引，即使 `shuffle=False` 也一样。
  fix: 给数据源加上 `__len__` 方法。
