"""Give the page what it says of a release besides its cases: its package and its changes."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from contextvars import Context

from packaging.version import Version

from harness.common.errors import HarnessError
from harness.common.keys import EnvKey, Target
from harness.common.memo import memoized, memoizing
from harness.execution.envs.environments import Environments
from harness.knowledge.behaviour.all_spans import all_spans
from harness.knowledge.behaviour.spans import pair_files
from harness.knowledge.compat.pairing import pip_line
from harness.knowledge.names.index import Index
from harness.presentation.page.checkout import Surroundings
from harness.presentation.page.model import Column, PageInstall
from harness.presentation.page.packing import packed
from harness.project.fields import requirement_name
from harness.project.matrix import Matrix


def page_installs(project: Surroundings | None, columns: Iterable[Column]) -> list[PageInstall]:
    """Return how the matrix installs each column's release, if it lists that release."""
    if not project:
        return []
    places = ((EnvKey.parse(column["env"]), column["device"]) for column in columns)
    environments = Environments(project.matrix)
    return [_install(environments, *place) for place in places if project.matrix.offers(place[0])]


def page_behaviour(
    project: Surroundings | None, frameworks: Iterable[str]
) -> tuple[dict[str, str], list[str]]:
    """Return each framework's packed changes in behaviour, and what is wrong with any file."""
    spans, problems = {}, []
    for framework in dict.fromkeys(frameworks):
        try:
            if project and (text := packed_spans(project.matrix, framework)):
                spans[f"behaviour/{framework}"] = text
        except (HarnessError, OSError) as problem:
            problems.append(str(problem))
    return spans, problems


@memoizing()
def packed_spans(matrix: Matrix, framework: str) -> str | None:
    """Return a framework's packed AllSpans, if it has any. That is slow, so it is remembered."""
    if not (pairs := pair_files(matrix, framework)):
        return None
    files = *sorted(pairs.values()), *Index(matrix).files(framework)
    inputs = tuple((file.name, hashlib.sha256(file.read_bytes()).digest()) for file in files)

    def pack() -> str:
        # In a context of its own, the far larger unpacked index is not remembered too.
        return packed(Context().run(all_spans, matrix, framework), level=9)

    return memoized(f"page-behaviour-{framework}", inputs, pack)


def _install(environments: Environments, env: EnvKey, device: str) -> PageInstall:
    matrix = environments.matrix
    build, framework = matrix.build(env, device), matrix.frameworks[env.framework]
    # Companions serve only the cases, and so does a variant of a package that is left out.
    variants = tuple(f"{name}-" for name in build.without or ())
    beside = [
        text
        for text in build.packages or ()
        if (name := requirement_name(text)) not in framework.companions
        and not name.startswith(variants)
    ]
    own = f"{build.distribution}=={env.release}"
    line = pip_line([own, *beside])
    stands_in = device == "cpu" and build.distribution != (framework.distribution or env.framework)
    stands_in &= not Version(env.release or "0").is_devrelease  # nightly builds have their own name
    # A line for pip's own index would install another build, and a private address stays private.
    is_plain = not (build.index or build.wheel or "://" in line) and device in ("cpu", "gpu")
    return {
        "env": str(env),
        "device": device,
        "line": line if is_plain else None,
        "standIn": own if stands_in else None,
        "python": None if build.python == "host" else build.python,
        "asOf": build.as_of.isoformat() if build.as_of else None,
        "libraries": list(build.libraries or ()),
        "locked": _locked_versions(environments, Target(env, device)) if is_plain else {},
    }


def _locked_versions(environments: Environments, target: Target) -> dict[str, str]:
    with suppress(HarnessError):  # a run names what is wrong with the lock
        if lock := environments.locks.find(environments.locked(target).recipe.packages):
            return dict(lock.versions)
    return {}
