"""Try a release as `pip install` would give it today, without the matrix's constraints."""

from packaging.requirements import Requirement

from harness.api.temporary import why_broken
from harness.common.errors import BrokenInstall
from harness.common.keys import EnvKey, Target
from harness.execution.envs.environments import Environments
from harness.project.fields import requirement_name
from harness.project.matrix import Matrix
from harness.project.options import Options


def try_plain_install(
    temporary: Environments, env: EnvKey, options: Options
) -> tuple[str | None, str | None]:
    """What is wrong with it, and which of the matrix's constraints is enough to mend that."""
    problem, installed = _attempt(temporary, env, (), options)
    for constraint in (temporary.matrix.build(env).packages or ()) if problem else ():
        name = requirement_name(constraint)
        version = installed.get(name)
        already_met = version and Requirement(constraint).specifier.contains(version)
        if not already_met and _attempt(temporary, env, (constraint,), options)[0] is None:
            got = f"picks {name} {version}" if version else f"lacks {name}"
            return problem, f"it {got}, and works once {constraint} is added"
    return problem, None


def _attempt(
    temporary: Environments, env: EnvKey, packages: tuple[str, ...], options: Options
) -> tuple[str | None, dict[str, str]]:
    matrix = _unconstrained(temporary.matrix, env, packages)
    bare = Environments(matrix, temporary_locks=temporary.locks.temporary, cache=temporary.cache)
    try:
        # Resolved anew even if a lock would fit, since today's packages are the point.
        lock = bare.locks.resolve(bare.locked(Target(env)).recipe.packages)
    except BrokenInstall as error:
        return str(error), {}
    return why_broken(bare, Target(env), options), lock.versions


def _unconstrained(matrix: Matrix, env: EnvKey, packages: tuple[str, ...]) -> Matrix:
    bare = {"packages": packages, "without": (), "as_of": None}
    release = matrix.frameworks[env.framework].releases[str(env.release)].model_copy(update=bare)
    return matrix.with_framework(
        env.framework, releases={env.release: release}, companions={}, as_of=None
    )
