title: Pad rejects a negative width
framework: mindspore
kind: limitation
source: https://github.com/mindspore-ai/toolkits/blob/master/troubleshooter/troubleshooter/proposer/knowledge_base/operators_exp_lib.py
cause: >-
  `ops.Pad` only adds elements: it does not read a negative width as cropping. The source meets the
  same message through `nn.Pad`.
fix: >-
  Crop with a slice, then pad by the widths that are not negative.
symptoms:
  - raises: ValueError
    message: all elements of paddings must be >= 0
  - raises: ValueError
    message: all elements of 'paddings' must be >= 0
tags: [operator]
uses: [mindspore.ops.Pad, mindspore.nn.Pad]
zh:
  title: Pad 的填充宽度不能是负数
  cause: '`ops.Pad` 只能增加元素，不会把负的填充宽度（padding）当作裁剪。来源是通过 `nn.Pad` 遇到同一条报错的。'
  fix: 先用切片裁剪，再按非负的宽度填充。
