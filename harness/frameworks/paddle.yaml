# Defaults for PaddlePaddle. The same keys in matrix.yaml override them.
aliases: [paddlepaddle]
distribution: paddlepaddle
earlier_distributions: [paddlepaddle-gpu]
matching:
  imports: [import paddle, from paddle import nn, import paddle.nn.functional as F]
  sign: paddle|\((?:external|invalidargument|notfound|unimplemented)\)|externalerror
  code: tensor|\.numpy\(\)|\.pd(?:model|i?params)
  boilerplate: invalidargument|is detected by the operating system
backends:
  cpu:
    select: paddle.set_device("cpu")
    reads_as: cpu
    # A GPU build that finds a driver but no card fails in every operator unless this is empty.
    env: {CUDA_VISIBLE_DEVICES: ""}
  gpu:
    select: paddle.set_device("gpu")
    reads_as: gpu
    env: {FLAGS_selected_gpus: "0"}
  ascend:
    select: paddle.set_device("npu")
    reads_as: npu
    env: {FLAGS_selected_npus: "0"}
read_device: paddle.get_device()
health: |
  import numpy as np
  import paddle

  y = paddle.to_tensor([1.0, 2.0]) + 1
  wanted = paddle.get_device().split(":")[0]
  assert wanted in str(y.place).lower().replace("cuda", "gpu"), "the operator ran on %s" % y.place
  assert y.numpy().tolist() == [2, 3]

  paddle.enable_static()
  x = paddle.static.data("x", [2], "float32")
  feed = {"x": np.array([1, 2], "float32")}
  (doubled,) = paddle.static.Executor().run(feed=feed, fetch_list=[x + x])
  assert doubled.tolist() == [2, 4]
