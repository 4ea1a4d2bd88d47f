"""Shifted-window attention, ported from PyTorch, where F.pad takes negative widths."""

import math

import mindspore as ms
import numpy as np
from mindspore import Tensor, nn, ops

ms.set_context(mode=ms.PYNATIVE_MODE)


def shift_tokens(x, amount):
    if amount == 0:
        return x
    paddings = ((0, 0), (amount, -amount), (0, 0))
    return ops.Pad(paddings)(x)


class Attention(nn.Cell):
    def __init__(self, dim, heads):
        super().__init__()
        self.heads = heads
        self.scale = 1 / math.sqrt(dim // heads)
        self.qkv = nn.Dense(dim, dim * 3)
        self.proj = nn.Dense(dim, dim)

    def construct(self, x):
        batch, length, dim = x.shape
        qkv = self.qkv(x).reshape(batch, length, 3, self.heads, dim // self.heads)
        qkv = qkv.transpose(2, 0, 3, 1, 4)
        q, k, v = qkv[0], qkv[1], qkv[2]
        weights = ops.softmax(ops.matmul(q, k.swapaxes(-1, -2)) * self.scale, -1)
        out = ops.matmul(weights, v).transpose(0, 2, 1, 3)
        return self.proj(out.reshape(batch, length, dim))


class Block(nn.Cell):
    def __init__(self, dim, heads, shift):
        super().__init__()
        self.shift = shift
        self.norm1 = nn.LayerNorm((dim,))
        self.attention = Attention(dim, heads)
        self.norm2 = nn.LayerNorm((dim,))
        self.mlp = nn.SequentialCell(nn.Dense(dim, dim * 4), nn.GELU(), nn.Dense(dim * 4, dim))

    def construct(self, x):
        shortcut = x
        x = self.norm1(x)
        x = shift_tokens(x, self.shift)
        x = shortcut + self.attention(x)
        return x + self.mlp(self.norm2(x))


def test_block(shift):
    block = Block(dim=16, heads=4, shift=shift)
    tokens = Tensor(np.random.randn(2, 8, 16).astype(np.float32))
    out = block(tokens)
    print("shift", shift, "->", out.shape, out.dtype)
    assert out.shape == tokens.shape


if __name__ == "__main__":
    np.random.seed(0)
    for shift in [0, 2]:
        test_block(shift)
    print("done")
