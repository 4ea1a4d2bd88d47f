"""The files that the harness stores: their versions, their migrations, and how YAML is written."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar

import yaml
from pydantic import BaseModel, ConfigDict, field_validator, model_validator

from harness.common.disk import write_atomically

Migration = Callable[[dict[str, Any]], dict[str, Any]]


class Versioned(BaseModel):
    """A file with a `format` key. It is migrated in memory, and never rewritten by being read."""

    model_config = ConfigDict(defer_build=True)

    MIGRATIONS: ClassVar[tuple[Migration, ...]] = ()
    """The first turns format 1 into 2, the next 2 into 3, and so on. Only ever append."""

    format: int = 1

    @classmethod
    def newest_format(cls) -> int:
        return len(cls.MIGRATIONS) + 1

    @model_validator(mode="before")
    @classmethod
    def _migrate(cls, data: Any) -> Any:
        typed = data.get("format") if isinstance(data, dict) else "unknown"
        for number, migrate in enumerate(cls.MIGRATIONS, start=1):
            if str(1 if typed is None else typed) == str(number):
                typed = number + 1
                data = migrate(data) | {"format": typed}
        return data

    @field_validator("format")
    @classmethod
    def _is_known(cls, number: int) -> int:
        if number != (newest := cls.newest_format()):
            raise ValueError(f"this repro-harness reads format {newest}, not {number}; upgrade it")
        return number


def to_yaml(data: Any) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=10_000)


def write_generated(path: Path, model: Versioned, command: str) -> None:
    data = {"format": model.newest_format()} | model.model_dump(mode="json", exclude_defaults=True)
    write_atomically(path, f"# Written by `{command}`. Do not edit.\n{to_yaml(data)}")
