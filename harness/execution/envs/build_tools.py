"""Read which tools a source archive says that it is built with, without running any of it."""

import ast
import configparser
import tarfile
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import tomli

from harness.common.errors import Blocked

_DEFAULT_TOOLS = ("setuptools>=40.8.0",)


def build_requirements(source: Path) -> tuple[str, ...]:
    """Return the tools of `pyproject.toml`, and those that setuptools will go on to ask for."""
    try:
        project = tomli.loads(_top_file(source, "pyproject.toml").decode())
        needs = list(project.get("build-system", {}).get("requires", _DEFAULT_TOOLS))
        if any(need.startswith("setuptools") for need in needs):
            # Older setuptools ask for `wheel` only once the build has begun.
            needs += ["wheel", *_of_setup_py(_top_file(source, "setup.py"))]
            needs += _of_setup_cfg(_top_file(source, "setup.cfg"))
    except (tarfile.TarError, zipfile.BadZipFile, ValueError, configparser.Error) as error:
        raise Blocked(f"cannot tell what builds {source.name}: {error}") from None
    return tuple(dict.fromkeys(needs))


def _top_file(source: Path, wanted: str) -> bytes:
    """Return a file of the archive's one folder, or nothing if there is no such file."""

    def is_wanted(name: str) -> bool:
        return name.partition("/")[2] == wanted

    if source.suffix == ".zip":
        with zipfile.ZipFile(source) as zipped:
            return next(map(zipped.read, filter(is_wanted, zipped.namelist())), b"")
    with tarfile.open(source) as archive:
        files = map(archive.extractfile, filter(is_wanted, archive.getnames()))
        return next((file.read() for file in files if file), b"")


def _of_setup_py(code: bytes) -> Iterator[str]:
    """Yield `setup_requires` where it is written out, and not computed."""
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse(code)):
            if isinstance(node, ast.keyword) and node.arg == "setup_requires":
                with suppress(ValueError):
                    value = ast.literal_eval(node.value)
                    yield from _listed(value if isinstance(value, str) else "\n".join(value or ()))


def _of_setup_cfg(text: bytes) -> list[str]:
    settings = configparser.ConfigParser(interpolation=None, strict=False)
    settings.read_string(text.decode(errors="replace"))
    return _listed(settings.get("options", "setup_requires", fallback=""))


def _listed(text: str) -> list[str]:
    return [line for written in text.splitlines() if (line := written.partition("#")[0].strip())]
