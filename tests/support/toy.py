"""A tiny framework with a history of bugs, published as real wheels on a local index."""

import hashlib
import io
import tarfile
import zipfile

FRAMEWORK = """
import os
__version__ = {version!r}
IMPORTED_BY = os.getpid()
HOME_AT_IMPORT = os.path.expanduser("~")
state = {{"device": "unset"}}

def set_device(name):
    state["device"] = "cpu" if os.environ.get("TOY_FALLS_BACK") else name

def add(a, b):
    import gear
    return gear.turn(a + b)

def total(values):
    {total}
"""
BUG = (
    "if isinstance(values, set): raise TypeError('toy cannot total a set')\n    return sum(values)"
)
MENDED = "return sum(values)"
OTHER_BUG = "raise KeyError('unrelated')"

RELEASES = {
    "0.9": MENDED,
    "1.0": BUG,
    "1.1": BUG,
    "1.2": "this does not even compile",
    "1.3": OTHER_BUG,
    "2.0": MENDED,
    "2.0.1": MENDED,
    "2.10": BUG,
    "2.11": MENDED,
    "3.0rc1": MENDED,
}
YANKED = "toy-2.11-"

MATRIX = """\
pass_env: [TOY_*]
frameworks:
  toy:
    python: host
    packages: [gear<2]
    companions: {toy-plot: toy_plot}
    backends:
      cpu: {select: toy.set_device("cpu"), reads_as: cpu}
      gpu: {select: toy.set_device("gpu"), reads_as: gpu}
      ascend: {select: toy.set_device("npu"), reads_as: npu}
    read_device: toy.state["device"]
    health: assert toy.add(1, 2) == 3
    releases:
      1.0:  # the first with the bug
      2.0:
"""
CASE = """\
title: total rejects a set
framework: toy
source: https://example.org/post
cause: It checks the type.
fix: Pass a list.
symptoms:
  - raises: TypeError
    message: cannot total a set
"""
BROKEN = "import toy\nassert toy.total({1, 2}) == 3\n"
FIXED = "import toy\nassert toy.total([1, 2]) == 3\n"


def publish(index):
    for version, total in RELEASES.items():
        source = FRAMEWORK.format(version=version, total=total)
        wheel(index, "toy", version, source, requires=["gear"])
    wheel(index, "gear", "1.0", "def turn(x): return x")
    wheel(index, "gear", "2.0", "def turn(x): raise SystemError('gear 2 is incompatible')")
    wheel(index, "toy-plot", "1.0", "import os\nIMPORTED_BY = os.getpid()")


def wheel(index, name, version, source, requires=(), day="2024-01-01", module=None):
    stem = name.replace("-", "_")
    module, info = module or stem, f"{stem}-{version}.dist-info"
    metadata = [f"Name: {name}", f"Version: {version}", *(f"Requires-Dist: {r}" for r in requires)]
    files = {
        f"{module}/__init__.py": source,
        f"{info}/METADATA": "\n".join(["Metadata-Version: 2.1", *metadata, ""]),
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{file},,\n" for file in (*files, f"{info}/RECORD"))
    folder = index / name
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{stem}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as archive:
        for each, text in files.items():
            archive.writestr(zipfile.ZipInfo(each), text)
    list_file(path, day)
    return path


def sdist(index, name, version, backend, build_requires, day="2024-01-01"):
    """A release without a wheel. `backend` is the source of the module that builds one."""
    system = f"requires = {build_requires!r}\nbuild-backend = 'backend'\nbackend-path = ['.']"
    files = {
        "PKG-INFO": f"Metadata-Version: 2.2\nName: {name}\nVersion: {version}\n",
        "pyproject.toml": f"[build-system]\n{system}\n",
        "backend.py": backend,
    }
    path = index / name / f"{name}-{version}.tar.gz"
    path.parent.mkdir(parents=True, exist_ok=True)
    with tarfile.open(path, "w:gz") as archive:
        for file, text in files.items():
            member = tarfile.TarInfo(f"{name}-{version}/{file}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    list_file(path, day)


def list_file(path, day):
    link = (
        f'<a href="{path.name}#sha256={hashlib.sha256(path.read_bytes()).hexdigest()}"'
        f' data-upload-time="{day}T00:00:00Z"'
        f"{' data-yanked=bad' if path.name.startswith(YANKED) else ''}>{path.name}</a>\n"
    )
    with path.with_name("index.html").open("a") as page:
        page.write(link)
