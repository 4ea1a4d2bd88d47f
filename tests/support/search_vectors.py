"""Cases and searches that the command and the page must both answer as listed."""

import json

from checkout import CHECKOUT

from harness.knowledge.matching.index import search_entry, search_index
from harness.project.case import CaseSpec
from harness.verdicts.results.model import CaseInfo

VECTORS = json.loads((CHECKOUT / "tests/knowledge/matching/searches.json").read_bytes())


def info(name, script="", **spec):
    blank = dict.fromkeys(("title", "source", "cause", "fix"), "-")
    fixed = {"framework": name.partition("/")[0], "symptoms": [{"hangs": True}]}
    return CaseInfo(spec=CaseSpec(**(blank | spec | fixed)), broken=script, fixed="", path=name)


INDEX = search_index(
    search_entry(name, info(name, **spec)) for name, spec in VECTORS["cases"].items()
)
