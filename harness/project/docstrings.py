"""Take the code of the examples out of a docstring."""

import re
import textwrap
from itertools import takewhile

from harness.project.source.syntax import does_something, fault_in

_DIRECTIVE = re.compile(r"^( *)\.\. code-block:: *(\w*).*\n", re.MULTILINE)
_PROMPT = re.compile(r" *(>>>|\.\.\.)(?: (.*)|)")
_OPTION = re.compile(r" *:\w+:")


def code_blocks(docstring: str) -> list[str]:
    """Return the code of each example, without its prompts and its expected output.

    Each `code-block` of Python is an example. So are all the prompts outside those, together.
    """
    first, *rest = _DIRECTIVE.split(docstring.expandtabs(4))
    outside, blocks = first.splitlines(), []
    for indent, language, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        lines = text.splitlines()
        # Authors often forget to indent a block, so only a line further left ends it.
        inside = _indented(lines, len(indent))
        if language in ("python", "pycon"):
            blocks.append(_typed(inside) or _plain(inside, len(indent)))
            lines = lines[len(inside) :]
        outside += ["", *lines]
    return [code for code in (_typed(outside), *blocks) if _may_be_example(code)]


def _typed(lines: list[str]) -> str:
    """Return what follows the prompts. Three dots after a line of output are output too.

    A statement that is shown to raise is left out, so that the rest of the example can run.
    """
    code, follows_code, start = list[str](), False, 0
    for line in lines:
        prompt = _PROMPT.fullmatch(line.rstrip())
        is_code = bool(prompt and (prompt[1] == ">>>" or follows_code))
        if prompt and is_code:
            start = len(code) if prompt[1] == ">>>" else start
            code.append(f"{prompt[2] or ''}\n")
        elif follows_code and line.strip().startswith("Traceback (most"):
            del code[start:]
        follows_code = is_code or (follows_code and not line.strip())
    return textwrap.dedent("".join(code))


def _plain(lines: list[str], indent: int) -> str:
    """Return a block that has no prompts, up to the first line that is further left than it."""
    lines = [line for line in lines if not _OPTION.match(line)]
    first = next((line for line in lines if line.strip()), "")
    depth = min(len(first) - len(first.lstrip()), indent + 1)
    return textwrap.dedent("\n".join(_indented(lines, depth))).strip("\n") + "\n"


def _indented(lines: list[str], depth: int) -> list[str]:
    """Return the lines up to the first that has text within its first `depth` columns."""
    return list(takewhile(lambda line: not line[:depth].strip(), lines))


def _may_be_example(code: str) -> bool:
    """Leave out formulas and comments. Code with a mistake stays, so that it is counted."""
    return "(" in code and (fault_in(code) is not None or does_something(code))
