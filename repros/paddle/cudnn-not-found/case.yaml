title: A third-party dynamic library that Paddle depends on, such as cuDNN, is not found
framework: paddle
kind: install
source: https://github.com/PaddlePaddle/Paddle/issues/50195
cause: >-
  The GPU builds of Paddle 2 do not include cuDNN or cuBLAS, and load them on first use by the exact name
  in the message. The library is not installed, is not on the search path, or has another name. On Linux,
  Paddle asks for `libcudnn.so`, and some installations have only a numbered file such as `libcudnn.so.8`.
fix: >-
  Install the cuDNN that `paddle.version.cudnn()` names, and add its folder to `LD_LIBRARY_PATH`, or to
  `PATH` on Windows, before Python starts. If only the numbered file is there, make a link to it named
  `libcudnn.so`.
symptoms:
  - prints: that Paddle depends on is not configured correctly
seen_as:
  - Cannot load cudnn shared library. Cannot invoke method cudnnGetVersion
  - The third-party dynamic library (cudnn64_8.dll) that Paddle depends on is not configured correctly. (error code is 126)
tags: [install]
blames: [subprocess.check_output]
only: {versions: "==2.4.*", devices: [cpu], reason: Only the environment of 2.4 has a GPU build and cuDNN without needing a card.}
zh:
  title: 找不到 Paddle 依赖的第三方动态库（如 cuDNN）
  cause: Paddle 2 的 GPU 版不自带 cuDNN 和 cuBLAS，而是在首次使用时按报错中的文件名加载。这个库可能没有安装、不在搜索路径中，或者文件名不同。在 Linux 上 Paddle 找的是 `libcudnn.so`，而有些安装方式只提供 `libcudnn.so.8` 这样带版本号的文件。
  fix: 安装 `paddle.version.cudnn()` 给出的 cuDNN 版本，并在启动 Python 之前把它所在的目录加入 `LD_LIBRARY_PATH`（Windows 上是 `PATH`）。如果只有带版本号的文件，建一个名为 `libcudnn.so` 的软链接指向它。
  reason: 只有 2.4 的环境不需要显卡就同时具备 GPU 版和 cuDNN。
