title: nn.Embedding takes a positional sparse as max_norm in Paddle 3
framework: paddle
kind: api-change
source: https://github.com/PaddlePaddle/Paddle/pull/63130
cause: >-
  3.0 put max_norm and norm_type before sparse, in nn.functional.embedding too. A True in the fourth
  position now means max_norm=1, so each longer vector that is looked up is scaled down to length 1.
fix: Pass sparse by keyword.
symptoms:
  - raises: AssertionError
    message: Embedding rescaled the stored vector
seen_as: [Embedding output has norm 1 after upgrading, Embedding 的输出被归一化]
tags: [operator, wrong-result]
uses: [paddle.nn.Embedding, paddle.nn.functional.embedding]
blames: [table]
zh:
  title: Paddle 3 中 nn.Embedding 把按位置传入的 sparse 当成 max_norm
  cause: 3.0 在 sparse 之前插入了 max_norm 和 norm_type，nn.functional.embedding 也一样。第四个位置上的 True 现在表示 max_norm=1，查到的向量只要模大于 1，就会被缩放到 1。
  fix: 用关键字传入 sparse。
