"""What the index of names says of one name, as text."""

from harness.common.messages import Language, translate
from harness.knowledge.names.history import NameChange, NameHistory
from harness.presentation.wrapping import aligned

_WITH_ADVICE = (NameChange.IN_ALL, NameChange.NOT_IMPORTED, NameChange.IN_NONE)


def describe(history: NameHistory, language: Language, *, of_error: bool = False) -> str:
    """Say which releases have the name. With `of_error`, add what may have caused an error."""
    name, change, advice = history.name, history.change.value, ""
    if of_error and history.change in _WITH_ADVICE:
        advice = translate(
            f"names.advice.{change}", language, name=name, package=name.split(".")[0]
        )
    places = [f"{place.name} ({', '.join(place.releases)})" for place in history.elsewhere]
    rows = [
        ("names.present", ", ".join(history.present)),
        ("names.absent", ", ".join(history.absent)),
        ("names.unsure", ", ".join(history.unknown)),
        *(("names.elsewhere", place) for place in places),
        ("names.similar", ", ".join(history.similar)),
        ("case.advice", advice),
        ("case.source", translate("names.source", language)),
    ]
    place = history.elsewhere[0].name if history.elsewhere else None
    title = translate(f"names.{change}", language, name=name, release=history.release, place=place)
    return "\n".join([title, *aligned((translate(code, language), text) for code, text in rows)])
