title: logsumexp gives NaN for a row that is all -inf
framework: paddle
kind: bug
source: Found by repro-harness
cause: >-
  The kernel subtracts the row's maximum before exp. If every entry is masked with -inf, that is -inf
  minus -inf, which is NaN. The right result is -inf.
fix: >-
  Replace -inf with a very negative finite number before the call, and put -inf back for the rows that
  were fully masked.
symptoms:
  - raises: AssertionError
    message: logsumexp of a fully masked row is not -inf
seen_as: [logsumexp returns nan for -inf, logsumexp 输入全为 -inf 时结果为 nan]
tags: [operator, wrong-result]
uses: [paddle.logsumexp]
zh:
  title: 一整行都是 -inf 时，logsumexp 得到 NaN
  cause: 算子在求 exp 之前先减去该行的最大值。如果整行都被 -inf 屏蔽，就成了 -inf 减 -inf，得到 NaN，而正确结果是 -inf。
  fix: 调用前把 -inf 换成绝对值很大的有限负数，调用后再把整行被屏蔽的结果改回 -inf。
