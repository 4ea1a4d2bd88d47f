"""`repro search` ranks the cases, and the page's search.js gives the same ones."""

import json
import shutil
import subprocess
from dataclasses import asdict
from pathlib import Path

import pytest

import harness
from harness.common import paths
from harness.knowledge.matching.index import search_entry, search_index
from harness.knowledge.matching.search import ranked
from harness.project.case import CaseSpec
from harness.verdicts.results.model import CaseInfo

VECTORS = json.loads(Path(__file__).with_name("searches.json").read_text("utf-8"))
IN_NODE = """
import { readFileSync } from "node:fs";
import { search } from "#search";
const { index, queries } = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(queries.map((query) => search(index, query))));
"""


def info(name, script="", **spec):
    blank = dict.fromkeys(("title", "source", "cause", "fix"), "-")
    fixed = {"framework": name.partition("/")[0], "symptoms": [{"hangs": True}]}
    return CaseInfo(spec=CaseSpec(**(blank | spec | fixed)), broken=script, fixed="", path=name)


INDEX = search_index(search_entry(name, info(name, **it)) for name, it in VECTORS["cases"].items())


@pytest.mark.parametrize("vector", VECTORS["searches"], ids=lambda vector: vector["query"])
def test_vector(vector):
    assert ranked(INDEX, vector["query"]) == vector["cases"]


@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_page_searches_exactly_as_python_does():
    shipped = {case.id: CaseInfo.of(case) for case in harness.cases(paths.SHIPPED / "repros")}
    queries = [vector["query"] for vector in VECTORS["searches"]]
    for spec in (each.spec for each in shipped.values()):
        queries += [spec.zh.title, spec.zh.fix[:4], spec.title[:12], *spec.uses, *spec.seen_as]
    for index in (INDEX, search_index(map(search_entry, shipped, shipped.values()))):
        given = json.dumps({"index": asdict(index), "queries": queries}).encode()
        command = ["node", "--input-type=module", "--eval", IN_NODE]
        found = subprocess.check_output(command, input=given, cwd=paths.SHIPPED)
        assert json.loads(found) == [ranked(index, query) for query in queries]
