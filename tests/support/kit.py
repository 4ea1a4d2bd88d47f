"""A toy framework whose names change between releases, in the ways that real ones do."""

import zipfile

import toy

MATRIX = """\
frameworks:
  kit:
    python: host
    companions: {toy-plot: toy_plot}
    releases:
      1.0:
      2.0:
"""
INIT = """
import functools, os
from kit import nn, ops
from kit.batch import batch
from kit.ops import total
F = ops

def _alias(**aliases):
    def decorate(function):
        @functools.wraps(function)
        def wrapper(*args, **given):
            return function(*args, **{aliases.get(k, k): v for k, v in given.items()})
        return wrapper
    return decorate

@_alias(dim="axis")
def mean(x, axis=None): return 0
def anything(x, **more): return 0
def to_tensor(x): return Tensor()

class Tensor:
    def __init__(self): self.grad = None
    def item(self, index=0): return 0
"""
NN = """
class Layer:
    def __getattr__(self, name): raise AttributeError(name)
    def load(self, state): pass
class Dense(Layer): pass
"""
BOTH = {
    "batch.py": "def batch(): pass\nSIZE = 1",
    "extra.py": "def late(): pass",
    "patcher.py": "import kit\nkit.Tensor.patched = 1",
    "lazy.py": "def __getattr__(n):\n    if n == 'made': return 1\n    raise AttributeError(n)",
    "needs_more.py": "import not_installed_anywhere",
    "crashes.py": "import os\nos._exit(3)",
    "__main__.py": "raise SystemExit('a program')",
    "_private.py": "import enum\nclass Checker: pass\nclass Mode(enum.Enum): A = 1",
}
OPS = "def total(x, skip=None): return {}\n"
RELEASES = {
    "1.0": {
        "__init__.py": INIT + "    def old(self): pass\n",
        "ops.py": OPS.format(3) + "def resize(x): pass\ndef gone(): pass",
        "nn/__init__.py": NN + "class Drop(Layer):\n    def __init__(self, keep=1): pass",
        "fluid/__init__.py": "from kit.fluid import layers",
        "fluid/layers.py": "def fc(x): pass",
    },
    "2.0": {
        "__init__.py": INIT + "    def tolist(self): pass\n",
        "ops.py": OPS.format("4 if skip else 3") + "def fresh(): pass",
        "nn/__init__.py": NN
        + "class Drop(Layer):\n    def __init__(self, p=0): pass\ndef resize(x): pass",
    },
}


def publish(index):
    for version, files in RELEASES.items():
        path = toy.wheel(index, "kit", version, files["__init__.py"])
        with zipfile.ZipFile(path, "a") as archive:
            for name, text in (BOTH | files).items():
                if name != "__init__.py":
                    archive.writestr(zipfile.ZipInfo(f"kit/{name}"), text)
    toy.wheel(index, "kit", "0.1", "")
    (index / "kit/index.html").unlink()  # its hashes are from before the files were added
    for path in sorted(index.glob("kit/*.whl")):
        toy.list_file(path, "2024-01-01")
