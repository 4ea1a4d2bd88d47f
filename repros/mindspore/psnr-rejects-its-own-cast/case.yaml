title: nn.PSNR and nn.SSIM fail in ScalarCast on valid images
framework: mindspore
kind: bug
source: Found by repro-harness
cause: >-
  Both layers cast a constant of their own to float32 with ScalarCast. On 2.7.2 and later that operator
  only casts to int64, float64 and bool, so the layers fail in PyNative mode whatever the images hold.
  The Float32 in the message is not the dtype of the images, and casting them does not help. The layers
  work up to 2.0.0.
fix: >-
  Compute PSNR from its definition, as 10 * log10(max_val² / MSE), with one mean squared error for each
  image. This gives no replacement for SSIM.
symptoms:
  - raises: ValueError
    message: For 'ScalarCast', the supported type is in the list
seen_as:
  - nn.SSIM ScalarCast but got Float32
  - nn.PSNR 报错 ScalarCast
tags: [operator, dtype]
uses: [mindspore.nn.PSNR, mindspore.nn.SSIM, mindspore.nn.MSSSIM]
zh:
  title: 输入的图像没有问题，nn.PSNR 和 nn.SSIM 却在 ScalarCast 处报错
  cause: 这两个层都用 ScalarCast 把内部的一个常量转成 float32。2.7.2 及以后，该算子只能转成 int64、float64 和 bool，所以在 PyNative 模式下，无论图像内容是什么都会报错。报错中的 Float32 并不是指图像的类型，转换图像类型没有用。2.0.0 及以前这两个层可以正常使用。
  fix: 按定义自己计算 PSNR，即 10 * log10(max_val² / MSE)，其中均方误差按每张图像分别计算。这个办法不能替代 SSIM。
