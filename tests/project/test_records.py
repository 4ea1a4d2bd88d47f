"""Records stay current through harmless edits, and are never lost."""

import toy

from harness.project.records import RecordStore


def test_line_endings_and_prose_do_not_age_a_record(space):
    before = space.cell(space.case()).case.fingerprint
    crlf = space.case(broken=toy.BROKEN.replace("\n", "\r\n"), extra="tags: [x]\n")
    assert space.cell(crlf).case.fingerprint == before
    assert space.cell(space.case(broken=toy.BROKEN + "pass\n")).case.fingerprint != before


def test_a_damaged_record_is_named_and_not_overwritten(space):
    folder = space.case()
    (folder / "recorded.yaml").write_text("<<<<<<< HEAD\ncells: []\n")
    assert "recorded.yaml:" in space.record(folder).reason
    assert (folder / "recorded.yaml").read_text().startswith("<<<<<<<")


def test_site_records_lie_over_the_shipped_ones(space, tmp_path):
    folder = space.case()
    space.record(folder, "1.0")
    beside = (folder / "recorded.yaml").read_text()
    space.repro("record", folder, "--records", tmp_path / "site")
    assert (folder / "recorded.yaml").read_text() == beside
    records = RecordStore(tmp_path / "site").read(space.cell(folder).case)
    assert [str(each.env) for each in records] == ["toy-1.0", "toy-2.0"]
