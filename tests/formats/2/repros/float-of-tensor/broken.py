import paddle

accuracy = paddle.full([1], 0.75)
value = float(accuracy)
assert value == 0.75, value
