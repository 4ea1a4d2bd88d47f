import paddle

net = paddle.nn.Sequential(paddle.nn.Conv2D(1, 1, 1), paddle.nn.MaxPool2D(2))
net.eval()
paddle.jit.save(net, "model", input_spec=[paddle.static.InputSpec([1, 1, 4, 4], "float32")])
