"""Write a new case's folder."""

from pathlib import Path

from harness.disk import write_atomically
from harness.files.case import Symptom
from harness.files.writer import to_yaml
from harness.layout import CASE_FILE

PLACEHOLDER = "TODO"
_PROMPTS = {
    "title": "what goes wrong, in one line",
    "source": "the report's URL",
    "cause": "why it happens",
    "fix": "what to change",
}


def write_case(
    folder: Path,
    framework: str,
    script: str,
    symptom: Symptom | None,
    given: dict[str, object],
) -> None:
    """What is not given is marked, and `repro check` refuses the case until it is filled in."""
    symptom = symptom or Symptom(raises="RuntimeError", message=f"{PLACEHOLDER} words of the error")
    prose = {key: f"{PLACEHOLDER} {prompt}" for key, prompt in _PROMPTS.items()}
    spec: dict[str, object] = {"title": None, "framework": framework, **prose}
    spec |= {"symptoms": [symptom.model_dump(exclude_defaults=True)]}
    text = to_yaml(spec | {key: value for key, value in given.items() if value})
    write_atomically(folder / "broken.py", script)
    write_atomically(folder / "fixed.py", script)
    write_atomically(folder / CASE_FILE, text)


def empty_script(module: str) -> str:
    return f"import {module}\n\n# {PLACEHOLDER} the fewest lines that show the error\n"
