"""Build the index of names, and check it against real imports."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

from harness.api.arguments import DEFAULTS, public
from harness.common.errors import HarnessError
from harness.common.keys import EnvKey
from harness.execution.envs.environments import Environments
from harness.execution.executor.runner import ScriptRunner
from harness.knowledge.indexing.build import index_release, probe
from harness.knowledge.indexing.sample import claim, sample
from harness.knowledge.indexing.stale import is_current
from harness.knowledge.names.index import Index
from harness.knowledge.names.release import Presence
from harness.knowledge.names.stored import store_tables
from harness.project.catalog import matrix_for
from harness.project.options import Options
from harness.project.selection import select_envs


@dataclass(frozen=True)
class Tried:
    name: str
    indexed: Presence
    real: Presence
    """Unknown where trying it failed in some other way."""

    @property
    def disagrees(self) -> bool:
        """Whether the index is wrong. A keyword may fail for another reason, a name may not."""
        is_open = self.real is Presence.UNKNOWN and "(" in self.name
        return self.real is not self.indexed and not is_open


@dataclass(frozen=True)
class Indexed:
    env: EnvKey
    walked: bool = False
    """False where the index was up to date."""
    tried: tuple[Tried, ...] = ()
    problem: str | None = None

    @property
    def passed(self) -> bool:
        return not (self.problem or any(tried.disagrees for tried in self.tried))


@public
def index(
    options: Options = DEFAULTS,
    *,
    force: bool = False,
    verify: bool = False,
    count: int = 500,
    seed: int = 0,
) -> list[Indexed]:
    """Walk the releases, all by default, that the index lacks or has out of date.

    `all` includes the listed builds of series that have no release. With `verify`, try a sample
    of `count` names on each, and walk only if `force` says so.
    """
    matrix = matrix_for([], options.matrix)
    envs = select_envs(matrix, options.env or ["all"])
    if "all" in (options.patterns or ["all"]):
        envs += matrix.builds_for_gaps()
    if not envs or not all(env.release for env in envs):
        raise HarnessError("only releases of the matrix can be indexed; name some, or all")

    def attempt(env: EnvKey) -> Indexed:
        walked = False
        try:
            if force or not (verify or is_current(Index(matrix), environments, env)):
                index_release(runner, env)
                walked = True
            elif not verify:
                store_tables(Index(matrix), env.framework)
            tried = _try_sample(runner, env, count, seed) if verify else ()
            return Indexed(env, walked, tuple(tried))
        except HarnessError as error:
            return Indexed(env, walked, problem=str(error))

    with (
        closing(Environments(matrix)) as environments,
        closing(ScriptRunner(environments, options)) as runner,
    ):
        return list(map(attempt, dict.fromkeys(EnvKey(e.framework, e.release) for e in envs)))


def _try_sample(runner: ScriptRunner, env: EnvKey, count: int, seed: int) -> Iterator[Tried]:
    known = Index(runner.matrix)
    if not (release := known.release(env.framework, str(env.release))):
        raise HarnessError(f"it is not indexed; run `repro index {env}`")
    names = sample(release, known.releases(env.framework), count, seed)
    for name, real in probe(runner, env, names).items():
        yield Tried(name, claim(release, name), real)
