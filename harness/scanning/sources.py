"""Find a project's Python files and notebooks, and parse them."""

import ast
import json
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from importlib.util import decode_source
from pathlib import Path

from harness.encoding import decode
from harness.errors import FileError
from harness.scripts.snippet import Snippet
from harness.scripts.syntax import parse

_SUFFIXES = (".py", ".pyw", ".ipynb")
_INSTALLED = {"site-packages", "dist-packages", "node_modules", "__pycache__"}
_MARKS_AN_ENVIRONMENT = {"pyvenv.cfg", "conda-meta"}
_FOREIGN_CELL = re.compile(r"\s*%%(?!(?:time|timeit|capture|prun|writefile +(?:-a +)?\S+\.py)\b)")
_CAPTURED_COMMAND = re.compile(r"^([\w, \t]+=)[ \t]*[!%][a-zA-Z].*", re.MULTILINE)


@dataclass(frozen=True)
class Piece:
    """A file's code, or that of a notebook's cell."""

    tree: ast.Module
    cell: int | None = None
    """Counted from 1, among cells of all kinds."""


def source_files(places: Iterable[Path]) -> list[Path]:
    found: dict[Path, Path] = {}
    for place in places:
        if not place.exists():
            raise FileError(place, None, "does not exist")
        for path in _below(place) if place.is_dir() else [place]:
            found.setdefault(path.resolve(), path)
    return list(found.values())


def _below(root: Path) -> Iterator[Path]:
    def fail(error: OSError) -> None:
        raise FileError(Path(error.filename), None, f"cannot be read: {error.strerror}")

    for parent, folders, names in os.walk(root, onerror=fail):
        if _MARKS_AN_ENVIRONMENT & {*folders, *names} and Path(parent) != root:
            folders.clear()
            continue
        is_environment = "pyvenv.cfg" in names  # made with `python -m venv .`
        unwanted = _INSTALLED | ({"bin", "Scripts"} if is_environment else set())
        folders[:] = sorted(f for f in folders if f not in unwanted and not f.startswith("."))
        wanted = (n for n in sorted(names) if n.lower().endswith(_SUFFIXES) and n[0] != ".")
        yield from filter(Path.is_file, (Path(parent, name) for name in wanted))


def read_pieces(path: Path) -> Iterator[Piece | FileError]:
    """A cell that cannot be parsed does not hide the others."""
    try:
        raw = path.read_bytes()
        if path.suffix.lower() == ".ipynb":
            yield from _notebook(path, raw)
        else:
            yield Piece(parse(decode_source(raw)))
    except OSError as error:
        yield FileError(path, None, f"cannot be read: {error.strerror}")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        yield FileError(path, getattr(error, "lineno", None), _why(error))


def _notebook(path: Path, raw: bytes) -> Iterator[Piece | FileError]:
    try:
        cells = json.loads(decode(raw))["cells"]
        code = {
            number: "".join(cell["source"]).replace("\r\n", "\n")
            for number, cell in enumerate(cells, start=1)
            if cell["cell_type"] == "code"
        }
    except (ValueError, KeyError, TypeError) as error:
        yield FileError(path, getattr(error, "lineno", None), "is not a notebook of format 4")
        return
    for number, source in code.items():
        try:
            if not _FOREIGN_CELL.match(source):
                yield Piece(_parse_cell(source), number)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            yield FileError(path, None, f"cell {number} {_why(error)}")


def _parse_cell(source: str) -> ast.Module:
    """Without its magics and shell commands, but with every line in its place."""
    lines = dict(Snippet.of(_CAPTURED_COMMAND.sub(r"\1 ()", source)).mended().lines)
    return parse("\n".join(lines.get(n, "") for n in range(1, max(lines, default=0) + 1)))


def _why(error: Exception) -> str:
    if isinstance(error, UnicodeError) or "encoding" in str(error):
        return "is not in the encoding that Python would read it in; save it as UTF-8"
    return f"is not valid Python: {getattr(error, 'msg', None) or error}"
