"""Tell the source code that a message quotes from the message itself."""

import linecache
import re

_FRAME = re.compile(r'[\s|]*File ".*", line \d+')
_WARNING = re.compile(r"(\S.*?):(\d+): \w*Warning: ")
_PLACE = re.compile(r"\.py\W{1,3}\d|[Ii]n file \S+")


def without_source_lines(text: str, source_code: str) -> str:
    """Blank the lines of code that tracebacks, warnings and compilers quote, and no others."""
    script = [line.strip() for line in source_code.splitlines()]
    own, lines = set(script), text.split("\n")
    frame_indent, after_place, warned_at = None, False, set()
    for number, line in enumerate(lines):
        start, spaced = line[:1000], line[:1000].expandtabs()
        indent = len(spaced) - len(spaced.lstrip(" |"))
        if _FRAME.match(start):
            frame_indent, after_place = indent, False
        elif (
            (frame_indent is not None and indent > frame_indent)
            or (after_place and line.strip() in own)
            or line in warned_at
        ):
            lines[number] = ""
            warned_at.discard(line)
        elif warning := _WARNING.match(start):
            # Python prints the line after the message, which can itself take several.
            path, at = warning[1], int(warning[2])
            quoted = (linecache.getline(path.replace("\0", ""), at).strip(), *script[at - 1 : at])
            frame_indent, after_place, warned_at = None, False, {f"  {code}" for code in quoted}
        else:
            frame_indent, after_place = None, bool(_PLACE.search(start))
    return "\n".join(lines)
