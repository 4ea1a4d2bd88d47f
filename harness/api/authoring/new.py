"""`repro new`: start a case from a real run of a failing script."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from harness.api.arguments import DEFAULTS, PathLike, public, unused_folder
from harness.api.authoring.propose import find_failure, is_same_error
from harness.api.authoring.scaffold import PLACEHOLDER, write_case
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

_EMPTY_SCRIPT = f"import {{}}\n\n# {PLACEHOLDER} the fewest lines that show the error\n"


@dataclass(frozen=True)
class Draft:
    """What `new` found when it ran the script. Without a script, only `env` is set."""

    env: EnvKey
    symptom: Symptom | None = None
    lines: str = ""
    """How the script failed."""
    alike: tuple[Case, ...] = ()
    """Cases that already match the failure."""
    is_listed: bool = True
    """Whether the matrix has the release, so the case can be recorded on it."""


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
    parent = folder.absolute().parent.name
    if not (framework or frameworks_of(read.code, matrix)) and parent in matrix.frameworks:
        framework = parent
    experiment = Experiment(read, options, framework, packages, timeout, matrix)
    with closing(experiment):
        target, name = experiment.only_target, experiment.framework
        if script is None:
            experiment.script = replace(read, code=_EMPTY_SCRIPT.format(matrix.module(name)))
            draft = Draft(target.env)
        else:
            if reduce:
                experiment.script = replace(read, code=reduce_experiment(experiment).code)
            draft = _draft(experiment, target, prints, folder)
    write_case(folder, experiment, draft.symptom, title=title, source=source)
    return replace(draft, is_listed=not target.env.release or matrix.offers(target.env))


def _draft(experiment: Experiment, target: Target, prints: str | None, folder: Path) -> Draft:
    """Run the script, propose its symptom, and look for cases that have the same error."""
    roots = [root for root in (*places([], experiment.matrix.path), folder.parent) if root.is_dir()]
    loaded, _ = load_cases(roots, experiment.matrix)
    cases = [case for case in loaded if case.spec.framework == experiment.framework]
    watched = [text for case in cases for text in case.spec.printed_texts]
    observation, symptom = find_failure(experiment, target, prints, watched)
    if symptom is None:
        lacks = f"does not print {prints!r}" if prints else "shows no error"
        raise HarnessError(
            f"the script {lacks} on {target.env}, so nothing was written; `repro try` finds the "
            "releases where it does. Else assert the right result, or name a message with --prints."
        )
    alike = tuple(
        case
        for case in cases
        if any(is_same_error(known, symptom, observation) for known in case.spec.symptoms)
    )
    return Draft(target.env, symptom, observation.error_lines() or "exit 0", alike)
