title: vsplit reads a list as cut points instead of sizes in Paddle 3
framework: paddle
kind: api-change
source: https://github.com/PaddlePaddle/community/pull/776
cause: >-
  In Paddle 2 vsplit called split, whose list holds the sizes of the parts. From 3.0 it calls
  tensor_split, whose list holds the rows to cut at, so there is one more part and the sizes differ. The
  keyword went from num_or_sections to num_or_indices.
fix: Call paddle.split with axis=0, which still takes sizes.
symptoms:
  - raises: AssertionError
    message: vsplit did not give parts of the listed sizes
seen_as: [vsplit() got an unexpected keyword argument 'num_or_sections', paddle.vsplit 切分结果多了一份]
tags: [shape, wrong-result]
uses: [paddle.vsplit]
only: {versions: ">=2.5", reason: "Earlier releases have no paddle.vsplit."}
zh:
  title: Paddle 3 中 vsplit 把列表当成切分位置，而不是各部分的大小
  cause: Paddle 2 的 vsplit 调用 split，列表表示各部分的大小。从 3.0 起它改为调用 tensor_split，列表表示在哪几行切开，因此结果会多出一份，大小也不同。参数名也从 num_or_sections 改成了 num_or_indices。
  fix: 改用 paddle.split 并指定 axis=0，它的列表仍然表示大小。
  reason: 更早的版本没有 paddle.vsplit。
