"""Look at one batch before training, as in the 1.x tutorial."""

import mindspore as ms
import mindspore.dataset as ds
import mindspore.dataset.transforms as transforms
import mindspore.dataset.vision as vision
import numpy as np
from mindspore import nn
from mindspore.train import LossMonitor, Model


class Config:
    num_samples = 32
    image_size = 16
    num_classes = 5
    batch_size = 8
    epochs = 1
    lr = 0.01
    momentum = 0.9


cfg = Config()


def create_dataset(training=True):
    shape = (cfg.num_samples, cfg.image_size, cfg.image_size, 3)
    images = np.random.randint(0, 255, shape).astype(np.uint8)
    labels = np.random.randint(0, cfg.num_classes, cfg.num_samples)
    data = ds.NumpySlicesDataset({"image": images, "label": labels}, shuffle=training)
    steps = [
        vision.Rescale(1.0 / 255.0, 0.0),
        vision.Normalize([0.5, 0.5, 0.5], [0.2, 0.2, 0.2]),
        vision.HWC2CHW(),
    ]
    if training:
        steps.insert(0, vision.RandomHorizontalFlip(0.5))
    data = data.map(steps, input_columns="image", num_parallel_workers=1)
    data = data.map(transforms.TypeCast(ms.int32), input_columns="label", num_parallel_workers=1)
    return data.batch(cfg.batch_size, drop_remainder=True)


def build_network():
    return nn.SequentialCell(
        nn.Conv2d(3, 8, 3),
        nn.BatchNorm2d(8),
        nn.ReLU(),
        nn.Flatten(),
        nn.Dense(8 * cfg.image_size * cfg.image_size, cfg.num_classes),
    )


def show_batch(dataset):
    iterator = dataset.create_dict_iterator(num_epochs=1)
    batch = iterator.get_next()
    print("images:", batch["image"].shape)
    print("labels:", batch["label"])


train_set = create_dataset()
print("batches per epoch:", train_set.get_dataset_size())
network = build_network()
loss = nn.SoftmaxCrossEntropyWithLogits(sparse=True, reduction="mean")
optimizer = nn.Momentum(network.trainable_params(), cfg.lr, cfg.momentum)
show_batch(train_set)
model = Model(network, loss, optimizer, metrics={"acc"})
model.train(cfg.epochs, train_set, callbacks=[LossMonitor()])
print(model.eval(create_dataset(training=False)))
