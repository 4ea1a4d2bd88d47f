"""What `repro search`, `show` and `match` say about a case."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from harness.knowledge.matching.fix import Releases, short_diff
from harness.knowledge.matching.match import Match
from harness.project.language import Language, Wording, padded, prose, term, wrapped
from harness.verdicts.results.model import CaseInfo

_LABEL_WIDTH = 13
_LABELS = {
    "matched": Wording("Your text", "你的文本"),
    "kind": Wording("Kind", "类型"),
    "tags": Wording("Tags", "标签"),
    "uses": Wording("Uses", "涉及接口"),
    "symptoms": Wording("Symptoms", "现象"),
    "cause": Wording("Cause", "原因"),
    "fix": Wording("Fix", "修复"),
    "advice": Wording("Advice", "建议"),
    "simulated": Wording("Simulated", "模拟了"),
    "unconfirmed": Wording("Unconfirmed", "未确认"),
    "only": Wording("Only for", "仅适用于"),
    "verified": Wording("Verified on", "修复已验证"),
    "fix_fails": Wording("Fix fails on", "修复无效"),
    "not_needed": Wording("Not needed", "无需修复"),
    "no_workaround": Wording("Affects", "受影响版本"),
    "absent": Wording("Absent on", "未出现"),
    "different": Wording("Other error", "其他错误"),
    "companions": Wording("Run with", "配套版本"),
    "source": Wording("Source", "来源"),
    "path": Wording("Folder", "目录"),
}
_NO_RELEASE = Wording("no release", "暂无版本")
_NO_WORKAROUND = Wording("No workaround.", "没有规避办法。")
_ABSENT_FROM = Wording(
    "The first later release without the error is {release}.",
    "之后第一个没有该错误的版本是 {release}。",
)
_NOT_ABSENT_YET = Wording(
    "No later release is known to be without the error.", "尚未发现没有该错误的更新版本。"
)


@dataclass(frozen=True)
class Summary:
    case: str
    info: CaseInfo

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        spec = self.info.spec
        told = asdict(prose(spec, language))
        return {
            "case": self.case,
            **{key: told[key] for key in ("title", "cause", "fix", "simulated", "unconfirmed")},
            **{key: getattr(spec, key) for key in ("framework", "source", "kind", "tags", "uses")},
            "has_fix": self.info.has_fix,
            "path": self.info.path,
        }

    def as_text(self, language: Language = "en") -> str:
        return f"{self.case}: {prose(self.info.spec, language).title}"


@dataclass(frozen=True)
class Details(Summary):
    releases: tuple[Releases, ...]
    companions: Mapping[str, Mapping[str, str]] = field(
        default_factory=dict, kw_only=True, hash=False
    )
    """By release, the versions of the other packages that the case ran with."""

    def as_json(self, language: Language = "en") -> dict[str, Any]:
        return super().as_json(language) | {
            "diff": "\n".join(short_diff(self.info)),
            "releases": [asdict(on) for on in self.releases],
            "companions": self.companions,
        }

    def as_text(self, language: Language = "en") -> str:
        facts = self._facts(language).items()
        lines = [super().as_text(language)]
        for key, text in ((key, text) for key, text in facts if text):
            lines.append(wrapped(text, f"  {padded(_LABELS[key](language), _LABEL_WIDTH)}"))
        changed = "\n".join(f"  {line}".rstrip() for line in short_diff(self.info))
        return "\n".join(lines) + (f"\n\n{changed}" if changed else "")

    def _facts(self, language: Language) -> dict[str, str | None]:
        spec, reason = self.info.spec, prose(self.info.spec, language).reason
        only = spec.only
        scope = (only.versions, *only.devices, only.cores and f"cores {only.cores}") if only else ()
        return {
            "kind": spec.kind and term("kinds", spec.kind, language),
            "tags": ", ".join(term("tags", tag, language) for tag in spec.tags),
            "uses": ", ".join(spec.uses),
            "symptoms": "; ".join(symptom.label for symptom in spec.symptoms),
            "only": reason and f"{', '.join(filter(None, scope))}: {reason}",
            **self._remedy(language),
            "path": self.info.path,
        }

    def _remedy(self, language: Language) -> dict[str, str | None]:
        told = prose(self.info.spec, language)
        fix: dict[str, str | None]
        if self.info.has_fix:
            fix = {"fix": told.fix}
            versions = {
                "verified": self._versions("verified") or _NO_RELEASE(language),
                "fix_fails": self._versions("fix_fails"),
                "not_needed": self._versions("not_needed"),
            }
        else:
            mended = [f"{on.absent_from} ({on.device})" for on in self.releases if on.absent_from]
            fix = {"fix": no_workaround(", ".join(mended), language), "advice": told.fix}
            versions = {
                "no_workaround": self._versions("no_workaround") or _NO_RELEASE(language),
                "absent": self._versions("not_needed"),
            }
        return {
            "cause": told.cause,
            **fix,
            "simulated": told.simulated,
            "unconfirmed": told.unconfirmed,
            **versions,
            "different": self._versions("different"),
            "companions": self._companions(),
            "source": self.info.spec.source,
        }

    def _companions(self) -> str:
        alike: dict[str, list[str]] = {}
        for release, versions in self.companions.items():
            alike.setdefault(", ".join(map(" ".join, versions.items())), []).append(release)
        return "; ".join(f"{each} ({', '.join(releases)})" for each, releases in alike.items())

    def _versions(self, kind: str) -> str:
        on_devices = [(getattr(on, kind), on.device) for on in self.releases]
        return "; ".join(f"{', '.join(found)} ({device})" for found, device in on_devices if found)


@dataclass(frozen=True)
class Answer(Details, Match):
    def as_json(self, language: Language = "en") -> dict[str, Any]:
        found = {"case": self.case, "score": self.score, "matched": self.lines}
        return found | super().as_json(language)

    def _facts(self, language: Language) -> dict[str, str | None]:
        return {"matched": self.lines, **self._remedy(language)}


def no_workaround(absent_on: str | None, language: Language) -> str:
    outlook = _ABSENT_FROM if absent_on else _NOT_ABSENT_YET
    space = " " if language == "en" else ""
    return _NO_WORKAROUND(language) + space + outlook(language, release=absent_on)
