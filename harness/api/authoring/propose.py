"""Propose a symptom from how a script really failed."""

import re
from collections.abc import Sequence
from contextlib import closing

from harness.api.authoring.script_checks import is_loose
from harness.api.experiment import Experiment
from harness.api.trying.behaviour import missing_module
from harness.common.errors import HarnessError
from harness.common.keys import Target
from harness.execution.executor.runner import ScriptRunner
from harness.execution.running.job import Observation
from harness.execution.running.quoting import without_source_lines
from harness.execution.running.volatile import stable_parts
from harness.project.case import Symptom
from harness.project.source.names import imports
from harness.verdicts.judging.verdict import find_symptom

_ENOUGH_WORDS = 4
_MOST_WORDS = 14


def find_failure(
    experiment: Experiment, target: Target, prints: str | None = None, watch_for: Sequence[str] = ()
) -> tuple[Observation, Symptom | None]:
    """Run the script once, and return how it ended with the symptom that this suggests."""
    experiment.environments.prepare([target])
    with closing(ScriptRunner(experiment.environments, experiment.options)) as runner:
        run = runner.observe(target, experiment.job((*watch_for, *filter(None, [prints]))))
    if denied := experiment.withheld_from(run):
        raise denied
    code, module = experiment.script.code, experiment.matrix.module(experiment.framework)
    if prints:
        return run, Symptom(prints=prints) if prints in run.printed else None
    if missing := missing_module(run, imports(code), module):
        raise HarnessError(
            f"{target.env} lacks {missing}, which is not the bug; add it with --with"
        )
    select = experiment.matrix.frameworks[experiment.framework].backends[target.device].select
    return run, propose_symptom(run, code, select)


def propose_symptom(run: Observation, source_code: str, own_setup: str = "") -> Symptom | None:
    """Return a symptom for what went wrong, if anything did, apart from our `own_setup`."""
    if run.raised and run.raised.name != "SystemExit":
        return Symptom(raises=run.raised.name, message=_stable_phrase(run.raised.text))
    if run.signal:
        return Symptom(signal=run.signal)
    for raised in run.also_raised[-1:] if not run.raised else ():
        return Symptom(raises=raised.name, message=_stable_phrase(raised.text))
    if run.stopped == "timeout":
        return Symptom(hangs=True)
    ours = re.findall(r"\b[a-z]+_[a-z_]+", own_setup)
    output = without_source_lines(f"{run.stdout}\n{run.stderr}", source_code).splitlines()
    output = [line for line in output if not any(word in line for word in ours)]
    errors = [line for line in output if re.search(r"(?i)error|fail|错误|失败", line)]
    warnings = [line.partition("Warning: ")[2] for line in output if "Warning: " in line]
    logged = [
        line.rpartition("] ")[2] for line in output if re.search(r"(?i)warn|^W\d{4} |警告", line)
    ]
    candidates = errors, warnings, logged, reversed(output) if run.exit_code else ()
    phrase = next(filter(None, (_stable_phrase("\n".join(lines)) for lines in candidates)), None)
    return Symptom(prints=phrase) if phrase else None


def is_same_error(known: Symptom, proposed: Symptom, run: Observation) -> bool:
    """Tell whether a case's symptom shows in the failure that `proposed` was made from."""
    found = find_symptom([known], run)
    if not found or known.label in ("raises AssertionError", "hangs"):
        return False
    if not known.prints:
        return True
    # A warning on the way, such as one at every import, is not the failure.
    if proposed.prints:
        return proposed.prints in found.lines
    return known.prints in run.error_lines()


def _stable_phrase(text: str) -> str | None:
    """Return the first run of words that says something and would be the same on another day."""
    phrases = [
        piece
        for part in stable_parts(text)
        if (piece := " ".join(part.split(" ")[:_MOST_WORDS]).strip(" \t.,:;=(){}"))
        and not is_loose(Symptom(prints=piece))
    ]
    wordy = (phrase for phrase in phrases if len(phrase.split()) >= _ENOUGH_WORDS)
    return next(wordy, None) or max(phrases, key=len, default=None)
