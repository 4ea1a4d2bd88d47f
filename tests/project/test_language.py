"""The language comes from --lang or the locale, and English fills what is not translated."""

from typing import get_args

import click
import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

import harness
from harness.common import paths
from harness.frontends.cli.lang import lang_option
from harness.project.case import CaseSpec, Kind
from harness.project.language import Wording, prose, term, terms, width, wrapped


@pytest.mark.parametrize(
    ("variables", "arguments", "said"),
    [
        ({}, [], "3 cases"),
        ({"LANG": "zh_CN.UTF-8"}, [], "3 个案例"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": ""}, [], "3 个案例"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, [], "3 cases"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "zh_TW"}, [], "3 个案例"),
        ({"LANGUAGE": "zh:en"}, [], "3 个案例"),
        ({"LANG": "zh_CN.GBK"}, ["--lang", "en"], "3 cases"),
        ({"LC_ALL": "C"}, ["--lang", "ZH"], "3 个案例"),
    ],
)
def test_the_option_overrides_the_locale(variables, arguments, said):
    @click.command()
    @lang_option
    def count(language):
        click.echo(Wording("{n} cases", "{n} 个案例")(language, n=3), nl=False)

    unset = dict.fromkeys(["LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"])
    assert CliRunner().invoke(count, arguments, env=unset | variables).output == said


def test_english_fills_a_partial_translation():
    fields = {"framework": "toy", "source": "s", "symptoms": [{"hangs": True}]}
    zh = {"title": "标题", "unconfirmed": "英文里已经删掉了"}
    spec = CaseSpec(title="T", cause="C", fix="F", only={"reason": "R"}, zh=zh, **fields)
    assert list(vars(prose(spec, "zh")).values()) == ["标题", "C", "F", "R", None, None]
    assert prose(spec, "en").title == "T"


def test_every_kind_and_shipped_tag_has_a_chinese_name():
    tags = {tag for case in harness.cases(paths.SHIPPED / "repros") for tag in case.spec.tags}
    assert tags <= terms()["tags"].keys()
    assert set(get_args(Kind)) == terms()["kinds"].keys()
    assert [term("tags", name, "zh") for name in ("graph-mode", "own")] == ["静态图", "own"]


def test_chinese_wraps_by_width_and_keeps_names_and_punctuation_together():
    text = "静态图模式，调用 paddle.jit.save（导出）失败"
    assert wrapped(text, "原因 ", columns=15).split("\n") == [
        "原因 静态图模",
        "     式，调用",
        "     paddle.jit.save",
        "     （导出）失",
        "     败",
    ]


@given(st.text("ab 图，（）“”\n"))
def test_wrapping_loses_nothing(text):
    assert "".join(wrapped(text, columns=6).split()) == "".join(text.split())
    assert width("a图，") == 5
