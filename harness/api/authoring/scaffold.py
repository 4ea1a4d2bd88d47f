"""Write a new case's folder."""

from pathlib import Path

from harness.api.trying.subject import Subject
from harness.common.disk import write_atomically
from harness.common.layout import CASE_FILE
from harness.project.case import CaseSpec, Symptom
from harness.project.folder import copy
from harness.project.writer import to_yaml

PLACEHOLDER = "TODO"
_PROMPTS = {
    "title": "what goes wrong, in one line",
    "source": "the report's URL",
    "cause": "why it happens",
    "fix": "what to change",
}


def write_case(
    folder: Path,
    subject: Subject,
    symptom: Symptom | None,
    *,
    with_fix: bool = True,
    **given: object,
) -> None:
    """What is not given is marked, and `repro check` refuses the case until it is filled in."""
    symptom = symptom or Symptom(raises="RuntimeError", message=f"{PLACEHOLDER} words of the error")
    prose = {key: f"{PLACEHOLDER} {prompt}" for key, prompt in _PROMPTS.items()}
    spec: dict[str, object] = {"title": None, "framework": subject.framework, **prose}
    spec |= {"symptoms": [symptom.model_dump(exclude_defaults=True)]}
    timeout = (
        None if subject.timeout == CaseSpec.model_fields["timeout"].default else subject.timeout
    )
    given |= {"needs": subject.needs, "packages": list(subject.packages), "timeout": timeout}
    text = to_yaml(spec | {key: value for key, value in given.items() if value})
    copy(subject.files, folder)
    for name in ("broken.py", "fixed.py") if with_fix else ("broken.py",):
        write_atomically(folder / name, subject.script.code)
    write_atomically(folder / CASE_FILE, text)


def empty_script(module: str) -> str:
    return f"import {module}\n\n# {PLACEHOLDER} the fewest lines that show the error\n"
