"""Say what has changed for a call, and what to do about it."""

from harness.common.messages import Language, translate
from harness.knowledge.names.signature_changes import REQUIRED, MovedParameters
from harness.verdicts.behaviour.change import BehaviourChange, Effect


def change_text(
    change: BehaviourChange | MovedParameters, framework: str, language: Language
) -> str:
    if isinstance(change, MovedParameters):
        before, after = ", ".join(change.before), ", ".join(change.after)
        return translate("scan.moved", language, name=change.name, before=before, after=after)
    if change.change is Effect.DEFAULT:
        form = {REQUIRED: "required", "None": "none"}.get(change.after, "other")
        return translate(f"scan.default.{form}", language, **change.model_dump())
    text = translate(f"scan.example.{change.change.value}", language, **change.model_dump())
    if change.blame != framework:
        text += translate("scan.blame", language, blame=change.blame)
    if change.subject:
        text += " " + subject_text(change.subject, language)
    if change.modes:
        text += " " + translate("behaviour.modes", language, modes=", ".join(change.modes))
    return text


def subject_text(subject: str, language: Language) -> str:
    kind, _, name = subject.partition(" ")
    return translate(f"behaviour.subject.{kind}", language, name=name)


def remedy_text(change: BehaviourChange | MovedParameters, language: Language) -> str:
    if isinstance(change, MovedParameters):
        return translate("scan.remedy.moved", language)
    if change.change is not Effect.DEFAULT:
        return translate("scan.remedy.example", language)
    return translate(
        "scan.remedy.default", language, argument=f"{change.parameter}={change.before}"
    )
