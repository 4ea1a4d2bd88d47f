title: ReduceMean rejects keyword arguments in graph mode
framework: mindspore
kind: limitation
source: https://www.mshxw.com/it/1005180.html
reported: {version: "1.5.0", device: gpu}
cause: >-
  Up to 2.0.0 the graph compiler passes only positional arguments to a primitive. The call with keywords
  is accepted on 2.7.2 and later.
fix: >-
  Pass the input and the axes by position. The post is wrong about the axes: it pools over (0, 1), which
  averages the batch and the channels, whereas global average pooling of NCHW data is over (2, 3). Both
  scripts use (2, 3), and check for one mean per sample and channel.
symptoms:
  - raises: TypeError
    message: Unsupported parameter type for python primitive
seen_as: [AbstractKeywordArg]
tags: [graph-mode, operator]
uses: [mindspore.ops.ReduceMean]
zh:
  title: 静态图模式下 ReduceMean 不支持关键字参数
  cause: 2.0.0 及以前，图编译器只能给算子原语传位置参数。2.7.2 及以后可以用关键字参数调用。
  fix: 按位置传入输入和轴。原帖的轴写错了：它在 (0, 1) 上池化，是对批次和通道求均值，而 NCHW 数据的全局平均池化应该在 (2, 3) 上进行。两个脚本都用 (2, 3)，并检查每个样本的每个通道各有一个均值。
