# 波士顿房价预测，照着教程写的，数据换成了随机数
import numpy as np
import paddle
import paddle.nn.functional as F
from paddle.nn import Linear


def load_data():
    feature_num = 14
    data = np.random.rand(506 * feature_num).astype("float32")
    data = data.reshape([data.shape[0] // feature_num, feature_num])
    ratio = 0.8
    offset = int(data.shape[0] * ratio)
    training_data = data[:offset]
    maximums = training_data.max(axis=0)
    minimums = training_data.min(axis=0)
    for i in range(feature_num):
        data[:, i] = (data[:, i] - minimums[i]) / (maximums[i] - minimums[i])
    training_data = data[:offset]
    test_data = data[offset:]
    return training_data, test_data


class Regressor(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.fc = Linear(in_features=13, out_features=1)

    def forward(self, inputs):
        return self.fc(inputs)


model = Regressor()
model.train()
training_data, test_data = load_data()
opt = paddle.optimizer.SGD(learning_rate=0.01, parameters=model.parameters())

EPOCH_NUM = 3
BATCH_SIZE = 10
losses = []

for epoch_id in range(EPOCH_NUM):
    np.random.shuffle(training_data)
    starts = range(0, len(training_data), BATCH_SIZE)
    mini_batches = [training_data[k : k + BATCH_SIZE] for k in starts]
    for iter_id, mini_batch in enumerate(mini_batches):
        x = np.array(mini_batch[:, :-1])
        y = np.array(mini_batch[:, -1:])
        house_features = paddle.to_tensor(x)
        prices = paddle.to_tensor(y)
        predicts = model(house_features)
        loss = F.square_error_cost(predicts, label=prices)
        avg_loss = paddle.mean(loss)
        if iter_id % 20 == 0:
            losses.append(avg_loss.numpy()[0])
            print(f"epoch: {epoch_id}, iter: {iter_id}, loss is: {losses[-1]}")
        avg_loss.backward()
        opt.step()
        opt.clear_grad()

paddle.save(model.state_dict(), "LR_model.pdparams")
print("模型保存成功")
model.eval()
sample = paddle.to_tensor(test_data[:1, :-1])
print("预测结果", model(sample).numpy(), "真实值", test_data[0, -1])
