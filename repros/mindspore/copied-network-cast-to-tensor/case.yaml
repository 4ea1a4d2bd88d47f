title: A deep copy of a network cannot be cast to a C++ Tensor
framework: mindspore
kind: misuse
source: https://blog.csdn.net/qq_22762933/article/details/127771498
reported: {version: "1.8.1", device: gpu}  # the post names no version; inferred from the wording of its errors
cause: >-
  The post blames copy.deepcopy and gives no script, so this trigger is a reconstruction that prints the
  same message, and may not be the post's own. The copy itself succeeds. The message comes from handing
  it to stop_gradient to freeze it: up to 1.8.1, in PyNative mode, that operator casts each input to a Tensor without
  checking its type, and a network that was never copied fails in the same way. Copies made in construct,
  under grad, after hooks or in float16 did not give this message on 1.8.1. Later releases reword it, except
  2.0.0, where stop_gradient returns None for a network and the script fails on calling that.
fix: Apply stop_gradient to the copy's output, not to the network. The post gives no fix.
symptoms:
  - raises: RuntimeError
    pattern: Unable to cast Python instance of type <class '[\w.]+'> to C\+\+ type 'std::shared_ptr<mindspore::tensor::Tensor>'
  - raises: RuntimeError
    pattern: The pointer\[tensor\] is null[\s\S]*RunOpInVM
    related: true
  - raises: RuntimeError
    message: Run op inputs type is invalid
    related: true
seen_as: ["to C++ type 'std::shared_ptr<mindspore::tensor::Tensor>'"]
tags: [pynative, gradient]
uses: [mindspore.ops.stop_gradient]
zh:
  title: 深拷贝得到的网络无法转换成 C++ Tensor
  cause: 原帖认为是 copy.deepcopy 的问题，但没有给出脚本，所以这里的触发方式是还原出来的：报错相同，却未必是原帖的原因。深拷贝本身是成功的，报错来自为了冻结网络而把它传给 stop_gradient：1.8.1 及以前，在动态图（PyNative）模式下，该算子不检查类型就把每个输入转换成 Tensor，没有复制过的网络也会同样出错。在 1.8.1 上，在 construct 中、求导时、注册钩子后或 float16 下做拷贝，都没有出现这条报错。之后的版本改了措辞；2.0.0 例外，它的 stop_gradient 对网络返回 None，脚本在调用这个返回值时出错。
  fix: 对副本的输出使用 stop_gradient，而不是对网络本身。原帖没有给出解决办法。
