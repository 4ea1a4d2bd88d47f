"""The code of a Jupyter notebook."""

import json
import re
from pathlib import Path

from pydantic import BaseModel, ValidationError

from harness.errors import FileError
from harness.scripts.snippet import Snippet

# Under any other cell magic, the cell is not Python to run.
_FOREIGN_CELL = re.compile(r"\s*(%%(?!time\b|timeit\b|capture\b|prun\b)\w+)")


class _Cell(BaseModel):
    cell_type: str
    source: str | list[str] = ""


class _Notebook(BaseModel):
    cells: list[_Cell]


def is_notebook(text: str) -> bool:
    return text.lstrip().startswith("{") and bool(re.search(r'"(cells|nbformat)"\s*:', text))


def read_notebook(text: str, path: Path) -> tuple[str, list[str]]:
    """The code cells in their order, and notes on what was dropped."""
    pieces, notes = [], []
    for number, cell in enumerate(_cells(text, path), 1):
        source = re.sub(r"\r\n?", "\n", "".join(cell.source))
        if cell.cell_type != "code":
            continue
        if magic := _FOREIGN_CELL.match(source):
            notes.append(f"cell {number}: left out a {magic[1]} cell")
            continue
        snippet = Snippet.of(source).mended()
        if fault := snippet.fault:
            problem = f"cell {number}, line {fault.line}: cannot be read as Python: {fault.cause}"
            raise FileError(path, None, problem)
        notes += [f"cell {number}: left out `{command}`" for _, command in snippet.dropped]
        pieces.append(snippet.code.strip("\n"))
    return "\n\n".join(filter(None, pieces)) + "\n", notes


def _cells(text: str, path: Path) -> list[_Cell]:
    try:
        return _Notebook.model_validate(json.loads(text)).cells
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"not a whole notebook: {error.msg}") from None
    except ValidationError:
        raise FileError(path, None, "not a notebook of format 4, with a list of cells") from None
