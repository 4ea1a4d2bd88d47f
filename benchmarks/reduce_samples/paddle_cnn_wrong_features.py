# 把输入从 28x28 换成 32x32 之后，第一个 batch 就报错
import time

import numpy as np
import paddle
import paddle.nn as nn
import paddle.nn.functional as F

BATCH_SIZE = 8
EPOCHS = 2
IMAGE_SIZE = 32
NUM_CLASSES = 10

paddle.seed(42)
np.random.seed(42)


class LeNet(nn.Layer):
    def __init__(self, num_classes=10):
        super().__init__()
        self.conv1 = nn.Conv2D(1, 6, kernel_size=5, padding=2)
        self.pool1 = nn.MaxPool2D(kernel_size=2, stride=2)
        self.conv2 = nn.Conv2D(6, 16, kernel_size=5)
        self.pool2 = nn.MaxPool2D(kernel_size=2, stride=2)
        self.fc1 = nn.Linear(400, 120)
        self.dropout = nn.Dropout(0.3)
        self.fc2 = nn.Linear(120, num_classes)

    def forward(self, x):
        x = self.pool1(F.relu(self.conv1(x)))
        x = self.pool2(F.relu(self.conv2(x)))
        x = paddle.flatten(x, 1)
        x = F.relu(self.fc1(x))
        x = self.dropout(x)
        return self.fc2(x)


def make_batch(batch_size):
    images = np.random.rand(batch_size, 1, IMAGE_SIZE, IMAGE_SIZE).astype("float32")
    labels = np.random.randint(0, NUM_CLASSES, (batch_size, 1)).astype("int64")
    images = (images - 0.5) / 0.5
    return paddle.to_tensor(images), paddle.to_tensor(labels)


def evaluate(model):
    model.eval()
    scores = []
    for _ in range(3):
        images, labels = make_batch(BATCH_SIZE)
        scores.append(float(paddle.metric.accuracy(model(images), labels)))
    model.train()
    return np.mean(scores)


def train():
    model = LeNet(NUM_CLASSES)
    optimizer = paddle.optimizer.Adam(learning_rate=1e-3, parameters=model.parameters())
    for epoch in range(EPOCHS):
        start = time.time()
        for step in range(5):
            images, labels = make_batch(BATCH_SIZE)
            logits = model(images)
            loss = F.cross_entropy(logits, labels)
            loss.backward()
            optimizer.step()
            optimizer.clear_grad()
            if step % 2 == 0:
                print(f"epoch {epoch} step {step} loss {float(loss):.4f}")
        print("acc", evaluate(model), "time", time.time() - start)
    paddle.save(model.state_dict(), "lenet.pdparams")


if __name__ == "__main__":
    print(paddle.__version__)
    train()
