"""Compress the page's data, and cut the scripts' output until it fits."""

import base64
import gzip
import json
from collections.abc import Mapping, Sequence

from pydantic import BaseModel

from harness.present.page.cells import page_scripts
from harness.results.merge import History

OUTPUT_BUDGET = 5_000_000
"""Bytes that output may add to one page."""
_LIMITS = (16_000, 4000, 1600, 800, 400, 0)


def packed(data: object) -> str:
    """JSON, gzipped, in base64, so that no text can end the element that holds it."""
    text = json.dumps(data, separators=(",", ":"), default=_fields)
    return base64.b64encode(gzip.compress(text.encode(), compresslevel=6, mtime=0)).decode()


def packed_scripts(cases: Mapping[str, Sequence[History]]) -> dict[str, str]:
    """By case, cut only as far as the budget demands. Cells that are news are cut last."""

    def cut(limit: int, news_limit: int) -> dict[str, str]:
        return {
            name: packed([s for each in cells for s in page_scripts(each, limit, news_limit)])
            for name, cells in cases.items()
        }

    bare = cut(0, 0)
    room = sum(map(len, bare.values())) + OUTPUT_BUDGET
    steps = [(n, _LIMITS[0]) for n in _LIMITS] + [(0, n) for n in _LIMITS[1:-1]]
    tries = (cut(*limits) for limits in steps)
    return next((each for each in tries if sum(map(len, each.values())) <= room), bare)


def _fields(value: object) -> object:
    # Through JSON, or a default of 60 and a stored 60.0 would give different bytes.
    return json.loads(value.model_dump_json()) if isinstance(value, BaseModel) else vars(value)
