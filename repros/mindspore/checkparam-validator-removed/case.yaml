title: Validator can no longer be imported from mindspore._checkparam
framework: mindspore
kind: api-change
source: https://github.com/mindspore-lab/mindocr/issues/499
reported: {version: "2.0"}
cause: >-
  In 2.0.0 the methods of the private `Validator` class became functions of its module, which broke
  the libraries that imported the class.
fix: >-
  Import the module under the old name when the class is missing, which works on 1.x as well. The
  module is still private and may change again.
symptoms:
  - raises: ImportError
    message: cannot import name 'Validator' from 'mindspore._checkparam'
tags: [removed-api]
uses: [mindspore._checkparam.Validator]
zh:
  title: 无法再从 mindspore._checkparam 导入 Validator
  cause: 2.0.0 把私有类 `Validator` 的方法改成了模块级函数，导入这个类的第三方库因此在升级后报错。
  fix: 找不到这个类时，用旧名字导入模块本身，这样写也兼容 1.x。该模块仍是私有的，以后可能再变。
