# 用预训练权重微调，类别数从 10 改成 3，加载 checkpoint 时报错
import os

import mindspore as ms
import numpy as np
from mindspore import Tensor, nn

ms.set_context(mode=ms.PYNATIVE_MODE)
CKPT_DIR = "checkpoints"
FEATURES = 20


class MLP(nn.Cell):
    def __init__(self, num_classes, hidden=32, dropout=0.1):
        super().__init__()
        self.fc1 = nn.Dense(FEATURES, hidden)
        self.relu = nn.ReLU()
        self.dropout = nn.Dropout(p=dropout)
        self.fc2 = nn.Dense(hidden, hidden)
        self.classifier = nn.Dense(hidden, num_classes)

    def construct(self, x):
        x = self.relu(self.fc1(x))
        x = self.dropout(x)
        x = self.relu(self.fc2(x))
        return self.classifier(x)


def fit(net, num_classes, steps):
    loss_fn = nn.CrossEntropyLoss()
    optimizer = nn.SGD(net.trainable_params(), learning_rate=0.05)

    def forward_fn(data, label):
        return loss_fn(net(data), label)

    grad_fn = ms.value_and_grad(forward_fn, None, optimizer.parameters)
    net.set_train()
    for step in range(steps):
        data = Tensor(np.random.randn(8, FEATURES), ms.float32)
        label = Tensor(np.random.randint(0, num_classes, 8), ms.int32)
        loss, grads = grad_fn(data, label)
        optimizer(grads)
        print(f"step {step}, loss {loss.asnumpy():.4f}")


def pretrain():
    net = MLP(10)
    fit(net, 10, steps=2)
    os.makedirs(CKPT_DIR, exist_ok=True)
    path = os.path.join(CKPT_DIR, "pretrained.ckpt")
    ms.save_checkpoint(net, path)
    return path


def finetune(path):
    net = MLP(3)
    params = ms.load_checkpoint(path)
    print("loaded", len(params), "parameters")
    not_loaded, _ = ms.load_param_into_net(net, params)
    print("not loaded:", not_loaded)
    for parameter in net.fc1.get_parameters():
        parameter.requires_grad = False
    fit(net, 3, steps=2)


if __name__ == "__main__":
    checkpoint = pretrain()
    finetune(checkpoint)
