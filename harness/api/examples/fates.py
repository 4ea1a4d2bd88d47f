"""Say why an example cannot be judged."""

import ast
import re
from fnmatch import fnmatchcase

from harness.api.examples.collecting import Example
from harness.project.framework import Examples
from harness.project.patterns import any_in
from harness.project.source.names import defined, undefined
from harness.project.source.syntax import fault_in, parse
from harness.verdicts.behaviour.measurement import Fate
from harness.verdicts.behaviour.trace import Trace

_LACKS_NETWORK = re.compile(r"name resolution|Network is unreachable|URLError|Connect(?:ion)?Error")
_NEEDS_DATA = re.compile(r"FileNotFoundError|No such file|/path/to|path_to")
_IS_DENIED = re.compile(r"Permission denied|PermissionError|Read-only file system")


def why_not_run(example: Example, settings: Examples) -> Fate | None:
    """Return the fate of an example whose code alone shows that a run would say nothing."""
    if example.is_watched:
        return None
    if fault_in(example.code):
        return Fate.INCOMPLETE
    if any_in(settings.device_code, example.code):
        return Fate.DEVICE
    if any(fnmatchcase(example.name, name) for name in settings.too_slow):
        return Fate.SLOW
    lacks_names = undefined(example.code) and "*" not in defined(parse(example.code), ast.alias)
    return Fate.INCOMPLETE if lacks_names else None


def why_set_aside(example: Example, old: Trace, new: Trace, settings: Examples) -> Fate | None:
    """Return the fate of an example whose failures say nothing of a change."""
    failures = [trace.failure for trace in (old, new) if trace.failure]
    errors = "\n".join(failure.text for failure in failures)
    if any(failure.kind == "blocked" for failure in failures) or _IS_DENIED.search(errors):
        return Fate.BLOCKED
    if _LACKS_NETWORK.search(errors):
        return Fate.NETWORK
    if not (old.failure and new.failure):
        return None
    if old.failure.kind == new.failure.kind == "hangs":
        return Fate.SLOW
    if "download" in errors.lower():
        return Fate.NETWORK
    if _NEEDS_DATA.search(f"{errors}\n{example.code}"):
        return Fate.DATA
    if any_in(settings.device_notes, example.docstring) or any_in(settings.device_errors, errors):
        return Fate.DEVICE
    return Fate.FAILS


def lacks_numbers(example: Example, old: Trace, new: Trace) -> bool:
    """Tell whether two runs may seem alike only because their numbers were not seen."""
    if example.is_watched and not old.tensors:
        return True
    return any(
        (one.numbers is None) != (other.numbers is None)
        for place in old.steps.keys() & new.steps.keys()
        for one, other in zip(old.steps[place].tensors, new.steps[place].tensors, strict=False)
    )
