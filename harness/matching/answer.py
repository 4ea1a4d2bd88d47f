"""What `repro match` says about a matching case."""

import textwrap
from dataclasses import asdict, dataclass
from typing import Any

from harness.matching.fix import Releases, short_diff
from harness.matching.matcher import Match
from harness.results.model import CaseInfo
from harness.text import shorten

_LONGEST_QUOTE = 600
_WIDTH = 100
_MARGIN = " " * 15


@dataclass(frozen=True)
class Answer(Match):
    info: CaseInfo
    releases: tuple[Releases, ...]

    def as_json(self) -> dict[str, Any]:
        shown = {"title", "source", "cause", "fix", "simulated", "unconfirmed"}
        return {
            "case": self.case,
            "score": self.score,
            "matched": shorten(self.lines, _LONGEST_QUOTE),
            **self.info.spec.model_dump(include=shown),
            "diff": "\n".join(short_diff(self.info)),
            "releases": [asdict(on) for on in self.releases],
            "path": self.info.path,
        }

    def as_text(self) -> str:
        spec = self.info.spec
        facts = {
            "Your text": shorten(self.lines, _LONGEST_QUOTE),
            "Cause": spec.cause,
            "Fix": spec.fix,
            "Simulated": spec.simulated,
            "Unconfirmed": spec.unconfirmed,
            "Verified on": self._versions("verified") or "no release",
            "Fix fails on": self._versions("fix_fails"),
            "Not needed": self._versions("not_needed"),
            "Other error": self._versions("different"),
            "Source": spec.source,
        }
        lines = [f"{self.case}: {spec.title}"]
        lines += [_labelled(label, text) for label, text in facts.items() if text]
        return "\n".join([*lines, "", *(f"  {line}".rstrip() for line in short_diff(self.info))])

    def _versions(self, kind: str) -> str:
        on_devices = [(getattr(on, kind), on.device) for on in self.releases]
        return "; ".join(f"{', '.join(found)} ({device})" for found, device in on_devices if found)


def _labelled(label: str, text: str) -> str:
    return textwrap.fill(
        " ".join(text.split()),
        _WIDTH,
        initial_indent=f"  {label}".ljust(len(_MARGIN)),
        subsequent_indent=_MARGIN,
        break_long_words=False,
        break_on_hyphens=False,
    )
