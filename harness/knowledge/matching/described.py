"""The part of a case that clues and the search index are made from."""

from typing import NamedTuple

from harness.project.case import CaseSpec
from harness.project.corpus import Case
from harness.verdicts.results.model import CaseInfo


class Outline(NamedTuple):
    """A case's description and broken script, which are quicker to read than a CaseInfo."""

    spec: CaseSpec
    broken: str

    @classmethod
    def of(cls, case: Case) -> "Outline":
        return cls(case.spec, case.source_code("broken"))


Described = Outline | CaseInfo
