"""Try names for real, each in a child that has imported only the framework or a companion.

It shares no code with the walker, whose work it checks.
"""

from __future__ import annotations

import contextlib
import importlib
import json
import os
import signal
from typing import Any

from harness.execution.launcher.offline import go_offline

_ANSWERS = {10: "present", 11: "absent"}
_PRESENT, _ABSENT = _ANSWERS
_SECONDS = 60
_NO_SUCH_KEYWORD = "no_such_keyword_"


def _find(name: str) -> list[Any]:
    """Return what `a.b.c` gives after `import a`, or `import a.b`, or `import a.b.c`."""
    parts = name.split(".")
    for count in range(1, len(parts) + 1):
        module = ".".join(parts[:count])
        try:
            value = importlib.import_module(module)
        except ModuleNotFoundError as error:
            if error.name != module:
                raise
            break
        try:
            for part in parts[count:]:
                value = getattr(value, part)
        except AttributeError:
            continue
        return [value]
    return []


def _try(name: str) -> int:
    name, _, keyword = name.rstrip(")").partition("(")
    found = _find(name)
    if not found or not keyword:
        return _PRESENT if found else _ABSENT
    try:
        # Python names the first keyword that it rejects, and the second keeps it from running.
        found[0](**{keyword: None, _NO_SUCH_KEYWORD: None})
    except TypeError as error:
        for rejected, answer in ((keyword, _ABSENT), (_NO_SUCH_KEYWORD, _PRESENT)):
            if f"unexpected keyword argument '{rejected}'" in str(error):
                return answer
    return 1


def _in_child(name: str) -> str:
    child = os.fork()
    if child == 0:
        code = 1
        try:
            signal.alarm(_SECONDS)
            code = _try(name)
        finally:
            os._exit(code)
    return _ANSWERS.get(os.waitpid(child, 0)[1] >> 8, "unknown")


def main(settings: dict[str, Any]) -> None:
    go_offline()
    importlib.import_module(settings["modules"][0])
    answers = {}
    for module in settings["modules"]:
        package = module.partition(".")[0]
        names = [name for name in settings["names"] if name.split("(")[0].split(".")[0] == package]
        if names:
            with contextlib.suppress(ImportError):  # each name will show what that means
                importlib.import_module(module)
        answers.update({name: _in_child(name) for name in names})
    with open(settings["output"], "w") as file:
        json.dump(answers, file)
    os._exit(0)
