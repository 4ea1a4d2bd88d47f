"""What the index of names says of one name, as text."""

from harness.common.messages import Language, translate
from harness.knowledge.names.history import NameChange, NameHistory
from harness.presentation.versions import marked
from harness.presentation.wrapping import aligned

_WITH_ADVICE = (NameChange.IN_ALL, NameChange.NOT_IMPORTED, NameChange.IN_NONE)


def describe(history: NameHistory, language: Language, *, of_error: bool = False) -> str:
    """Say which releases have the name. With `of_error`, add what may have caused an error."""
    name, change, advice = history.name, history.change.value, ""
    if of_error and history.change in _WITH_ADVICE:
        advice = translate(
            f"names.advice.{change}", language, name=name, package=name.split(".")[0]
        )

    def listed(*versions: str) -> str:
        return ", ".join(marked(version, language) for version in versions)

    places = [f"{place.name} ({listed(*place.releases)})" for place in history.elsewhere]
    rows = [
        ("names.present", listed(*history.present)),
        ("names.absent", listed(*history.absent)),
        ("names.unsure", listed(*history.unknown)),
        *(("names.elsewhere", place) for place in places),
        ("names.similar", ", ".join(history.similar)),
        ("case.advice", advice),
        ("case.source", translate("names.source", language)),
    ]
    place = history.elsewhere[0].name if history.elsewhere else None
    # Before a build lies a gap in the index, in which the name may have been added.
    is_after_gap = history.change is NameChange.ADDED and history.release in history.builds
    heading = "names.first-seen" if is_after_gap else f"names.{change}"
    release = history.release and marked(history.release, language)
    title = translate(heading, language, name=name, release=release, place=place)
    return "\n".join([title, *aligned((translate(code, language), text) for code, text in rows)])
