import math

import paddle

labels = [0, 3, 29]
classes = 7
logits = paddle.zeros([len(labels), classes])
loss = paddle.nn.functional.cross_entropy(logits, paddle.to_tensor(labels))
assert math.isclose(loss.item(), math.log(classes), rel_tol=1e-4)
