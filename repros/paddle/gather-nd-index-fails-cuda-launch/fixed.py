import paddle

scores = paddle.to_tensor([0.5, 1.5, 2.5])
wanted = [0, 2, 3]
wanted = [index for index in wanted if 0 <= index < scores.shape[0]]
picked = paddle.gather_nd(scores, paddle.to_tensor(wanted).unsqueeze(1))
assert picked.numpy().tolist() == [0.5, 2.5]
