# The process dies without a Python traceback when a batch has no positive sample.
import logging

import numpy as np
import paddle
import paddle.nn.functional as F

logging.basicConfig(level=logging.INFO)
logger = logging.getLogger("sampler")

config = {
    "num_anchors": 64,
    "num_classes": 4,
    "threshold": 0.5,
    "groups": 4,
    "batches": 3,
}


def random_boxes(count):
    corners = np.random.uniform(0, 50, (count, 2))
    sizes = np.random.uniform(5, 20, (count, 2))
    return paddle.to_tensor(np.hstack([corners, corners + sizes]), dtype="float32")


def area(boxes):
    return (boxes[:, 2] - boxes[:, 0]) * (boxes[:, 3] - boxes[:, 1])


def iou(a, b):
    top_left = paddle.maximum(a[:, None, :2], b[None, :, :2])
    bottom_right = paddle.minimum(a[:, None, 2:], b[None, :, 2:])
    sides = (bottom_right - top_left).clip(min=0)
    overlap = sides[:, :, 0] * sides[:, :, 1]
    return overlap / (area(a)[:, None] + area(b)[None, :] - overlap)


def assign(anchors, targets, threshold):
    best = iou(anchors, targets).max(axis=1)
    positive = (best > threshold).astype("int64")
    logger.info("best overlap %.3f", float(best.max()))
    return positive


def bucket_of(indices, positive):
    num_positive = positive.sum()
    return paddle.remainder(indices, num_positive)


def run():
    np.random.seed(0)
    anchors = random_boxes(config["num_anchors"])
    logits = paddle.randn([config["num_anchors"], config["num_classes"]])
    total = 0.0
    for batch in range(config["batches"]):
        targets = random_boxes(2) + 500
        positive = assign(anchors, targets, config["threshold"])
        indices = paddle.arange(config["num_anchors"])
        buckets = bucket_of(indices, positive)
        labels = buckets % config["groups"]
        loss = F.cross_entropy(logits, labels)
        total += float(loss)
        logger.info("batch %d loss %.4f", batch, float(loss))
    return total / config["batches"]


if __name__ == "__main__":
    print("mean loss", run())
