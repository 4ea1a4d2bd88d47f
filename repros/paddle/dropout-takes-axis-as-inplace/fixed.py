import paddle

paddle.seed(0)
drop_columns = paddle.nn.Dropout(0.5, axis=1)
rows = drop_columns(paddle.ones([8, 64])).numpy()
kept = sorted(set((rows != 0).sum(axis=0).tolist()))
assert kept == [0, 8], f"Dropout did not drop whole columns, rows kept per column: {kept}"
