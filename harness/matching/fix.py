"""A case's fix: what differs between the variants, and where that is known to work."""

import difflib
import shlex
from collections.abc import Iterable
from dataclasses import dataclass

from harness.files.case import Variant
from harness.results.model import CaseInfo, CellResult, Ran

_CONTEXT_LINES = 3


@dataclass(frozen=True)
class Releases:
    """Versions by what happened on them, on one device. Others were not tested."""

    device: str
    verified: tuple[str, ...]
    fix_fails: tuple[str, ...]
    not_needed: tuple[str, ...]
    different: tuple[str, ...]


def diff(info: CaseInfo) -> list[str]:
    """Every line of both variants, each after "-", "+" or a space."""
    old = [*_surroundings(info.spec.broken), *info.broken.splitlines()]
    new = [*_surroundings(info.spec.fixed), *info.fixed.splitlines()]
    lines = []
    for kind, i, j, k, m in difflib.SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind == "equal":
            lines += [f" {line}" for line in old[i:j]]
        else:
            lines += [*(f"-{line}" for line in old[i:j]), *(f"+{line}" for line in new[k:m])]
    return lines


def short_diff(info: CaseInfo) -> list[str]:
    """The changed lines and their neighbours."""
    lines = diff(info)
    changed = [number for number, line in enumerate(lines) if line[0] != " "]
    near = {n + step for n in changed for step in range(-_CONTEXT_LINES, _CONTEXT_LINES + 1)}
    shown: list[str] = []
    for number, line in enumerate(lines):
        if number in near and (shown or line.strip()):
            shown += [" ...", line] if shown and number - 1 not in near else [line]
    return shown


def releases(cells: Iterable[CellResult]) -> list[Releases]:
    """From one case's cells; of two for the same release and device, the later counts."""
    ran = {cell.key: cell for cell in cells if isinstance(cell, Ran)}
    found: dict[str, tuple[list[str], ...]] = {}
    for cell in sorted(ran.values(), key=lambda each: each.key.target.order):
        verified, fix_fails, not_needed, different = found.setdefault(cell.device, ([], [], [], []))
        reproduced = verified if cell.outcome.verified else fix_fails
        by_error = {"reproduced": reproduced, "absent": not_needed, "different": different}
        version = f" ({cell.version})" if cell.version and not cell.env.release else ""
        by_error[cell.outcome.error].append(cell.env.label + version)
    return [Releases(device, *map(tuple, lists)) for device, lists in found.items()]


def _surroundings(variant: Variant) -> list[str]:
    """As commands, so that a fix which is only a variable or a pin shows in the diff."""
    return [
        *(f"$ export {name}={shlex.quote(value)}" for name, value in variant.env.items()),
        *(f"$ pip install {shlex.quote(each)}" for each in variant.packages),
        *(f"$ pip uninstall {name}" for name in variant.without),
    ]
