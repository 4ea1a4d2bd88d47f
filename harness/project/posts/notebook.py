"""Read the code of a Jupyter notebook.

IPython's own transformer does not serve here: it moves lines, and it turns the code under `%time`
into a string.
"""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from pydantic import BaseModel, ValidationError

from harness.common.errors import FileError
from harness.project.posts.snippet import Snippet

# Under any other cell magic, the cell is not Python to run.
_FOREIGN_CELL = re.compile(r"\s*(%%(?!time\b|timeit\b|capture\b|prun\b)\w+)")
_WRITES_PYTHON = re.compile(r"\s*%%writefile +(?:-a +)?\S+\.py\b")


class _StoredCell(BaseModel):
    cell_type: str
    source: str | list[str] = ""


class _Notebook(BaseModel):
    cells: list[_StoredCell]


@dataclass(frozen=True)
class CodeCell:
    number: int
    """Counted from 1, among cells of all kinds."""
    magic: str | None
    """The cell magic, such as `%%bash`, that keeps the cell from running as Python."""
    python: Snippet
    """Its Python, without magics and shell commands. `%%writefile a.py` has some too."""


def is_notebook(text: str, path: Path) -> bool:
    looks_like_one = text.lstrip().startswith("{") and re.search(r'"(cells|nbformat)"\s*:', text)
    return path.suffix.lower() == ".ipynb" or bool(looks_like_one)


def code_cells(text: str, path: Path) -> list[CodeCell]:
    """Return the notebook's code cells in their order, also those that do not parse."""
    cells = []
    for number, cell in enumerate(_stored_cells(text, path), 1):
        if cell.cell_type == "code":
            source = re.sub(r"\r\n?", "\n", "".join(cell.source))
            magic = _FOREIGN_CELL.match(source)
            python = "" if magic and not _WRITES_PYTHON.match(source) else source
            cells.append(CodeCell(number, magic[1] if magic else None, Snippet.of(python).mended()))
    return cells


def read_notebook(text: str, path: Path) -> tuple[str, list[str]]:
    """Join the cells into one script. Return it, with notes on what was left out."""
    pieces, notes = [], []
    for cell in code_cells(text, path):
        place = f"cell {cell.number}"
        if cell.magic:
            notes.append(f"{place}: left out a {cell.magic} cell")
            continue
        if fault := cell.python.fault:
            problem = f"{place}, line {fault.line}: cannot be read as Python: {fault.cause}"
            raise FileError(path, None, problem)
        notes += [f"{place}: left out `{command}`" for _, command in cell.python.dropped]
        pieces.append(cell.python.code.strip("\n"))
    return "\n\n".join(filter(None, pieces)) + "\n", notes


def _stored_cells(text: str, path: Path) -> list[_StoredCell]:
    try:
        return _Notebook.model_validate(json.loads(text)).cells
    except json.JSONDecodeError as error:
        raise FileError(path, error.lineno, f"not a whole notebook: {error.msg}") from None
    except RecursionError:
        raise FileError(path, None, "not a notebook: it is nested too deeply") from None
    except ValidationError:
        raise FileError(path, None, "not a notebook of format 4, with a list of cells") from None
