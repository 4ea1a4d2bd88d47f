title: nn.Dropout takes a positional axis as inplace from 3.3
framework: paddle
kind: api-change
source: https://github.com/PaddlePaddle/Paddle/pull/76254
cause: >-
  3.3 put the new parameter inplace in the second position, where axis used to be. Dropout(0.5, 1)
  therefore asks for in-place dropout, and drops single elements instead of whole columns or channels.
fix: Pass axis by keyword.
symptoms:
  - raises: AssertionError
    message: Dropout did not drop whole columns
seen_as: [nn.Dropout ignores positional axis, Dropout 的 axis 参数不生效]
tags: [operator, wrong-result]
uses: [paddle.nn.Dropout]
blames: [drop_columns]
zh:
  title: 3.3 起 nn.Dropout 把按位置传入的 axis 当成 inplace
  cause: 3.3 新增的 inplace 参数占了第二个位置，而那里原来是 axis。于是 Dropout(0.5, 1) 变成了原地 dropout，丢弃的是单个元素，而不再是整列或整个通道。
  fix: 用关键字传入 axis。
