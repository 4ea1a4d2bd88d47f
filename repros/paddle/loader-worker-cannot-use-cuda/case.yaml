title: A dataset that makes tensors fails in the DataLoader's workers with CUDA error 3
framework: paddle
kind: limitation
source: https://github.com/PaddlePaddle/Paddle/issues/31371
reported: {device: gpu}
cause: >-
  The workers are forked, and a forked process cannot use its parent's CUDA runtime. With a GPU selected,
  to_tensor in a worker tries to.
fix: Return NumPy arrays from the dataset. The DataLoader makes tensors of them.
symptoms:
  - raises: Exception
    pattern: (CUDA|Cuda) error\(3\), initialization error
  - prints: error(3), initialization error
only: {devices: [gpu], reason: The error comes from CUDA.}
unconfirmed: >-
  It has not been run on a GPU. The report is from 2021, and later releases may behave differently.
seen_as: [Dataloader 预处理将数据转成 Tensor，num_workers 大于 0 报错]
tags: [dataset]
uses: [paddle.io.DataLoader(num_workers)]
zh:
  title: 数据集里创建张量，DataLoader 子进程报 CUDA error(3)
  cause: DataLoader 的子进程是 fork 出来的，不能使用父进程的 CUDA 运行时。选用 GPU 时，在子进程里调用 to_tensor 就会用到它。
  fix: 让数据集返回 NumPy 数组，DataLoader 会把它们转换成张量。
  reason: 这个错误来自 CUDA。
  unconfirmed: 尚未在 GPU 上运行过。原报告写于 2021 年，之后的版本可能表现不同。
