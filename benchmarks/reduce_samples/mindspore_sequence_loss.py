# 字符级语言模型，计算 loss 的时候报错
import mindspore as ms
import numpy as np
from mindspore import Tensor, nn, ops

TEXT = "the quick brown fox jumps over the lazy dog " * 4
SEQ_LEN = 6
BATCH_SIZE = 4
EMBED_DIM = 8

chars = sorted(set(TEXT))
char_to_id = {char: index for index, char in enumerate(chars)}
vocab_size = len(chars)
encoded = np.array([char_to_id[char] for char in TEXT], np.int32)
print("vocab size:", vocab_size)


def sample_batch():
    starts = np.random.randint(0, len(encoded) - SEQ_LEN - 1, BATCH_SIZE)
    inputs = np.stack([encoded[s : s + SEQ_LEN] for s in starts])
    targets = np.stack([encoded[s + 1 : s + SEQ_LEN + 1] for s in starts])
    return Tensor(inputs), Tensor(targets)


class CharModel(nn.Cell):
    def __init__(self):
        super().__init__()
        self.embedding = nn.Embedding(vocab_size, EMBED_DIM)
        self.hidden = nn.Dense(EMBED_DIM, 32, activation="tanh")
        self.output = nn.Dense(32, vocab_size)

    def construct(self, ids):
        x = self.embedding(ids)
        x = self.hidden(x)
        return self.output(x)


net = CharModel()
criterion = ops.SoftmaxCrossEntropyWithLogits()
optimizer = nn.Adam(net.trainable_params(), learning_rate=0.01)


def forward_fn(inputs, targets):
    logits = net(inputs)
    one_hot = ops.one_hot(targets, vocab_size).astype(ms.float32)
    loss, _ = criterion(logits, one_hot)
    return loss.mean()


grad_fn = ms.value_and_grad(forward_fn, None, optimizer.parameters)


def generate(prefix, length=10):
    ids = [char_to_id[char] for char in prefix]
    for _ in range(length):
        logits = net(Tensor([ids[-SEQ_LEN:]], ms.int32))
        ids.append(int(logits[0, -1].argmax()))
    return "".join(chars[i] for i in ids)


for step in range(20):
    inputs, targets = sample_batch()
    loss, grads = grad_fn(inputs, targets)
    optimizer(grads)
    if step % 5 == 0:
        print(step, loss, generate("the "))
