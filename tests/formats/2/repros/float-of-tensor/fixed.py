import paddle

accuracy = paddle.full([1], 0.75)
value = accuracy.item()
assert value == 0.75, value
