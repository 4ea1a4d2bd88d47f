"""Group the examples that changed by their cause, and name the function at the root of each."""

import re
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from harness.api.examples.judging import Suspect
from harness.execution.running.volatile import without_numbers
from harness.knowledge.names.missing import NAME_RULES
from harness.project.source.names import package_of
from harness.verdicts.behaviour.change import Effect
from harness.verdicts.behaviour.trace import ExampleFailure

_LOOK_UPS = (".__getattr__", ".__getattribute__")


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
    """Name the call that differs. If that is not public, name what the example documents."""
    if missing := _missing_name(suspect, usual_names):
        return missing
    name, documented = suspect.difference.name or "", suspect.example.name
    owner, _, last = name.rpartition(".")
    if last not in suspect.example.code and not last.startswith("__"):
        return documented  # The error only came through it, on the way from the example's class.
    if name in usual_names:
        # If the call never got into the function, it may be only this alias that broke.
        is_own_fault = suspect.is_about_ending and not _failure(suspect).frames
        return name if is_own_fault else usual_names[name]
    if documented.endswith(f".{last}") or name.endswith(_LOOK_UPS):
        return documented
    if known := _by_last_parts(name, usual_names):
        return known
    if owner in usual_names:  # an inherited method, or an operator
        return f"{usual_names[owner]}.{last}"
    # What is left is private to the framework, the script's own, or another library's.
    is_framework = package_of(name) in map(package_of, islice(usual_names, 1))
    return documented if not name or is_framework or suspect.example.is_watched else name


def _by_last_parts(name: str, usual_names: Mapping[str, str]) -> str | None:
    """Find a public method by its class's name and its own, whatever module it is said to be in."""
    ending = "." + ".".join(name.split(".")[-2:])
    return next((usual for known, usual in usual_names.items() if known.endswith(ending)), None)


def _failure(suspect: Suspect) -> ExampleFailure:
    failure = suspect.old.failure or suspect.new.failure
    assert failure
    return failure


def _missing_name(suspect: Suspect, usual_names: Mapping[str, str]) -> str | None:
    """Return the name that the example itself asked for in vain, if that is how it failed."""
    if not suspect.is_about_ending or any(
        not frame.endswith((*_LOOK_UPS, ".<module>")) for frame in _failure(suspect).frames
    ):
        return None
    for form, pattern, owner_at, name_at in NAME_RULES.messages:
        if form != "keyword" and (match := re.search(pattern, _failure(suspect).text, re.ASCII)):
            name = f"{match[owner_at]}.{match[name_at]}" if owner_at else match[name_at]
            return _by_last_parts(name, usual_names) if form == "member" else name
    return None


def _same_error(suspect: Suspect) -> Hashable | None:
    """Return what all examples share that fail at the same spot of the framework, if they do."""
    if not suspect.is_about_ending:
        return None
    failure = _failure(suspect)
    if not failure.frames or failure.frames[-1].endswith(_LOOK_UPS):
        is_lacking = failure.summary.startswith("AttributeError")
        return (suspect.difference.effect, failure.summary) if is_lacking else None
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
