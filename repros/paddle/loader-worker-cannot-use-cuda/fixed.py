import numpy as np
import paddle


class Numbers(paddle.io.Dataset):
    def __len__(self):
        return 4

    def __getitem__(self, index):
        sample = np.array([index], "float32")
        return (sample,)


if __name__ == "__main__":
    total = paddle.zeros([1])  # the parent uses the device first, as a model would
    for (batch,) in paddle.io.DataLoader(Numbers(), batch_size=2, num_workers=1):
        total += batch.sum()
    assert total.item() == 6
