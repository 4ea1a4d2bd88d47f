title: nonzero(as_tuple=True) returns flat indices instead of columns from 3.1
framework: paddle
kind: api-change
source: https://github.com/PaddlePaddle/Paddle/pull/72003
cause: >-
  Each index tensor had the shape [N, 1] up to 3.0, and has [N] from 3.1. The same goes for paddle.where
  with only a condition. Code that joins the columns on the last axis now gets one long vector instead
  of N points.
fix: Flatten each index tensor and stack them, which works with both shapes.
symptoms:
  - raises: AssertionError
    message: the indices from nonzero were not paired up
seen_as: ["nonzero as_tuple returns shape [N] instead of [N, 1]", nonzero as_tuple 返回的索引少了一维]
tags: [shape, wrong-result]
uses: [paddle.nonzero(as_tuple)]
zh:
  title: 3.1 起 nonzero(as_tuple=True) 返回一维索引，不再是列向量
  cause: 3.0 及以前每个索引张量的形状是 [N, 1]，从 3.1 起是 [N]；只传条件的 paddle.where 也一样。原来沿最后一维拼接各列的代码，现在得到的是一个长向量，而不是 N 个坐标。
  fix: 先把每个索引张量 flatten，再用 stack 组合，两种形状都适用。
