"""Split environments among machines, so that few layers are needed on more than one."""

from collections.abc import Iterable, Sequence

from harness.common.keys import EnvKey
from harness.project.matrix import Matrix


def shard(
    matrix: Matrix, envs: Sequence[EnvKey], devices: Iterable[str], number: int, count: int
) -> list[EnvKey]:
    """One of `count` shares, from 1. Only the matrix decides, so every machine agrees.

    A share is a run of neighbouring releases, which have the same Python and much the same
    packages. Those with the same native libraries, the largest layers, stay together if they fit.
    """
    count, devices = min(count, len(envs)), list(devices)
    groups: dict[object, list[EnvKey]] = {}
    for env in envs:
        builds = [matrix.build(env, device) for device in devices] if env.release else []
        libraries = frozenset(name for each in builds for name in each.libraries or ())
        groups.setdefault(libraries or env, []).append(env)
    share, placed = [], 0
    for group in groups.values():
        for block in [group] if len(group) * count <= len(envs) else [[env] for env in group]:
            # By its middle. No block is longer than a share, so no share is left empty.
            if (2 * placed + len(block)) * count // (2 * len(envs)) == number - 1:
                share += block
            placed += len(block)
    return share
