"""`repro scan` lists the calls that a change in behaviour can reach, and no others."""

import ast
import json
import re
import textwrap
from dataclasses import replace

import pytest

import harness
from harness.common.keys import EnvKey
from harness.knowledge.indexing.stale import stale_names
from harness.knowledge.names.index import Index, read_releases
from harness.knowledge.names.signatures import has_signatures
from harness.knowledge.names.table import encode
from harness.knowledge.scanning.behaviour import CallJudge
from harness.knowledge.scanning.result import Problem, Scan, ScanFinding
from harness.presentation.scan import scan_lines
from harness.project.matrix import load_matrix
from harness.project.source.resolving.model import Defined, Piece
from harness.project.source.resolving.uses import UseFinder
from harness.verdicts.behaviour.change import SILENT, BehaviourChange, Effect

# A comment names the defaults that the line relies on, or says `order`.
PROGRAMS = {
    "defaults": """
        from drift import uniform as u
        u(x)  # low
        drift.F.uniform(x, high=2)  # low
        u(x, -1), u(x, low=-1), u, map(u, xs)
        drift.export(net)  # form
        drift.undone(x), drift.same(), drift.resolved(), drift.unstable()
    """,
    "unpacking": """
        drift.uniform(*args), drift.uniform(x, **options), drift.drop(x, *args)
        drift.mean(*args)  # keep
        drift.drop(x, 0.5, 1, *args, **options)  # order
    """,
    "aliases of keywords": """
        drift.mean(x, dim=0, keep=False), drift.sunk(x, dim=0)
        drift.mean(input=x, keep=False)  # axis
        drift.sunk(x)  # axis
    """,
    "methods": """
        t = drift.to_tensor(1)
        t.uniform()  # low
        drift.Tensor.uniform(t)  # low
        t.uniform(-1), drift.Tensor.uniform(t, -1), drift.nn.Layer.make(1, 0)
        class Net(drift.nn.Dense):
            def __init__(self):
                super().__init__(3)  # bias
                self.load(state)  # strict
                self.load(state, True), self.make(1, 0)
    """,
    "order": """
        drift.drop(x, 0.5, 1)  # order
        drift.to_tensor(1).drop(0.5, 1)  # order
        drift.labelled(x, "a name")  # order
        drift.drop(x, 0.5, axis=1), drift.Tensor.drop(x, 0.5)
        drift.renamed(1, 2, 3, 4), drift.swap(0, 1), drift.select(x, 0)
    """,
}


def scan(project, code, *options, status=1):
    (project.root / "a.py").write_text(f"import drift\n{code}")
    return project.repro("scan", "a.py", "--to", "drift-3.0", *options, code=status)


@pytest.mark.parametrize("name", PROGRAMS)
def test_exactly_the_marked_calls_are_found(drifting, name):
    code = textwrap.dedent(PROGRAMS[name])
    lines = enumerate(code.split("\n"), start=2)
    marked = [(n, found[1]) for n, line in lines if (found := re.search(r"# (\S+)$", line))]
    found = json.loads(scan(drifting, code, "--from", "drift-1.0", "--json").stdout)
    assert {each["problem"] for each in found} == {"changed-behaviour"}
    changes = [(each["line"], each["behaviour"]) for each in found]
    assert [(line, change["parameter"] or change["change"]) for line, change in changes] == marked


def test_the_change_and_its_remedy_are_said_in_both_languages(drifting):
    code = "drift.uniform(x), drift.top(x), drift.export(x), drift.drop(x, 0.5, 1)"
    text = scan(drifting, code, "--from", "drift-1.0").stdout
    for said in (
        "the default of low was -1.0, and is now 0.\n    To keep the old value, pass low=-1.0.",
        "is now None. The function then chooses",
        "form had the default 'AIR', and must now be given",
        "meant (x, p, axis), and now mean (x, p, inplace)",
    ):
        assert said in text
    assert (
        "请显式传入 low=-1.0" in scan(drifting, code, "--from", "drift-1.0", "--lang", "zh").stdout
    )
    found = json.loads(scan(drifting, "drift.uniform(x)", "--from", "drift-1.0", "--json").stdout)
    assert [(each["name"], each["fix"]) for each in found] == [
        ("drift.uniform", "To keep the old value, pass low=-1.0.")
    ]


def test_without_another_release_to_start_from_nothing_has_changed(drifting):
    assert "give --from" in scan(drifting, "drift.uniform(x)", status=0).stdout
    assert (
        "--from" not in scan(drifting, "drift.uniform(x)", "--from", "drift-3.0", status=0).output
    )


def as_first_walker(release):
    nodes = release.table.nodes(release.position).items()
    new = (":signature", ":same", ":all")
    kept = {name: {k: v for k, v in node.items() if not k.startswith(new)} for name, node in nodes}
    return replace(release.origin, walker=1), kept


