"""`repro new`: start a case from a real run of a failing script."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from harness.api.arguments import (
    DEFAULTS,
    PathLike,
    public,
    unused_folder,
)
from harness.api.authoring.propose import find_failure, is_same_error
from harness.api.authoring.scaffold import empty_script, write_case
from harness.api.experiment import Experiment
from harness.api.reducing.reduce import reduce_experiment
from harness.common.errors import HarnessError
from harness.common.keys import EnvKey, Target
from harness.project.case import Symptom
from harness.project.catalog import matrix_for, places
from harness.project.corpus import Case, load_cases
from harness.project.options import Options
from harness.project.posts.reading import Script, read_script
from harness.project.source.names import frameworks_of


@dataclass(frozen=True)
class Draft:
    env: EnvKey
    symptom: Symptom | None = None
    lines: str = ""
    """How the script failed."""
    alike: tuple[Case, ...] = ()
    """Cases that already match the failure."""
    is_listed: bool = True
    """The matrix has the release, so the case can be recorded on it."""


@public
def new(
    path: PathLike,
    options: Options = DEFAULTS,
    *,
    script: PathLike | bytes | None = None,
    framework: str | None = None,
    packages: Sequence[str] = (),
    prints: str | None = None,
    reduce: bool = False,
    title: str | None = None,
    source: str | None = None,
    timeout: float = 60,
) -> Draft:
    """Start a case in a new folder, with a symptom proposed from a real run of the script.

    `prints` is the symptom where only a message shows it. `reduce` shrinks the script first.
    """
    folder = unused_folder(Path(path), "name")
    matrix = matrix_for([folder], options.matrix)
    if script is None and (reduce or prints):
        raise HarnessError("--reduce and --prints need a --script")
    read = Script(str(folder), "") if script is None else read_script(script)
    if (
        not (framework or frameworks_of(read.code, matrix))
        and folder.absolute().parent.name in matrix.frameworks
    ):
        framework = folder.absolute().parent.name
    experiment = Experiment(read, options, framework, packages, timeout, matrix)
    with closing(experiment):
        target, name = experiment.only_target, experiment.framework
        if script is None:
            experiment.script, draft = (
                replace(read, code=empty_script(matrix.module(name))),
                Draft(target.env),
            )
        else:
            if reduce:
                experiment.script = replace(read, code=reduce_experiment(experiment).code)
            draft = _draft(experiment, target, prints, folder)
    write_case(folder, experiment, draft.symptom, title=title, source=source)
    return replace(draft, is_listed=not target.env.release or matrix.offers(target.env))


def _draft(experiment: Experiment, target: Target, prints: str | None, folder: Path) -> Draft:
    roots = [root for root in (*places([], experiment.matrix.path), folder.parent) if root.is_dir()]
    cases = [
        c
        for c in load_cases(roots, experiment.matrix)[0]
        if c.spec.framework == experiment.framework
    ]
    watched = [text for case in cases for text in case.spec.printed_texts]
    seen, symptom = find_failure(experiment, target, prints, watched)
    if symptom is None:
        lacks = f"does not print {prints!r}" if prints else "shows no error"
        raise HarnessError(
            f"the script {lacks} on {target.env}, so nothing was written; `repro try` finds the "
            "releases where it does. Else assert the right result, or name a message with --prints."
        )
    alike = tuple(
        case
        for case in cases
        if any(is_same_error(known, symptom, seen) for known in case.spec.symptoms)
    )
    return Draft(target.env, symptom, seen.error_lines() or "exit 0", alike)
