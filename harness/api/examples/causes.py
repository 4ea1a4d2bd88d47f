"""Group the examples that changed by their cause, and name the function at the root of each."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass

from harness.api.examples.judging import Suspect
from harness.execution.launcher.public import is_private
from harness.execution.running.volatile import without_numbers
from harness.knowledge.names.missing import NAME_RULES
from harness.verdicts.behaviour.change import Effect
from harness.verdicts.behaviour.trace import ExampleFailure


@dataclass(frozen=True)
class Cause:
    name: str
    suspects: tuple[Suspect, ...]
    """The first shows the cause most directly."""
    also: tuple[str, ...] = ()
    """The other functions that change through it."""
    removed: bool = False

    @property
    def witness(self) -> Suspect:
        return self.suspects[0]


def causes(suspects: Sequence[Suspect], usual_names: Mapping[str, str]) -> list[Cause]:
    """Return one cause for each changed function, without those that only pass its change on."""
    named = {id(suspect): _name(suspect, usual_names) for suspect in suspects}
    # The best witness is nearest to its error, is the function's own example, and is short.
    ordered = sorted(
        suspects,
        key=lambda s: (
            len(_failure(s).frames) if s.is_about_ending else 0,
            s.example.name != named[id(s)],
            len(s.example.code),
            named[id(s)],
        ),
    )
    roots: dict[Hashable, str] = {}
    groups: dict[tuple[str, Effect], list[Suspect]] = {}
    for suspect in ordered:
        root = named[id(suspect)]
        if (error := _same_error(suspect)) is not None:
            root = roots.setdefault(error, root)
        groups.setdefault((root, suspect.difference.effect), []).append(suspect)
    for key in list(groups):
        if inner := _passed_on_from(key, groups):
            groups[inner] += groups.pop(key)
    return [
        Cause(
            name,
            tuple(members),
            tuple(sorted({named[id(member)] for member in members} - {name})),
            effect is Effect.RAISES and _missing_name(members[0], usual_names) is not None,
        )
        for (name, effect), members in groups.items()
    ]


def _name(suspect: Suspect, usual_names: Mapping[str, str]) -> str:
    """Name the call that differs. If that is the example's own code, name what it documents."""
    if missing := _missing_name(suspect, usual_names):
        return missing
    name = suspect.difference.name
    if name is None or is_private(name):
        name = suspect.example.name
    # If the call never got into the function, it may be only this alias that broke.
    is_own_fault = suspect.is_about_ending and not _failure(suspect).frames
    return name if is_own_fault else usual_names.get(name, name)


def _failure(suspect: Suspect) -> ExampleFailure:
    failure = suspect.old.failure or suspect.new.failure
    assert failure
    return failure


def _missing_name(suspect: Suspect, usual_names: Mapping[str, str]) -> str | None:
    """Return the name that the example itself asked for in vain, if that is how it failed."""
    if not suspect.is_about_ending or any(
        not frame.endswith((".__getattr__", ".<module>")) for frame in _failure(suspect).frames
    ):
        return None
    for form, pattern, owner_at, name_at in NAME_RULES.messages:
        if form != "keyword" and (match := re.search(pattern, _failure(suspect).text, re.ASCII)):
            name = f"{match[owner_at]}.{match[name_at]}" if owner_at else match[name_at]
            if form != "member":
                return name
            return next((known for known in usual_names if known.endswith(f".{name}")), None)
    return None


def _same_error(suspect: Suspect) -> Hashable | None:
    """Return what all examples share that fail at the same spot of the framework, if they do."""
    if not suspect.is_about_ending:
        return None
    failure = _failure(suspect)
    if not failure.frames or failure.frames[-1].endswith(".__getattr__"):
        return None
    return suspect.difference.effect, without_numbers(failure.summary), failure.frames[-1]


def _passed_on_from(
    key: tuple[str, Effect], groups: Mapping[tuple[str, Effect], Sequence[Suspect]]
) -> tuple[str, Effect] | None:
    """Return another changed function that each of a group's calls goes through, if any."""
    if groups[key][0].is_about_ending:
        return None
    for other, members in groups.items():
        functions = {member.new.function for member in members}
        goes_through = all(
            (functions - {suspect.new.function}) & (suspect.old.called | suspect.new.called)
            for suspect in groups[key]
        )
        if other != key and other[1] is key[1] and goes_through:
            return other
    return None
