# A small GraphSAGE on our purchase log. The process dies without a Python traceback.
import logging

import numpy as np
import paddle
import paddle.nn.functional as F
from paddle import nn

logging.basicConfig(level=logging.INFO)
logger = logging.getLogger("sage")

config = {
    "num_nodes": 64,
    "num_edges": 200,
    "features": 8,
    "num_classes": 4,
    "epochs": 3,
}


def load_edges(count):
    users = np.random.randint(0, config["num_nodes"], count)
    items = np.random.randint(900_000_000, 900_000_064, count)
    logger.info("%d edges, %d users", count, len(set(users)))
    return paddle.to_tensor(users), paddle.to_tensor(items)


class Sage(nn.Layer):
    def __init__(self, features, num_classes):
        super().__init__()
        self.own = nn.Linear(features, 16)
        self.neighbours = nn.Linear(features, 16)
        self.head = nn.Linear(16, num_classes)

    def forward(self, x, source, target):
        x = F.normalize(x, axis=1)
        weights = paddle.ones([len(source), x.shape[1]])
        gathered = paddle.geometric.send_ue_recv(x, weights, source, target, "mul", "sum")
        hidden = F.relu(self.own(x) + self.neighbours(gathered))
        return self.head(hidden)


def accuracy(logits, labels):
    return float((logits.argmax(axis=1) == labels).astype("float32").mean())


def run():
    np.random.seed(0)
    source, target = load_edges(config["num_edges"])
    x = paddle.randn([config["num_nodes"], config["features"]])
    labels = paddle.randint(0, config["num_classes"], [config["num_nodes"]])
    model = Sage(config["features"], config["num_classes"])
    optimizer = paddle.optimizer.Adam(0.01, parameters=model.parameters())
    best = 0.0
    for epoch in range(config["epochs"]):
        logits = model(x, source, target)
        loss = F.cross_entropy(logits, labels)
        loss.backward()
        optimizer.step()
        optimizer.clear_grad()
        best = max(best, accuracy(logits, labels))
        logger.info("epoch %d loss %.4f", epoch, float(loss))
    return best


if __name__ == "__main__":
    print("best accuracy", run())
