"""What changed between two results of a case. Nightly, compare and the report all ask here."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import Enum

from packaging.version import Version

from harness.common.messages import message
from harness.project.records import Outcome
from harness.verdicts.results.model import CellResult, Flaky, NotRun


class Change(str, Enum):
    """A kind of change, the most urgent first. The values are those of the JSON."""

    BROKEN_INSTALL = "install is broken"
    BLOCKED = "blocked"
    CAME_BACK = "came back"
    APPEARED = "appeared"
    FIX_STOPPED = "fix stopped working"
    FAILS_DIFFERENTLY = "fails differently"
    FLAKY = "flaky"
    FIXED_UPSTREAM = "fixed upstream"
    FIX_STARTED = "fix started working"


def changes(before: CellResult | None, after: CellResult, *, first: bool = False) -> list[Change]:
    """Return what changed. That is nothing if either side has no verdict to compare.

    `first` says that the case's history is known, and that the error never reproduced in it.
    """
    if before and before.outcome and after.outcome:
        return outcome_changes(before.outcome, after.outcome, first=first)
    if before and before.status == after.status:
        return []
    if isinstance(after, NotRun) and after.status == "blocked":
        return [Change.BROKEN_INSTALL if after.broken_install else Change.BLOCKED]
    return [Change.FLAKY] if isinstance(after, Flaky) else []


def outcome_changes(old: Outcome, new: Outcome, *, first: bool = False) -> list[Change]:
    kinds = set()
    if new.error == "reproduced" and old.error != "reproduced":
        kinds.add(Change.APPEARED if first else Change.CAME_BACK)
    elif new.error == "absent" and old.error != "absent":
        kinds.add(Change.FIXED_UPSTREAM)
    elif _ending(old) != _ending(new):
        kinds.add(Change.FAILS_DIFFERENTLY)
    if (old.fix, new.fix) == ("holds", "fails"):
        kinds.add(Change.FIX_STOPPED)
    elif new.fix == "holds" and old.fix != "holds":
        kinds.add(Change.FIX_STARTED)
    if old != new and not kinds and new.fix == "fails":
        kinds.add(Change.FAILS_DIFFERENTLY)  # it is fixed.py that fails differently
    return [change for change in Change if change in kinds]


def _ending(outcome: Outcome) -> tuple[str | None, ...]:
    return outcome.error, outcome.symptom, outcome.broken_failure


def never_reproduced(history: Iterable[CellResult], up_to: CellResult) -> bool:
    """Tell whether no result on the device of `up_to`, up to its release, has the error."""
    last = up_to.env
    if last.release and Version(last.release).is_devrelease:
        # 3.0.0.dev builds go on appearing after 3.0.0, and are compared with it.
        last = replace(last, release=Version(last.release).base_version)
    return not any(
        cell.outcome and cell.outcome.error == "reproduced"
        for cell in history
        if cell.device == up_to.device and cell.env.order <= last.order
    )


def differences(
    before: CellResult,
    after: CellResult,
    old_packages: Mapping[str, str],
    new_packages: Mapping[str, str],
) -> list[str]:
    """List what else differs between two results, and so might explain a change."""
    lines = []
    if before.fingerprint and after.fingerprint and before.fingerprint != after.fingerprint:
        lines.append(message("difference.scripts"))
    for name in ("name", "system", "arch", "card", "driver", "toolkit"):
        old, new = getattr(before.host, name), getattr(after.host, name)
        if old and new and old != new:
            code = "difference.host-name" if name == "name" else "difference.host"
            lines.append(message(code, what=name, old=old, new=new))
    if old_packages and new_packages:
        for name in sorted({*old_packages, *new_packages}):
            old, new = old_packages.get(name, "absent"), new_packages.get(name, "absent")
            if old != new:
                lines.append(f"{name}: {old} -> {new}")
    return lines
