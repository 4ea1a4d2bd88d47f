"""Shrink a failing script."""

import os
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from harness.api.arguments import DEFAULTS, PathLike, public
from harness.disk import write_atomically
from harness.errors import HarnessError
from harness.files.matrix import find_matrix
from harness.plan import Options
from harness.reducing.reduction import Reduced
from harness.scripts import read_script
from harness.trying.subject import Subject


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
    if output is not None:
        _check_output(Path(output), script)
    matrix = find_matrix(options.matrix, Path(read.name))
    subject = Subject(
        read, matrix, options, framework=framework, packages=packages, timeout=timeout
    )
    with closing(subject):
        reduced = subject.reduced(budget)
    if output is not None:
        write_atomically(Path(output), reduced.code)
    return reduced


def _check_output(output: Path, script: PathLike | bytes) -> None:
    """Before the search, whose result would otherwise be lost."""
    if output.exists() and not output.is_file():
        raise HarnessError(f"--output must name a file, and {output} is not one")
    if output.exists() and not isinstance(script, bytes):
        source = os.fstat(0) if os.fspath(script) == "-" else os.stat(script)
        if os.path.samestat(source, output.stat()):
            raise HarnessError(f"{output} is the script itself; choose another --output")
    folder = next(each for each in output.absolute().parents if each.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise HarnessError(f"{output} cannot be written: {folder} is not a writable folder")
