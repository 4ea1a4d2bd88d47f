title: The GPU build of Paddle sees no GPU
framework: paddle
kind: install
source: https://github.com/PaddlePaddle/Paddle/issues/46492
cause: >-
  CUDA reports no card to this process. The machine has none, the driver is missing or too old for the
  wheel's CUDA, the container was started without the GPU, or `CUDA_VISIBLE_DEVICES` hides it. Paddle only
  warns on import and falls back to the CPU, but ends the process when the program asks for the GPU.
fix: >-
  Run `nvidia-smi` in the same shell or container, compare its CUDA version with `paddle.version.cuda()`,
  and check `CUDA_VISIBLE_DEVICES`. To go on without a card, choose the CPU when
  `paddle.device.cuda.device_count()` is 0.
symptoms:
  - prints: Cannot use GPU because there is no GPU detected on your machine
    related: true
seen_as:
  - You are using GPU version Paddle, but your CUDA device is not set properly
tags: [install]
fresh: true
broken: {env: {CUDA_VISIBLE_DEVICES: ""}}
fixed: {env: {CUDA_VISIBLE_DEVICES: ""}}
blames: ['net.to(config["device"])']
only: {versions: "<2.6", devices: [cpu], reason: Only the environments before 2.6 run a GPU build without a card.}
zh:
  title: GPU 版 Paddle 检测不到显卡
  cause: CUDA 没有向这个进程报告任何显卡：机器上没有显卡，驱动未安装或对安装包的 CUDA 版本来说太旧，启动容器时没有挂载 GPU，或者被 `CUDA_VISIBLE_DEVICES` 屏蔽了。导入时 Paddle 只给出警告并改用 CPU，但程序一旦指定 GPU，进程就会退出。
  fix: 在同一个终端或容器里运行 `nvidia-smi`，把它显示的 CUDA 版本与 `paddle.version.cuda()` 对照，并检查 `CUDA_VISIBLE_DEVICES`。如果不用显卡也可以，就在 `paddle.device.cuda.device_count()` 为 0 时选择 CPU。
  reason: 只有 2.6 之前的环境会在没有显卡时运行 GPU 版。
