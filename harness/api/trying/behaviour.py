"""What a script did, without all that differs between two runs of the same thing."""

import re
import sys
from collections.abc import Collection
from dataclasses import dataclass, replace

from harness.api.reducing.failure import gist
from harness.common.privacy import without_secrets
from harness.common.text import printable
from harness.execution.running.ending import failure
from harness.execution.running.job import Observation
from harness.execution.running.quoting import without_source_lines

_NOISE = re.compile(
    r"[IWEF]\d{4} \d\d:\d\d:\d\d"  # glog
    r"|\[(?:DEBUG|INFO|WARNING|ERROR|CRITICAL|EVENT)\] \w+\([^)]*\):"  # with a module and a pid
    r"|\S*-packages/\S+:\d+: \w*Warning:|(?:which|grep): |\s*Warning:$"
)
_VOLATILE = (
    (re.compile(r"\b0x[0-9a-fA-F]{6,}"), "0x..."),
    (re.compile(r"(?:\b\d{4}[-/]\d\d[-/]\d\d[-T ])?\b\d\d:\d\d:\d\d(?:[.,]\d+)*"), "<time>"),
    (re.compile(r"\b\d+(?:\.\d+)? ?(?:[mnuµ]?s|sec(?:ond)?s?|it/s|秒)(?!\w)"), "<duration>"),
)
# The last choice passes over any other path whole. Trying again at each slash would be quadratic.
_FOLDER = re.compile(r"/\S*/repro-\w+/(?=work|home|tmp)|/\S*/(?=(?:site|dist)-packages/)|(/\S*)")
_CRASH_REPORT = re.compile(r"(?m)^-+\n.*Traceback \(most recent call last\):")  # from native code
_SOURCE_PLACE = re.compile(r" *\(at \S+:\d+\)")
_NUMBER = re.compile(r"(?:(?<!\s)\s+)?[-+]?(?:\d[\d.]*(?:e[-+]?\d+)?|nan\b|inf\b)\s*")
_MISSING = re.compile(r"No module named '(\w+)'")


@dataclass(frozen=True)
class Behaviour:
    """Runs behaved alike if these are equal."""

    ending: str
    """`ok`, an exception's type, a signal, `timeout` or an exit code."""
    line: str
    output: tuple[str, ...]

    @classmethod
    def of(cls, seen: Observation, code: str, version: str | None) -> "Behaviour":
        ending = failure(seen) or "ok"
        printed = seen.stdout
        if re.search(r"\b(stderr|logging)\b", code):  # else all that is there is the framework's
            own = seen.stderr.partition("Traceback (most recent call last)")[0]
            printed += without_source_lines(own, code)
        printed = _CRASH_REPORT.split(printed, maxsplit=1)[0] if seen.signal else printed
        # Secrets go first, since one that the patterns below have altered would not be recognised.
        printed = without_secrets(printable(printed))
        lines = (line for line in printed.splitlines() if not _NOISE.match(line[:1000]))
        output = tuple(filter(None, (_steady(each, version) for each in lines)))
        said = seen.raised or next(iter(seen.also_raised[-1:]), None)
        message = printable(gist(without_secrets(said.text))) if said else ""
        line = _SOURCE_PLACE.sub("", message.partition("\n")[0])
        return cls(ending, f"{said.name}: {line}".removesuffix(": ") if said else "", output)

    def unsteady(self, again: "Behaviour") -> set[str]:
        """The forms of the lines that a rerun printed differently."""
        return set(map(_form, {self.line, *self.output} ^ {again.line, *again.output}))

    def without(self, unsteady: Collection[str]) -> "Behaviour":
        def masked(line: str) -> str:
            return _form(line) if _form(line) in unsteady else line

        return replace(self, line=masked(self.line), output=tuple(map(masked, self.output)))


def missing_module(seen: Observation, imported: Collection[str], framework: str) -> str | None:
    """A third party's module that the script itself imports. The framework's are findings."""
    if not seen.raised or seen.raised.name != "ModuleNotFoundError":
        return None
    found = _MISSING.match(seen.raised.text)
    name = found[1] if found else ""
    is_own = name == framework.partition(".")[0] or name in sys.stdlib_module_names
    return name if name in imported and not is_own else None


def _steady(line: str, version: str | None) -> str:
    for pattern, replacement in _VOLATILE:
        line = pattern.sub(replacement, line)
    line = _FOLDER.sub(lambda found: found[1] or ".../", line)
    if version and version.count(".") > 1:  # reports print it, and it would part every release
        line = re.sub(rf"(?<![\d.]){re.escape(version)}(?![\d.])", "<version>", line)
    return line.rstrip()


def _form(line: str) -> str:
    return _NUMBER.sub(" # ", line).strip()
