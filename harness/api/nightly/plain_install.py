"""Try a release as `pip install` would give it today, without the matrix's constraints."""

from contextlib import closing

from packaging.requirements import Requirement

from harness.api.nightly.night import NightlyRun
from harness.api.temporary import TemporaryEnvironments, why_broken
from harness.common.errors import BrokenInstall, HarnessError
from harness.common.keys import EnvKey, Target
from harness.execution.envs.environments import Environments
from harness.execution.releases.versions import is_final
from harness.project.fields import requirement_name
from harness.project.matrix import Matrix
from harness.project.options import Options
from harness.verdicts.results.nightly_run import PlainInstall


def try_plain_installs(night: NightlyRun, matrix: Matrix) -> None:
    """Try each framework's newest final release. A broken one is news only on its first night."""
    with closing(TemporaryEnvironments()) as temporary:
        for name in night.frameworks:
            versions = matrix.frameworks[name].versions
            env = EnvKey(name, (list(filter(is_final, versions)) or versions)[-1])
            try:
                with temporary.of(matrix) as environments:
                    problem, cause = _diagnose(environments, env, night.options)
            except HarnessError as error:
                night.could_not_run.append(f"a plain install of {env}: {error}")
                continue
            known = set(night.broken_plain_installs)
            is_news = bool(problem) and str(env) not in known
            broken = known | {str(env)} if problem else known - {str(env)}
            night.broken_plain_installs = sorted(broken)
            night.plain_installs.append(
                PlainInstall(env=str(env), problem=problem, cause=cause, is_news=is_news)
            )


def _diagnose(
    temporary: Environments, env: EnvKey, options: Options
) -> tuple[str | None, str | None]:
    """Return what is wrong with the install, and which of the matrix's constraints mends that."""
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
    bare = temporary.for_matrix(_unconstrained(temporary.matrix, env, packages))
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
