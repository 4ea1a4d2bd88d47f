"""A tiny framework with examples in its docstrings, and a second release that changes much."""

import toy

SOURCE = """
import os, random, signal, socket, time
import cog
__version__ = {version!r}
NEW = {new}
state = {{"mode": "eager", "scale": 1}}
generator = random.Random()

class Tensor:
    def __init__(self, values, dtype="float32"):
        self.values, self.dtype, self.shape = list(values), dtype, (len(values),)
    def ravel(self):
        return self.values
    def __float__(self):
        return cog.turn(self.values[0])

def example(*lines):
    def document(function):
        function.__doc__ = "Examples:\\n" + "".join(f"    >>> {{line}}\\n" for line in lines)
        return function
    return document

@example("x = calc.ones(2)")
def ones(size):
    return Tensor([1.0 * state["scale"]] * size)

@example("calc.set_scale(5)")
def set_scale(scale):
    state["scale"] = scale

@example("x = calc.arange(3)")
def arange(size):
    return Tensor(range(size), "int32" if NEW else "int64")

@example("x = calc.copy(calc.arange(3))")
def copy(x):
    return x

@example("x = calc.arange(2)", "y = calc.strict(x)")
def strict(x):
    assert x.dtype == "int64"

@example("unused = calc.ones(9)", "x = calc.ones(2)", "y = calc.double(x)")
def double(x):
    return Tensor([v * (3 if NEW else 2) for v in x.values])

@example("y = calc.quadruple(calc.ones(2))")
def quadruple(x):
    return double(double(x))

@example("y = calc.rounded(calc.ones(2))")
def rounded(x):
    return Tensor([v + NEW * 1e-7 for v in x.values])

@example("y = calc.head(calc.ones(3))")
def head(x, verbose=NEW):
    return Tensor(x.values[: 1 + NEW])

@example("y = calc.fill(calc.ones(3))")
def fill(x):
    return None if NEW else x

@example("import time", "print(time.time_ns() % 10**9)", "y = calc.timed(calc.ones(1))")
def timed(x):
    return Tensor([7 + NEW])

@example("y = calc.rand(3)")
def rand(size):
    return Tensor([generator.random() + NEW for _ in range(size)])

@example("y = calc.shift(calc.steady_rand(3))")
def shift(x):
    return Tensor([v + NEW for v in x.values])

def steady_rand(size):
    return Tensor([generator.random() for _ in range(size)])

@example("y = calc.clock()")
def clock():
    return Tensor([time.time_ns() % 10**9], "int64")

@example("y = calc.clip(calc.ones(2))")
def clip(x, most=0.5 if NEW else 2.0):
    return Tensor([min(v, most) for v in x.values])

where = (lambda x, out=None, axis=0: 0) if NEW else (lambda x, axis=0, out=None: 0)

@example("calc.load()")
def load():
    if NEW:
        raise ValueError("cannot download")

@example("calc.load_all()")
def load_all():
    load()

@example("calc.mended()")
def mended():
    assert NEW

@example("calc.ones(1)", "calc.crash()")
def crash():
    if cog.CRASHES:
        os.kill(os.getpid(), signal.SIGSEGV)

@example("calc.compiled()")
def compiled():
    assert not (NEW and state["mode"] == "graph"), "cannot compile"

@example("x = float(calc.ones(1))")
def mean():
    pass

@example("calc.fork_only()")
def fork_only():
    assert not NEW or os.getpid() == IMPORTED_BY

@example("calc.always_fails()")
def always_fails():
    raise KeyError(__version__)

@example("calc.read()")
def read():
    open("data.csv")

@example("calc.on_card()")
def on_card():
    raise RuntimeError("no card")

@example("y = calc.ones(size_from_elsewhere)")
def fragment():
    pass

if not NEW:
    @example("calc.gone()")
    def gone():
        pass

IMPORTED_BY = os.getpid()
"""
MATRIX = """\
frameworks:
  calc:
    python: host
    examples:
      seed: calc.generator.seed({seed})
      to_numpy: tensor
      modes: {eager: 'calc.state["mode"] = "eager"', graph: 'calc.state["mode"] = "graph"'}
      mode_code: [compiled]
      device_errors: [no card]
    releases:
      1.0: {packages: [cog<2]}
"""
CHANGES = {
    ("calc.arange", "dtype"): ("int64", "int32", "calc"),
    ("calc.clip", "default"): ("2.0", "0.5", "calc"),
    ("calc.compiled", "raises"): ("runs", "AssertionError: cannot compile", "calc"),
    ("calc.crash", "crashes"): ("runs", "SIGSEGV", "cog"),
    ("calc.double", "value"): ("[2, 2]", "[3, 3]", "calc"),
    ("calc.gone", "raises"): (
        "runs",
        "AttributeError: module 'calc' has no attribute 'gone'",
        "calc",
    ),
    ("calc.fill", "shape"): ("[3]", "None", "calc"),
    ("calc.timed", "value"): ("[7]", "[8]", "calc"),
    ("calc.head", "default"): ("False", "True", "calc"),
    ("calc.head", "shape"): ("[1]", "[2]", "calc"),
    ("calc.load", "raises"): ("runs", "ValueError: cannot download", "calc"),
    ("calc.mended", "mended"): ("AssertionError", "runs", "calc"),
    ("calc.Tensor.__float__", "raises"): ("runs", "TypeError: cog 2 refuses", "cog"),
}
"""What the new releases change, besides `shift`, whose numbers depend on the seed."""


def publish(index, *versions):
    """Publish 1.0, and new releases that all behave alike."""
    toy.wheel(index, "cog", "1.0", "CRASHES = False\ndef turn(x): return x")
    toy.wheel(index, "cog", "2.0", "CRASHES = True\ndef turn(x): raise TypeError('cog 2 refuses')")
    for version in ("1.0", *versions):
        source = SOURCE.format(version=version, new=version != "1.0")
        toy.wheel(index, "calc", version, source, requires=["cog"])


def by_name(changes):
    return {
        (change["name"], change["change"]): (change["before"], change["after"], change["blame"])
        for change in changes
    }
