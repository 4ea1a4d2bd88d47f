title: ResizeBilinear rejects an input of dynamic shape
framework: mindspore
kind: limitation
source: https://blog.csdn.net/qq_22762933/article/details/127771498
reported: {version: "1.8.1", device: gpu}  # the post names no version; inferred from the wording of its errors
cause: >-
  Unique gives the gathered batch a length that is known only at run time, and in graph mode ResizeBilinear
  needs its input's whole shape when it is compiled. The post has no script for this; Unique and Gather are
  one way to get such a shape. On 2.7.2 and later the operator is gone, and nn.Upsample, which the scripts
  use there, accepts the shape. On the CPU of 1.5.0 and 1.6.0 both scripts stop at a null pointer instead.
fix: Resize while the shape is still static, and select afterwards. The post gives no fix.
symptoms:
  - raises: Exception
    message: the operator is not support dynamic shape yet
tags: [graph-mode, operator]
uses: [mindspore.ops.ResizeBilinear]
zh:
  title: 双线性插值 ResizeBilinear 不支持动态 shape 的输入
  cause: Unique 使 Gather 取出的批次长度要到运行时才能确定，而静态图模式下 ResizeBilinear 在编译时就需要输入的完整形状。原帖没有给出脚本，Unique 加 Gather 只是得到动态形状的一种办法。2.7.2 及以后该算子已被移除，脚本改用的上采样层 nn.Upsample 支持这种形状。在 1.5.0 和 1.6.0 的 CPU 上，两个脚本都会因空指针而中止。
  fix: 趁形状还是静态的时候先缩放，之后再筛选。原帖没有给出解决办法。
