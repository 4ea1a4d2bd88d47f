"""Compress the page's data, and cut the scripts' output until it fits."""

import base64
import gzip
import json
from collections.abc import Sequence

from pydantic import BaseModel

from harness.present.page.model import Cell
from harness.text import printable, shorten

OUTPUT_BUDGET = 5_000_000
"""Bytes that output may add to one page."""
_MOST_CHARACTERS = 50_000_000  # however well they compress, the browser must unpack them
_LIMITS = (16_000, 4000, 1600, 800, 400, 0)


def packed(data: object) -> str:
    """JSON, gzipped, in base64, so that no text can end the element that holds it."""
    text = json.dumps(data, separators=(",", ":"), default=_fields)
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()


def cut_output(cells: Sequence[Cell]) -> None:
    """In place, and only as far as the budget demands. Cells that are news are cut last."""
    outputs = [
        (script["output"], stream, text, cell["changes"] or cell["conflict"] or cell["drift"])
        for cell in cells
        for script in cell["scripts"]
        for stream, text in script["output"].items()
    ]

    def cut(limit: int, news_limit: int) -> int:
        for output, stream, text, is_news in outputs:
            output[stream] = _shortened(text, news_limit if is_news else limit)
        return sum(len(output[stream]) for output, stream, _, _ in outputs)

    cut(0, 0)
    room = len(packed(cells)) + OUTPUT_BUDGET
    for limits in [(n, _LIMITS[0]) for n in _LIMITS] + [(0, n) for n in _LIMITS[1:]]:
        if cut(*limits) <= _MOST_CHARACTERS and len(packed(cells)) <= room:
            return


def _fields(value: object) -> object:
    # Through JSON, or a default of 60 and a stored 60.0 would give different bytes.
    return json.loads(value.model_dump_json()) if isinstance(value, BaseModel) else vars(value)


def _shortened(text: str, limit: int) -> str:
    kept = shorten(text, limit) if limit else "[... left out of this page ...]"
    return printable(kept).rstrip("\n")
