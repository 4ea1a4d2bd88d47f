"""Choose the names on which the index is checked against real imports."""

import random
from collections.abc import Callable, Sequence

from harness.execution.launcher import facts
from harness.knowledge.names.history import presence, split_keyword
from harness.knowledge.names.release import IndexedRelease, Presence

_DEEPEST = 7
_TRIES_PER_NAME = 100


def claim(release: IndexedRelease, name: str) -> Presence:
    """Return what the index says of a name, or of a `name(keyword)`."""
    return presence(release, *(split_keyword(name) or (name, None)))


def sample(
    release: IndexedRelease, releases: Sequence[IndexedRelease], count: int, seed: int
) -> list[str]:
    """Choose `count` names, and a fifth as many keywords, of which the index claims to know.

    A quarter are other releases' names that this one is said to lack. Paths are random walks, so
    they pass through aliases, and a fifth start in modules that must be imported first.
    """
    chance = random.Random(f"{seed} {release.version}")

    def name() -> str:
        source = chance.choice([release, chance.choice(releases)])
        late = late_modules[source]
        start = chance.choice(late) if late and chance.random() < 0.2 else None
        packages = source.origin.packages  # the framework's own comes first, and counts most
        return _wander(source, start or chance.choice([packages[0]] * 8 + [*packages]), chance)

    def keyword() -> str | None:
        path = name()
        taken = release.parameters(entry := release.find(path))
        if entry.presence is not Presence.PRESENT or "**" in taken:
            return None  # a call would run it
        known = {word for other in releases for word in other.parameters(other.find(path))}
        words = sorted(filter(str.isidentifier, known))
        return f"{path}({chance.choice([*words, 'axis', 'dim'])})"

    def draw(make: Callable[[], str | None], wanted: int, *states: Presence) -> None:
        total = len(drawn) + wanted
        for _ in range(wanted * _TRIES_PER_NAME):
            if len(drawn) < total and (made := make()) and claim(release, made) in states:
                drawn[made] = None

    late_modules = {r: [m for m in r.table.modules() if facts.LATE in r.node(m)] for r in releases}
    drawn: dict[str, None] = {}
    draw(name, count // 4, Presence.ABSENT)
    draw(name, count - len(drawn), Presence.PRESENT, Presence.ABSENT)
    draw(keyword, count // 5, Presence.PRESENT, Presence.ABSENT)
    return list(drawn)


def _wander(release: IndexedRelease, name: str, chance: random.Random) -> str:
    for _ in range(chance.randint(1, _DEEPEST)):
        entry = release.find(name)
        members = sorted(member for member in release.members(entry) if not member.startswith("__"))
        node = release.node(entry.value)
        inner = [
            m for m in members if release.node(node.get(m, "")).get(facts.KIND) == facts.MODULE
        ]
        if members:
            name += "." + chance.choice(inner if inner and chance.random() < 0.5 else members)
    return name
