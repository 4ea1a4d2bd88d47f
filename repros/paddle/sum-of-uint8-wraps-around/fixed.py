import numpy as np
import paddle

mask = paddle.to_tensor(np.ones([20, 30], "uint8"))
area = paddle.sum(mask.astype("int64"))
assert area.item() == 600, f"the sum of a uint8 mask wrapped around: {area.item()}"
