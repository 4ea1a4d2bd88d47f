"""Which environments the values of --env name."""

from collections.abc import Iterable
from fnmatch import fnmatchcase

from harness.errors import HarnessError
from harness.files.fields import folded
from harness.files.matrix import Matrix
from harness.keys import CURRENT, EnvKey


def select_envs(matrix: Matrix, patterns: Iterable[str]) -> list[EnvKey]:
    """The environments that --env values name: per framework, oldest first and `current` last."""
    known, existing = matrix.envs(), [EnvKey(name) for name in matrix.frameworks]
    latest = [EnvKey(name, each.versions[-1]) for name, each in matrix.frameworks.items()]
    groups = {"latest": latest, "reported": [], "all": known, CURRENT: existing}
    chosen = set()
    for typed in patterns:
        pattern = usual_spelling(matrix, typed)
        found = [each for each in known if fnmatchcase(str(each), pattern)]
        found += [each for each in existing if str(each) == pattern]
        if not found and pattern not in groups:
            names = ", ".join(map(str, [*known, *groups]))
            raise HarnessError(f"unknown environment {typed!r}; known environments: {names}")
        chosen.update(found or groups[pattern])
    return sorted(chosen, key=lambda env: (list(matrix.frameworks).index(env.framework), env.order))


def usual_spelling(matrix: Matrix, pattern: str) -> str:
    """`PaddlePaddle-v3.*` as the matrix spells it."""
    framework, _, rest = folded(pattern).rpartition("-")
    try:
        return f"{matrix.framework_name(framework)}-{rest.removeprefix('v')}"
    except HarnessError:
        return folded(pattern)
