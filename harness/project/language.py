"""A case's own prose, in English or Chinese."""

from dataclasses import dataclass

from harness.common.messages import Language
from harness.project.case import CaseSpec


@dataclass(frozen=True)
class Prose:
    title: str = ""
    cause: str = ""
    fix: str = ""
    reason: str | None = None
    simulated: str | None = None
    unconfirmed: str | None = None


def prose(spec: CaseSpec, language: Language) -> Prose:
    """Return the case's prose in a language. What the case does not translate stays English."""
    reason = spec.only.reason if spec.only else None
    english = Prose(spec.title, spec.cause, spec.fix, reason, spec.simulated, spec.unconfirmed)
    chinese = vars(spec.zh) if spec.zh and language == "zh" else {}
    return Prose(
        **{key: text and (chinese.get(key) or text) for key, text in vars(english).items()}
    )
