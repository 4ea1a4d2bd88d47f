# 混合精度的门控模块，PyNative 模式正常，图模式编译失败
import mindspore as ms
import numpy as np
from mindspore import Tensor, nn, ops

ms.set_context(mode=ms.GRAPH_MODE)
ms.set_seed(1)

HIDDEN = 16
BATCH = 4
STEPS = 5


class Expert(nn.Cell):
    def __init__(self, hidden):
        super().__init__()
        self.up = nn.Dense(hidden, hidden * 2)
        self.act = nn.ReLU()
        self.down = nn.Dense(hidden * 2, hidden)

    def construct(self, x):
        return self.down(self.act(self.up(x)))


class Gated(nn.Cell):
    def __init__(self, hidden):
        super().__init__()
        self.norm = nn.LayerNorm((hidden,))
        self.expert = Expert(hidden)
        self.gate = nn.Dense(hidden, 1)
        self.threshold = 0.5

    def construct(self, x):
        x = self.norm(x)
        score = ops.sigmoid(self.gate(x)).mean()
        if score > self.threshold:
            out = self.expert(x)
            out = out + x
        else:
            out = x.astype(ms.float16)
        return out


def get_batch():
    features = np.random.randn(BATCH, HIDDEN).astype(np.float32)
    targets = features * 2 + 1
    return Tensor(features), Tensor(targets)


def main():
    net = Gated(HIDDEN)
    for parameter in net.trainable_params():
        print(parameter.name, parameter.shape)
    loss_fn = nn.MSELoss()
    net.set_train(False)
    losses = []
    for step in range(STEPS):
        features, targets = get_batch()
        prediction = net(features)
        loss = loss_fn(prediction, targets)
        losses.append(float(loss.asnumpy()))
        print(f"step {step}: {losses[-1]:.4f}")
    print("平均 loss:", sum(losses) / len(losses))
    ms.save_checkpoint(net, "gated.ckpt")


if __name__ == "__main__":
    main()
