"""Shrink a failing script."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from harness.api.arguments import DEFAULTS, PathLike, public
from harness.api.reducing.reduction import Reduced
from harness.api.trying.subject import Subject
from harness.common.disk import write_atomically
from harness.project.matrix import find_matrix
from harness.project.options import Options
from harness.project.posts.reading import read_script


@public
def reduce(
    script: PathLike | bytes,
    options: Options = DEFAULTS,
    *,
    output: PathLike | None = None,
    framework: str | None = None,
    packages: Sequence[str] = (),
    timeout: float = 60,
    budget: float | None = None,
) -> Reduced:
    """Shrink a script while it fails in the same way, and write it to `output` if that is given.

    The end of the budget, or Ctrl-C, gives the best so far, with `stopped` set.
    """
    read = read_script(script)
    matrix = find_matrix(options.matrix, Path(read.name))
    subject = Subject(
        read, matrix, options, framework=framework, packages=packages, timeout=timeout
    )
    with closing(subject):
        if output is not None:
            subject.check_output(Path(output), "--output")
        reduced = subject.reduced(budget)
    if output is not None:
        write_atomically(Path(output), reduced.code)
    return reduced
