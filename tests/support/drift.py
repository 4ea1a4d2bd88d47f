"""A toy framework whose signatures change between releases, in the ways that real ones do."""

import zipfile

import toy

MATRIX = """\
frameworks:
  drift:
    python: host
    releases:
      1.0:
      2.0:
      3.0:
"""
INIT = """
from drift import nn, ops
from drift.ops import *
from drift.ops import float32
F = ops
def to_tensor(x): return Tensor()
class Tensor: pass
Tensor.uniform, Tensor.drop = uniform, drop
"""
TOOLS = """
import enum, functools, inspect, os, time
from math import floor

class Dtype: pass
float32 = Dtype()

def _alias(**aliases):
    def decorate(function):
        @functools.wraps(function)
        def wrapper(*args, **given):
            return function(*args, **{aliases.get(k, k): v for k, v in given.items()})
        return wrapper
    return decorate

def _either_order(function):
    @functools.wraps(function)
    def wrapper(*args, **given):
        if len(args) == 2 and isinstance(args[0], int):
            args = args[::-1]
        return function(*args, **given)
    return wrapper

def _native(declared):
    def shim(*args, **given): pass
    shim.__signature__ = inspect.signature(declared)
    return shim
"""
OLD = """
class Kind(enum.Enum): LOD = 7
def uniform(x, low=-1.0, high=1.0): pass
def mean(x, axis=0, *, keep=False): pass
def export(net, form="AIR"): pass
def top(x, axis=0): pass
def undone(x, k=1): pass
def sunk(x, axis=0, out=1): pass
def drop(x, p=0.5, axis=None): pass
def labelled(x, name=None): pass
def renamed(x, y, axis1, axis2): pass
def swap(axis1, axis2): pass
def select(x, axis): pass
def same(a=1, b=(), c="float32", d="valid", e=[], f=1, g=Kind.LOD, h=False, name="a", _i=1): pass
def resolved(form="NCHW", scale=1.0, unbiased=True): pass
def unstable(a=object(), b=time.time(), c=os.getcwd(), d=__file__, e=lambda: 1, f={"a", "b"}): pass
def _private(a=1): pass
"""
NEW = """
class Kind(enum.Enum): DENSE = 7
def uniform(x, low=0, high=1.0): pass
@_alias(input="x", dim="axis")
def mean(x, axis=-1, *, keep=True): pass
def export(net, form): pass
def top(x, axis=None):
    if axis is None: return x
def undone(x, k=UNDONE): pass
@_native
def sunk(x, axis=1, out=None): pass
def drop(x, p=0.5, inplace=False, axis=None): pass
def labelled(x, out=None, name=None): pass
def renamed(input, other, first, second): pass
def swap(axis0, axis1): pass
@_either_order
def select(axis, x): pass
def same(
    a=1.0, b=[], c=float32, d="VALID", e=None, f=(1, 1), g=Kind.DENSE, h=None, name="b", _i=2
): pass
def resolved(form=None, scale=None, unbiased=None):
    if form is None:
        form = "NCHW"
    scale = scale if scale is not None else 1
    if unbiased is not None: return 1
def unstable(a=object(), b=time.time(), c=os.getcwd(), d=__file__, e=lambda: 2, f={"b", "a"}): pass
def _private(a=2): pass
"""
NN = """
__all__ = ["Layer", "Dense"]
class Layer:
    def load(self, state, strict={0}): pass
    @staticmethod
    def make(size, fill={1}): pass
class Dense(Layer):
    def __init__(self, size, bias={0}): pass
def helper(a={1}): pass
"""
RELEASES = {
    "1.0": (OLD, NN.format(True, 0)),
    "2.0": (NEW.replace("UNDONE", "2"), NN.format(False, 1)),
    "3.0": (NEW.replace("UNDONE", "1"), NN.format(False, 1)),
}


def publish(index):
    for version, (ops, nn) in RELEASES.items():
        with zipfile.ZipFile(toy.wheel(index, "drift", version, INIT), "a") as archive:
            archive.writestr(zipfile.ZipInfo("drift/ops.py"), TOOLS + ops)
            archive.writestr(zipfile.ZipInfo("drift/nn.py"), nn)
    (index / "drift/index.html").unlink()  # its hashes are from before the files were added
    for path in sorted(index.glob("drift/*.whl")):
        toy.list_file(path, "2024-01-01")
