title: import paddle fails where setuptools is not installed
framework: paddle
kind: install
source: https://github.com/PaddlePaddle/Paddle/issues/71650
reported: {version: "3.0.0rc1"}
cause: >-
  paddle.utils.cpp_extension imports setuptools when paddle is imported, but the wheel does not
  declare it. Virtual environments made by uv, or by Python 3.12 and later, do not include it.
fix: Install setuptools.
symptoms:
  - raises: ModuleNotFoundError
    message: No module named 'setuptools'
tags: [dependency]
fresh: true
broken: {without: [setuptools]}
zh:
  title: 没有安装 setuptools 时，导入 paddle 失败
  cause: import paddle 时，paddle.utils.cpp_extension 会导入 setuptools，但 wheel 包没有声明这个依赖。用 uv 或 Python 3.12 及以后版本创建的虚拟环境都缺少它。
  fix: 安装 setuptools。
