"""Find a project's Python files and notebooks, and parse them."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from harness.common.errors import FileError
from harness.project.posts.notebook import code_cells, is_notebook
from harness.project.posts.reading import script_text
from harness.project.posts.snippet import Snippet
from harness.project.source.resolving.model import Piece
from harness.project.source.syntax import parse

_SUFFIXES = (".py", ".pyw", ".ipynb")
_INSTALLED = {"site-packages", "dist-packages", "node_modules", "__pycache__"}
_MARKS_AN_ENVIRONMENT = {"pyvenv.cfg", "conda-meta"}


def source_files(places: Iterable[Path]) -> list[Path]:
    """Return the named files and the sources below the named folders, each file once."""
    files: dict[Path, Path] = {}
    for place in places:
        if not place.exists():
            raise FileError(place, None, "does not exist")
        for path in _below(place) if place.is_dir() else [place]:
            files.setdefault(path.resolve(), path)
    return list(files.values())


def _below(root: Path) -> Iterator[Path]:
    """Yield the sources in a folder, without hidden files and installed packages."""

    def fail(error: OSError) -> None:
        raise FileError.unreadable(Path(error.filename), error)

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
    """Yield a file's code, or why it cannot be read. One bad cell does not hide the others."""
    try:
        text = script_text(path.read_bytes(), path)
        if is_notebook(text, path):
            yield from (_piece(path, cell.python, cell.number) for cell in code_cells(text, path))
        else:
            # Nearly every file parses as it is, and mending would compile each one first.
            whole = Snippet.of(text)
            piece = _piece(path, whole)
            yield piece if isinstance(piece, Piece) else _piece(path, whole.mended())
    except OSError as error:
        yield FileError.unreadable(path, error)
    except FileError as error:
        yield error


def _piece(path: Path, snippet: Snippet, cell: int | None = None) -> Piece | FileError:
    """Parse the code with every line in its place, since findings name their lines."""
    lines = dict(snippet.lines)
    code = "\n".join(lines.get(number, "") for number in range(1, max(lines, default=0) + 1))
    try:
        return Piece(parse(code), cell)
    except (SyntaxError, ValueError) as error:
        problem = f"is not valid Python: {error.args[0]}"
        if cell:
            return FileError(path, None, f"cell {cell} {problem}")
        return FileError(path, getattr(error, "lineno", None), problem)
