"""Hold lines that may be Python, and mend what pasting has done to them."""

import ast
import re
from dataclasses import dataclass, replace
from functools import cached_property

from harness.project.source.syntax import Fault, fault_in, parse

_SPACES = str.maketrans(
    dict.fromkeys("\xa0\u2002\u2003\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u2060\ufeff", "")
)
_PROMPT = re.compile(r"\s*(?:>>>|In \[\d*\]:)(?: |$)")
_MORE = re.compile(r"\s*\.\.\.+:?(?: |$)")
_TIMED = re.compile(r"(\s*)%time(?:it)?\s+(?:-[nr]\s*\d+\s+)*(?=\w)")
_CAPTURED = re.compile(r"(\s*)\w[\w.,\[\]'\" \t]*=[ \t]*(?=!|%[a-zA-Z])")
_COMMAND = re.compile(
    r"(\s*)(?:!(?!=)|%%?[a-zA-Z]|\$ |\?+\w|[\w.]+\?+\s*$|export \w+="
    r"|(?:pip3?|conda|python[\d.]*|cd) +[-\w./~])"
)


@dataclass(frozen=True)
class Snippet:
    lines: tuple[tuple[int, str], ...]
    """The lines, each with its number in the user's file."""
    dropped: tuple[tuple[int, str], ...] = ()
    """The magics and shell commands that mending took out."""

    @classmethod
    def of(cls, text: str, first: int = 1) -> "Snippet":
        return cls(tuple(enumerate(text.removesuffix("\n").split("\n"), first)))

    @cached_property
    def code(self) -> str:
        return "".join(f"{text}\n" for _, text in self.lines)

    @cached_property
    def fault(self) -> Fault | None:
        """Why the lines do not compile, at a line of the user's file. None if they do."""
        if (fault := fault_in(self.code)) is None:
            return None
        number, text = self.lines[min(fault.line, len(self.lines)) - 1]
        # Python counts from the snippet's start where it names a second line.
        cause = re.sub(r" \(detected at line \d+\)| on line \d+", "", fault.cause)
        return Fault(number, f"{cause}: {text.strip()[:80]}")

    @property
    def is_session(self) -> bool:
        """Whether the lines were copied from an interactive prompt."""
        plain = _with_plain_spaces(self)
        return _without_prompts(plain) != plain

    def mended(self) -> "Snippet":
        """Return the snippet with only as many repairs as it needs to compile."""
        snippet = self
        for mend in (_with_plain_spaces, _without_prompts, _dedented, _without_commands):
            if snippet.fault:
                snippet = mend(snippet)
        return snippet


def _with_plain_spaces(snippet: Snippet) -> Snippet:
    return replace(snippet, lines=tuple((n, text.translate(_SPACES)) for n, text in snippet.lines))


def _without_prompts(snippet: Snippet) -> Snippet:
    first = next((text for _, text in snippet.lines if _PROMPT.match(text)), None)
    before = snippet.code.partition(first)[0] if first else ""
    if first is None or '"""' in before or "'''" in before:  # an example in a docstring
        return snippet
    entries: list[tuple[list[tuple[int, str]], list[str]]] = []
    for number, text in snippet.lines:
        if prompt := _PROMPT.match(text):
            entries.append(([(number, text[prompt.end() :])], []))
        elif entries and not entries[-1][1] and (more := _MORE.match(text)):
            entries[-1][0].append((number, text[more.end() :]))
        elif entries and text.strip():
            entries[-1][1].append(text)
    return replace(snippet, lines=tuple(line for entry in entries for line in _echoed(*entry)))


def _echoed(typed: list[tuple[int, str]], output: list[str]) -> list[tuple[int, str]]:
    """Make an expression print the value that the prompt showed, which may be the reported bug."""
    number, text = typed[0]
    if len(typed) > 1 or not output or fault_in(text):
        return typed
    match parse(text).body:
        case [ast.Expr(ast.Call(ast.Name("print")))]:
            return typed
        case [ast.Expr(value)]:
            shown = ast.get_source_segment(text, value)
            shown = f"({shown})" if isinstance(value, ast.Tuple) else shown
            return [(number, f"print(repr({shown}))")]
    return typed


def _dedented(snippet: Snippet) -> Snippet:
    code = [text for _, text in snippet.lines if text.strip() and text.lstrip()[0] != "#"]
    # A selection often starts after the first line's indentation.
    for position, text in enumerate(code[:2]):
        indent = text.removesuffix(text.lstrip())
        lines = tuple((number, line.removeprefix(indent)) for number, line in snippet.lines)
        shifted = replace(snippet, lines=lines)
        if indent and (position == 0 or not shifted.fault):
            return shifted
    return snippet


def _without_commands(snippet: Snippet) -> Snippet:
    """Drop magics and shell commands. A `%` that continues an expression is not one."""
    lines, dropped = dict(snippet.lines), dict(snippet.dropped)
    for number, text in snippet.lines:
        captured = _CAPTURED.match(text)
        if number not in lines or not (command := captured or _COMMAND.match(text)):
            continue
        before = "".join(f"{line}\n" for n, line in lines.items() if n < number)
        if not fault_in(text.strip()) or fault_in(f"{before}{command[1]}pass"):
            continue
        target = captured[0] if captured else ""
        if timed := _TIMED.match(text, len(target)):
            lines[number] = target + timed[1] + text[timed.end() :]
            continue
        dropped[number], last = text.removeprefix(target).strip(), number
        while lines.pop(last, "").endswith("\\"):
            last += 1
        if captured:  # `files = !ls` keeps its name, with no output in it
            lines[number] = f"{target}[]"
        elif command[1]:
            lines[number] = f"{command[1]}pass"
        lines = dict(sorted(lines.items()))
    return Snippet(tuple(lines.items()), tuple(dropped.items()))
