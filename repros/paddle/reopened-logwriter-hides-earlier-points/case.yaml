title: Opening a LogWriter for every step leaves a chart with one point
framework: paddle
kind: misuse
source: https://github.com/PaddlePaddle/VisualDL/issues/845
cause: >-
  Each LogWriter starts a file named after the current second, and VisualDL reads only the newest
  file of a directory, where TensorBoard merges them all.
fix: Open one writer for the whole run or, as here, give every writer the same file_name, which appends.
symptoms:
  - raises: AssertionError
    message: the earlier points are missing
seen_as: [VisualDL shows only the last point, VisualDL 不会加载历史log, VisualDL loss只是一个点]
tags: [visualdl, wrong-result]
needs: [visualdl]
uses: [visualdl.LogWriter]
zh:
  title: 每一步都新建 LogWriter，曲线上只剩一个点
  cause: 每个 LogWriter 都会新建一个以当前秒数命名的日志文件，而 VisualDL 只读取目录中最新的文件，不像 TensorBoard 那样全部合并，所以历史数据不显示。
  fix: 整个训练过程只打开一个 writer；或者像这里一样，给每个 writer 指定相同的 file_name，追加写入。
