"""Turn users' files into text. They are UTF-8, GBK, or the UTF-16 that PowerShell writes."""

import codecs
from collections.abc import Iterator
from io import BytesIO
from itertools import chain
from typing import BinaryIO

_ENCODINGS = ("utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be")
_BLOCK = 2**16


def decode(raw: bytes, errors: str = "replace", declared: str = "utf-8") -> str:
    """Return a file's text. `declared` is a further encoding, which the file says it is in."""
    return "".join(read_chunks(BytesIO(raw), errors, declared))


def read_chunks(file: BinaryIO, errors: str = "replace", declared: str = "utf-8") -> Iterator[str]:
    """Yield a file's text in pieces, so that a log of any size fits in memory."""
    blocks = _blocks(file)
    for block in blocks:
        # ASCII says nothing about the encoding, and a log's first Chinese may come at its end.
        if block.isascii() and b"\0" not in block:
            yield block.decode()
        else:
            yield from codecs.iterdecode(chain([block], blocks), _encoding(block, declared), errors)


def _blocks(file: BinaryIO) -> Iterator[bytes]:
    while len(block := file.read(_BLOCK)) == _BLOCK:
        yield block + file.readline(_BLOCK)  # half a character would mislead chardet
    yield block


def _encoding(raw: bytes, declared: str) -> str:
    from chardet import detect  # slow to import

    guess = detect(raw, include_encodings=(*_ENCODINGS, declared), no_match_encoding="utf-8")
    # chardet names no encoding for a log that has many colour codes and is not UTF-8.
    return guess["encoding"] or "gb18030"
