"""Users' files as text: UTF-8, GBK, or the UTF-16 that PowerShell writes."""

import codecs
from collections.abc import Iterator
from io import BytesIO
from itertools import chain
from typing import BinaryIO

_BLOCK = 2**16  # chardet looks at no more than 200 kB
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be")
# Else colour codes make a log look binary, and rows of numbers look like the other byte order.
_MASK = bytes.maketrans(bytes(range(1, 64)), b"0" * 63)
_MAY_BE_INSIDE_A_CHARACTER = bytes(range(0x30, 0x100))


def decode(raw: bytes) -> str:
    return "".join(read_chunks(BytesIO(raw)))


def read_chunks(file: BinaryIO) -> Iterator[str]:
    """Each block is UTF-8 or GBK by itself, since a log's first Chinese may come at its end."""
    blocks = _blocks(file)
    first = next(blocks, b"")
    if (encoding := _encoding(first)).lower().startswith("utf-16"):
        yield from codecs.iterdecode(chain([first], blocks), encoding, "replace")
        return
    rest = b""
    for block in chain([first], blocks):
        raw = whole = rest + block
        if len(block) == _BLOCK:
            whole = raw.rstrip(_MAY_BE_INSIDE_A_CHARACTER) or raw
        decoder = codecs.getincrementaldecoder(_encoding(whole))("replace")
        yield decoder.decode(whole)
        rest = decoder.getstate()[0] + raw[len(whole) :]
    yield rest.decode(_encoding(rest), "replace")


def _blocks(file: BinaryIO) -> Iterator[bytes]:
    while block := file.read(_BLOCK):
        yield block
        if len(block) < _BLOCK and file.isatty():
            return  # another read would wait for a second Ctrl-D


def _encoding(raw: bytes) -> str:
    from chardet import detect  # slow to import

    found = detect(raw.translate(_MASK), include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    return found["encoding"] or "utf-8"
