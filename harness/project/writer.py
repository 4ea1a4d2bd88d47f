"""Write the YAML files that the harness generates."""

from pathlib import Path
from typing import Any

import yaml

from harness.common.disk import write_atomically
from harness.project.formats import Versioned


def to_yaml(data: Any) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=10_000)


def write_generated(path: Path, model: Versioned, command: str) -> None:
    data = {"format": model.newest_format()} | model.model_dump(mode="json", exclude_defaults=True)
    write_atomically(path, f"# Written by `{command}`. Do not edit.\n{to_yaml(data)}")