def test_an_earlier_index_passes_the_check_and_its_gap_is_said_until_it_is_rebuilt(drifting):
    path = drifting.root / "names/drift.xz"
    first, *others = read_releases(path)
    kept = [(each.origin, each.table.nodes(each.position)) for each in others]
    path.write_bytes(encode(dict([as_first_walker(first), *kept])))
    done = scan(drifting, "drift.uniform(x)", "--from", "drift-1.0", status=0)
    assert "no defaults for drift-1.0" in done.stderr
    drifting.repro("index", "drift-2.0")  # This only brings the report's part up to date.
    assert not list(stale_names(drifting.environments()))
    assert drifting.repro("index", "drift-1.0").stdout == "drift-1.0: indexed\n"
    assert len(harness.scan("a.py", to="drift-3.0", source="drift-1.0").findings) == 1


@pytest.mark.fast
def test_an_earlier_index_of_the_same_install_does_not_hide_the_shipped_defaults(space):
    space.matrix.write_text("frameworks: {paddle: {releases: [3.3.1]}}")
    shipped = Index(load_matrix(space.matrix)).release("paddle", "3.3.1").origin
    (space.root / "names").mkdir()
    for lock, is_shipped in ((shipped.lock, True), ("another", False)):
        own = replace(shipped, walker=1, lock=lock)
        (space.root / "names/paddle.xz").write_bytes(encode({own: {"paddle": {":kind": "module"}}}))
        used = Index(load_matrix(space.matrix)).release("paddle", "3.3.1")
        assert has_signatures(used) is is_shipped


def measured(name, effect, blame="drift"):
    return BehaviourChange(name=name, change=effect, before="was", after="now", blame=blame)


@pytest.mark.parametrize(
    ("change", "code", "is_listed"),
    [
        (measured("drift.drop", Effect.VALUE), "drift.F.drop(x)", True),
        (measured("drift.drop", Effect.HANGS), "drift.to_tensor(1).drop()", True),
        (measured("drift.ops.floor", Effect.DTYPE), "drift.F.floor(x)", True),
        (measured("drift.nn.Layer.load", Effect.RAISES), "drift.nn.Dense(1, 1).load(x, 1)", True),
        (measured("drift.drop", Effect.VALUE), "drift.drop, drift.swap(1, 2)", False),
        (measured("drift.drop", Effect.MENDED), "drift.drop(x)", False),
        (measured("drift.uniform", Effect.VALUE), "drift.uniform(x, low=-1)", True),
        (
            measured("drift.uniform", Effect.VALUE).model_copy(update={"parameter": "low"}),
            "drift.uniform(x, low=-1)",
            False,
        ),
        (measured("drift.uniform", Effect.VALUE, "numpy"), "drift.uniform(x, low=-1)", True),
        (measured("drift.uniform", Effect.CRASHES), "drift.uniform(x, low=-1)", True),
    ],
)
def test_a_measured_change_reaches_the_calls_of_its_function(drifting, change, code, is_listed):
    first, _, third = Index(load_matrix(drifting.matrix)).releases("drift")
    judge = CallJudge("drift", first, third, [change])
    uses = UseFinder(["drift"], bool, Defined()).find([Piece(ast.parse(f"import drift\n{code}"))])
    assert [found for use in uses for found in judge.changes(use)] == [change] * is_listed


@pytest.mark.parametrize("effect", [e for e in Effect if e not in (Effect.DEFAULT, Effect.MENDED)])
@pytest.mark.parametrize(("language", "example"), [("en", "an example"), ("zh", "示例")])
def test_a_measured_change_is_said_of_the_example_and_names_a_dependency(effect, language, example):
    def said(blame):
        change = measured("drift.drop", effect, blame)
        finding = ScanFinding(
            "a.py", None, 1, "drift.F.drop", Problem.CHANGED_BEHAVIOUR, (), None, change
        )
        result = Scan(EnvKey("drift", "3.0"), EnvKey("drift", "1.0"), (finding,), (), 1, (), True)
        return list(scan_lines(result, language))[1]

    assert example in said("drift")
    assert ("was -> now" in said("drift")) == (effect in SILENT)
    assert "numpy" in said("numpy").removeprefix(said("drift"))


@pytest.mark.parametrize(
    ("first", "listed"), [("paddle.static.InputSpec([1])", False), ("paddle.enable_static()", True)]
)
def test_a_change_of_the_static_graph_is_listed_only_for_code_that_uses_one(
    tmp_path, first, listed
):
    (tmp_path / "app.py").write_text(
        f"import paddle\n{first}\npaddle.optimizer.SGD().minimize(x)\n"
    )
    scan = harness.scan(tmp_path, source="paddle-2.6.2", to="paddle-3.0.0")
    assert any(finding.behaviour for finding in scan.findings) == listed


@pytest.mark.parametrize(("call", "listed"), [("shape(x)", True), ("vsplit(x, 2)", False)])
def test_shipped_changes_reach_the_calls_that_they_can_affect(tmp_path, call, listed):
    """`shape` has only a static example, and `vsplit`'s fails for a keyword alone."""
    (tmp_path / "app.py").write_text(f"import paddle\npaddle.{call}\n")
    scan = harness.scan(tmp_path, source="paddle-2.6.2", to="paddle-3.0.0")
    assert any(finding.behaviour for finding in scan.findings) == listed
