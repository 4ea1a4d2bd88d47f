"""Users' files as text: UTF-8, GBK, or the UTF-16 that PowerShell writes."""

_ENCODINGS = ("utf-8", "utf-8-sig", "gb18030", "utf-16", "utf-16-le", "utf-16-be")
# Else colour codes make a log look binary, and rows of numbers look like the other byte order.
_MASK = bytes.maketrans(bytes(range(1, 64)), b"0" * 63)


def decode(raw: bytes) -> str:
    from chardet import detect  # slow to import

    found = detect(raw.translate(_MASK), include_encodings=_ENCODINGS, no_match_encoding="utf-8")
    return raw.decode(found["encoding"] or "utf-8", "replace")
