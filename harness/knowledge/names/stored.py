"""Keep the page's tables beside each index file, since they take seconds to work out.

The file has two lines: a digest of what they were made from, and gzipped JSON in base64.
"""

import base64
import gzip
import hashlib
import json
from contextlib import suppress

from harness.common.digest import digest
from harness.common.disk import write_atomically
from harness.knowledge.names.compact import name_tables
from harness.knowledge.names.index import Index

_FORMAT = 1  # raise it whenever compact.py would give other tables
_SUFFIX = ".page"


def stored_tables(index: Index, framework: str) -> str | None:
    """Return the tables, still packed, or None if they are missing or older than the index."""
    with suppress(OSError, ValueError, IndexError):
        stamp, packed = index.files(framework)[-1].with_suffix(_SUFFIX).read_text("ascii").split()
        if stamp == _stamp(index, framework, packed):
            return packed
    return None


def store_tables(index: Index, framework: str) -> None:
    if (files := index.files(framework)) and not stored_tables(index, framework):
        tables = json.dumps(name_tables(index.releases(framework)), separators=(",", ":"))
        packed = base64.b64encode(gzip.compress(tables.encode(), mtime=0)).decode()
        stamp = _stamp(index, framework, packed)
        write_atomically(files[-1].with_suffix(_SUFFIX), f"{stamp}\n{packed}\n")


def _stamp(index: Index, framework: str, packed: str) -> str:
    # A set, since a checkout's index is the same file as that of the package built from it.
    sources = {hashlib.sha256(path.read_bytes()).hexdigest() for path in index.files(framework)}
    return digest(_FORMAT, sorted(sources), packed)
