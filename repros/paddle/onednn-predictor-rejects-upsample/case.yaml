title: The oneDNN predictor cannot run a network that upsamples by a scale factor
framework: paddle
kind: bug
# The report uses OCR models; the reduction to Upsample is ours.
source: https://github.com/PaddlePaddle/Paddle/issues/77340
reported: {version: "3.3.0", device: cpu}
cause: >-
  The oneDNN executor cannot convert an attribute that is an array of doubles, which an exported
  interpolation has in 3.3. OCR models have such a step.
# The option is from https://github.com/PaddlePaddle/PaddleOCR/issues/17539.
fix: >-
  Turn oneDNN off, or use 3.2.2. PaddleOCR's users report that `PaddleOCR(enable_mkldnn=False)`
  turns it off.
symptoms:
  - raises: NotImplementedError
    message: ConvertPirAttribute2RuntimeAttribute not support [pir::ArrayAttribute<pir::DoubleAttribute>]
tags: [inference, export]
only: {devices: [cpu], reason: oneDNN is a CPU library.}
uses: [paddle.inference.Config.enable_mkldnn, paddle.inference.create_predictor]
zh:
  title: 开启 oneDNN（MKLDNN）加速后，含按比例上采样的网络推理报错
  cause: oneDNN 执行器无法转换 double 数组类型的属性，而 3.3 导出的插值算子正带有这种属性，预测器因此报错。OCR 模型中就有这样的算子。
  fix: 关闭 oneDNN，或者改用 3.2.2。据 PaddleOCR 用户反馈，`PaddleOCR(enable_mkldnn=False)` 可以关闭它。
  reason: oneDNN 是 CPU 上的库。
