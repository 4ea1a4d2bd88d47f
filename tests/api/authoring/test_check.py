"""repro check."""

import harness


def test_an_unconfirmed_case_needs_no_record_until_it_is_confirmed(space):
    folder = space.case(extra="unconfirmed: never seen\n")
    space.repro("check")
    space.record(folder)
    assert "remove `unconfirmed`" in space.repro("check", code=1).output


def test_only_a_shipped_case_needs_its_kind_and_chinese(space, monkeypatch):
    space.case(extra="unconfirmed: Never seen.\nzh: {title: 标题, cause: 原因, fix: 修复}\n")
    assert "shipped" not in str(harness.check().problems)
    monkeypatch.setattr(harness.common.paths, "SHIPPED", space.root)
    assert "needs `kind`, `zh.unconfirmed`" in str(harness.check().problems)
