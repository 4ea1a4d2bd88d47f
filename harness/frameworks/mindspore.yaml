# Defaults for MindSpore. The same keys in matrix.yaml override them.
distribution: mindspore
earlier_distributions: [mindspore-gpu]
matching:
  imports:
    - import mindspore as ms
    - import mindspore
    - from mindspore import Tensor
    - from mindspore import nn
    - from mindspore import ops
  sign: mind(?:spore|nlp|ocr|yolo|cv|formers)
  code: tensor|asnumpy|in construct|\.cells\(\)|ms\.(?<!\wms\.)|ops\.(?<!\wops\.)
  boilerplate: launch kernel failed|exception thrown from (?:dataset pipeline|pyfunc)
backends:
  cpu:
    select: mindspore.context.set_context(device_target="CPU")
    reads_as: CPU
  gpu:
    select: mindspore.context.set_context(device_target="GPU")
    reads_as: GPU
  ascend:
    select: mindspore.context.set_context(device_target="Ascend")
    reads_as: Ascend
    env: {DEVICE_ID: "0"}
read_device: mindspore.context.get_context("device_target")
health: |
  import numpy as np
  from mindspore import Tensor, context, nn

  class Double(nn.Cell):
      def construct(self, x):
          return x + x

  x = Tensor(np.array([1, 2], np.float32))
  context.set_context(mode=context.PYNATIVE_MODE)
  y = x + 1
  # Only some releases say where a tensor is; the others raise when the device is missing.
  place = str(getattr(y, "device", context.get_context("device_target")))
  assert place.startswith(context.get_context("device_target")), "the operator ran on " + place
  assert y.asnumpy().tolist() == [2, 3]
  context.set_context(mode=context.GRAPH_MODE)
  assert Double()(x).asnumpy().tolist() == [2, 4]
