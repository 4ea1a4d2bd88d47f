"""What makes two failures the same one."""

import re
from dataclasses import dataclass, replace
from itertools import dropwhile, takewhile

from harness.common.text import stable, without_colour
from harness.execution.running.ending import failure
from harness.execution.running.job import Observation

SCRIPT = "script.py"

_TRACEBACK = re.compile(r"^Traceback \(most recent call last\):\n((?:  .*\n)+)", re.MULTILINE)
_FRAME = re.compile(r'^  File "(.*)", line (\d+), in (.*)', re.MULTILINE)
_FURNITURE = re.compile(r"\W*$|\s*(Traceback|File \"|In (user|transformed) code|# |- |.*<--- HERE)")
# What changes when other code is deleted: lines, counters in generated names, and addresses.
_INCIDENTAL = re.compile(r"(?<=line )\d+|(?<=\.py[:(])\d+|(?<=[A-Za-z]_)\d+|(?<=[%@])\d+|\d{12,}")
_VALUE = re.compile(r"-?\d+\.\d*(e[-+]?\d+)?")
_LAST_WORDS = re.compile(
    r"^\d+ +(.+)\n\n-+\nError Message Summary"  # the innermost frame of a native stack
    r"|^ *what\(\): +(.+)|^F\d{4} [^\]]*\] (.+)|^Fatal Python error: (.+)",
    re.MULTILINE,
)


@dataclass(frozen=True)
class Failure:
    ending: str
    """An exception's type, a signal or an exit code."""
    message: str
    """Whole numbers stay: the same words about other shapes tell of another mistake."""
    raiser: str | None
    """The library's function that raised, unless the script's own line did."""

    @classmethod
    def of(cls, seen: Observation) -> "Failure | None":
        if seen.stopped or (ending := failure(seen)) is None:
            return None
        if not seen.raised:
            words = [each[each.lastindex or 0] for each in _LAST_WORDS.finditer(seen.stderr)]
            return cls(ending, gist(words[-1] if words else ""), None)
        file, _, function = (_frames(seen) or [(SCRIPT, 0, "")])[-1]
        installed = re.search(r"(?:-packages|/lib/python[\d.]+)/(?!.*-packages/)(.*)", file)
        raiser = f"{installed[1]}:{function}" if installed and ending != "RecursionError" else None
        return cls(ending, gist(seen.raised.text), raiser)

    def without_values(self) -> "Failure":
        return replace(self, message=_VALUE.sub("#", self.message))

    def without_numbers(self) -> "Failure":
        return replace(self, message=re.sub(r"\s*-?\d[\d.e+-]*\s*", "#", self.message))


def script_lines(seen: Observation) -> list[int]:
    """The script's own lines in the traceback, outermost first."""
    return [line for file, line, _ in _frames(seen) if _is_script(file)]


def _frames(seen: Observation) -> list[tuple[str, int, str]]:
    """Threads, workers and messages print tracebacks too. The script's starts at its top level."""
    for block in reversed(_TRACEBACK.findall(without_colour(seen.stderr)) if seen.raised else []):
        frames = [(file, int(line), function) for file, line, function in _FRAME.findall(block)]
        if frames and _is_script(frames[0][0]) and frames[0][2] == "<module>":
            return frames
    return []


def _is_script(file: str) -> bool:
    return file.rpartition("/")[2] == SCRIPT and "-packages/" not in file


def gist(text: str) -> str:
    """The first paragraph. Below it, frameworks print stacks and graphs of the whole script."""
    lines = (it[:2000] for it in text.rpartition("Error Message Summary:")[2].splitlines())
    rest = dropwhile(_FURNITURE.match, lines)
    paragraph = list(takewhile(lambda line: not _FURNITURE.match(line), rest))
    return _INCIDENTAL.sub("#", "\n".join(stable(line) for line in paragraph[:3]))
