import base64
import gzip
import json

import pytest
from report_samples import cell, embedded, run

from harness.common import paths
from harness.knowledge.behaviour.stored import StoredChange, StoredPair, write_pair
from harness.presentation.page import releases
from harness.presentation.page.checkout import Surroundings
from harness.presentation.page.document import render
from harness.presentation.page.releases import packed_spans
from harness.project.matrix import load_matrix
from harness.verdicts.results.merge import merge


def page(folder, *cells):
    (folder / "matrix.yaml").write_text("extends: shipped\n")
    project = Surroundings(load_matrix(folder / "matrix.yaml"), folder / "reports")
    return render(merge([run(1, *cells)]), project=project)


def test_a_release_has_a_line_only_if_pips_own_index_has_its_build(tmp_path):
    cells = [cell(env, device=device) for env, device in [
        ("paddle-2.3.0", "cpu"), ("paddle-2.3.0", "gpu"),
        ("paddle-2.6.2", "gpu"), ("paddle-3.0.0", "gpu"),
        ("paddle-3.0.0", "ascend"), ("paddle-2.6.1", "cpu"), ("paddle-current", "cpu"),
    ]]  # fmt: skip
    installs = embedded(page(tmp_path, *cells))["installs"]
    assert {(one["env"], one["device"]): one["line"] for one in installs} == {
        ("paddle-2.3.0", "cpu"): "pip install paddlepaddle-gpu==2.3.0 setuptools protobuf==3.20.1",
        ("paddle-2.3.0", "gpu"): "pip install paddlepaddle-gpu==2.3.0 setuptools protobuf==3.20.1",
        ("paddle-2.6.2", "gpu"): "pip install paddlepaddle-gpu==2.6.2 setuptools",
        ("paddle-3.0.0", "gpu"): None,
        ("paddle-3.0.0", "ascend"): None,
    }


def test_a_line_has_none_of_the_harnesss_own_stand_ins(tmp_path):
    cells = [cell(env, case="mindspore/a") for env in ("mindspore-1.9.0", "mindspore-2.10.0")]
    installs = embedded(page(tmp_path, *cells))["installs"]
    assert [(one["line"], one["standIn"]) for one in installs] == [
        ('pip install mindspore-gpu==1.9.0 "numpy<2"', "mindspore-gpu==1.9.0"),
        ('pip install mindspore==2.10.0 "numpy<2"', None),
    ]


@pytest.mark.parametrize("name", ["behaviour/paddle/2.6.2_3.0.0.json", "behaviour/paddle/a_b.json"])
def test_a_damaged_measurement_is_named_and_costs_only_the_changes(tmp_path, name):
    (tmp_path / name).parent.mkdir(parents=True)
    (tmp_path / name).write_text("{")
    text = page(tmp_path, cell())
    (problem,) = embedded(text)["problems"]
    assert name in problem
    assert 'id="behaviour/paddle"' not in text
    assert embedded(text)["toolkits"]


def unpacked(text):
    return json.loads(gzip.decompress(base64.b64decode(text)))


def measure(matrix, number, before, after):
    change = StoredChange(name="toy.f", change="value", before=before, after=after, blame="toy")
    pair = StoredPair(before=f"toy-{number}.0", after=f"toy-{number + 1}.0", changes=[change])
    write_pair(matrix.path.parent, pair)


def sides(matrix, span):
    known = unpacked(packed_spans(matrix, "toy"))
    changes = (known["changes"][number] for number in known["spans"][span]["changes"])
    return [(change["before"], change["after"]) for change in changes]


@pytest.fixture
def matrix(tmp_path, monkeypatch):
    monkeypatch.setenv("REPRO_CACHE", str(tmp_path / "cache"))
    (tmp_path / "matrix.yaml").write_text("frameworks: {toy: {releases: {'1.0': {}}}}")
    return load_matrix(tmp_path / "matrix.yaml")


def refuse_to_work(monkeypatch, why):
    monkeypatch.setattr(releases, "all_spans", lambda *_: pytest.fail(why))


def test_a_framework_without_measurements_has_no_spans(matrix):
    assert packed_spans(matrix, "toy") is None


def test_spans_follow_the_files_and_are_worked_out_once(matrix, monkeypatch):
    measure(matrix, 1, "1", "2")
    measure(matrix, 2, "2", "3")
    assert (sides(matrix, "1.0 3.0"), sides(matrix, "3.0 2.0")) == ([("1", "3")], [("3", "2")])
    measure(matrix, 2, "2", "1")
    assert sides(matrix, "1.0 3.0") == []
    refuse_to_work(monkeypatch, "the cache was not used")
    assert sides(matrix, "2.0 3.0") == [("2", "1")]


def test_a_damaged_cache_is_made_again(matrix):
    measure(matrix, 1, "1", "2")
    whole = packed_spans(matrix, "toy")
    (cached,) = paths.cache_root().glob("answers/page-behaviour-toy-*")
    cached.write_bytes(cached.read_bytes()[:-9])
    assert packed_spans(matrix, "toy") == whole
