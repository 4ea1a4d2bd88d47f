import paddle

centres = paddle.to_tensor([-2.5, 0.5, 3.25, 4.5, 7.5])
whole = paddle.trunc(centres)
pixels = whole + paddle.trunc(2 * (centres - whole))
got = pixels.numpy().tolist()
assert got == [-3, 1, 3, 5, 8], f"round did not send halves away from zero: {got}"
