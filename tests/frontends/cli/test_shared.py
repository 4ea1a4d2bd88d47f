import click
import pytest
from click.testing import CliRunner

from harness.frontends.cli.shared import lang_option


@pytest.mark.parametrize(
    ("variables", "arguments", "expected"),
    [
        ({}, [], "en"),
        ({"LANG": "zh_CN.UTF-8"}, [], "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": ""}, [], "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, [], "en"),
        ({"LANG": "en_US.UTF-8", "LC_MESSAGES": "zh_TW"}, [], "zh"),
        ({"LANGUAGE": "zh:en"}, [], "zh"),
        ({"LANG": "zh_CN.GBK"}, ["--lang", "en"], "en"),
        ({"LC_ALL": "C"}, ["--lang", "ZH"], "zh"),
    ],
)
def test_the_option_overrides_the_locale(variables, arguments, expected):
    @click.command()
    @lang_option
    def command(language):
        click.echo(language, nl=False)

    unset = dict.fromkeys(["LC_ALL", "LC_MESSAGES", "LANG", "LANGUAGE"])
    assert CliRunner().invoke(command, arguments, env=unset | variables).output == expected
