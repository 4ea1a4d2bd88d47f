"""What a cell is compared with."""

from collections.abc import Sequence
from dataclasses import dataclass

from packaging.version import Version

from harness.common.keys import Target
from harness.common.messages import message
from harness.execution.releases.versions import is_unreleased
from harness.project.records import Outcome, Record


@dataclass(frozen=True)
class Expectation:
    outcome: Outcome | None
    basis: str
    """Where the outcome comes from, for messages."""
    device: str | None = None
    """The device that the outcome was recorded on, where that is not the cell's."""

    def is_met_by(self, outcome: Outcome) -> bool:
        return outcome == self.outcome if self.outcome else outcome.confirmed


NOTHING_RECORDED = Expectation(None, message("basis.no-record"))


def nearest_record(
    records: Sequence[Record], target: Target, version: str, arch: str
) -> Record | None:
    """Choose the cell's own record, else the nearest earlier one on its device or the CPU."""

    def is_comparable(record: Record) -> bool:
        if record.env == target.env:
            return True
        earlier = is_unreleased(version) or Version(record.version) <= Version(version)
        return earlier and record.env.release is not None

    def closeness(record: Record) -> tuple[bool, Version, bool, bool, bool]:
        python = record.env.python == target.env.python, record.env.python is None
        return record.env == target.env, Version(record.version), *python, record.arch == arch

    for device in (target.device, "cpu"):
        candidates = [
            record for record in records if record.device == device and is_comparable(record)
        ]
        if candidates:
            return max(candidates, key=closeness)
    return None


def expect(record: Record | None, target: Target, arch: str) -> Expectation:
    if record is None:
        return NOTHING_RECORDED
    other = message("basis.other-record", env=record.env, device=record.device, arch=record.arch)
    basis = message("basis.own-record") if record.place == (target, arch) else other
    return Expectation(
        record.outcome, basis, record.device if record.device != target.device else None
    )
