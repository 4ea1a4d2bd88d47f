"""The schemas that editors use are those of the models."""

import json
import subprocess
import sys

import jsonschema
import toy
import yaml
from checkout import CHECKOUT
from click.testing import CliRunner

from harness.frontends.cli import repro


def printed(name):
    return CliRunner().invoke(repro, ["schema", name], catch_exceptions=False).stdout


def validator(name):
    return jsonschema.Draft202012Validator(json.loads(printed(name)))


def test_the_shipped_schemas_are_current(tmp_path):
    subprocess.run([sys.executable, "-m", "tools.schemas", tmp_path], cwd=CHECKOUT, check=True)
    for name in ("case", "matrix"):
        current = (tmp_path / f"{name}.json").read_text()
        assert printed(name) == current, "run `python -m tools.schemas`"


def test_the_schema_of_a_case_accepts_real_files_and_refuses_a_typo():
    cases = validator("case")
    for path in CHECKOUT.glob("repros/*/*/case.yaml"):
        cases.validate(yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    assert cases.is_valid(yaml.safe_load(toy.CASE))
    assert not cases.is_valid(yaml.safe_load(toy.CASE + "timout: 5"))


def test_the_schema_of_a_matrix_accepts_real_files():
    for text in (toy.MATRIX, (CHECKOUT / "matrix.yaml").read_text()):
        as_an_editor_sees_it = json.loads(json.dumps(yaml.safe_load(text), default=str))
        validator("matrix").validate(as_an_editor_sees_it)


def test_only_a_matrix_that_extends_another_may_lack_frameworks():
    assert validator("matrix").is_valid({"extends": "shipped"})
    assert not validator("matrix").is_valid({"devices": ["cpu"]})
