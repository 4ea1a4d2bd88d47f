title: paddle.fluid can no longer be imported
framework: paddle
kind: api-change
source: https://github.com/PaddlePaddle/Paddle/issues/63317
reported: {version: "2.6.1", device: cpu}
cause: The legacy paddle.fluid package was removed in 2.6, and much published code still imports it.
fix: Use the top-level API, such as paddle.to_tensor for fluid.dygraph.to_variable.
symptoms:
  - raises: ModuleNotFoundError
    message: No module named 'paddle.fluid'
seen_as: ["module 'paddle' has no attribute 'fluid'", "cannot import name 'fluid' from 'paddle'"]
tags: [removed-api]
uses: [paddle.fluid]
zh:
  title: 无法再导入 paddle.fluid 模块
  cause: 旧的 paddle.fluid 包在 2.6 中被移除，而很多公开的代码仍在导入它，升级后就找不到该模块。
  fix: 改用顶层 API，例如用 paddle.to_tensor 代替 fluid.dygraph.to_variable。
