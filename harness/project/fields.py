"""Field types that accept values as people type them."""

import re
import unicodedata
from typing import Annotated, Any, TypeVar

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    model_validator,
)

from harness.common.keys import EnvKey

DEVICES = ("cpu", "gpu", "ascend")
_DEVICE_ALIASES = {"npu": "ascend", "cuda": "gpu"}

T = TypeVar("T")


class Model(BaseModel):
    """A section of a file. A key with no value counts as left out."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _drop_empty_keys(cls, data: Any) -> Any:
        if data is None:
            return {}
        if isinstance(data, dict):
            return {k: v for k, v in data.items() if v is not None or k not in cls.model_fields}
        return data


def folded(text: str) -> str:
    """Return a name in one spelling, whatever its case and the width of its characters."""
    return unicodedata.normalize("NFKC", text).strip().lower()


def device_name(text: object) -> str:
    name = folded(str(text))
    name = _DEVICE_ALIASES.get(name, name)
    if name not in DEVICES:
        raise ValueError(f"unknown device {text!r}; known devices: {', '.join(DEVICES)}")
    return name


def version_name(text: str) -> str:
    try:
        return str(Version(folded(text)))
    except InvalidVersion:
        raise ValueError(f"{text!r} is not a version; write it like 2.0.0") from None


def version_range(text: str) -> str:
    text = folded(text)
    try:
        return str(SpecifierSet(f"=={text}" if text[:1].isalnum() else text))
    except InvalidSpecifier:
        raise ValueError(f'{text!r} is not a version range; write it like ">=1.5,<2"') from None


def requirement(text: str) -> str:
    from packaging.requirements import InvalidRequirement, Requirement  # slow to import

    try:
        parsed = Requirement(text)
    except InvalidRequirement:
        raise ValueError(f"{text!r} is not a requirement; write it like numpy<2") from None
    if parsed.url:
        raise ValueError(f"{text!r} has a URL; give a name and a version, like numpy==1.26.4")
    return str(parsed)


def _package_name(text: str) -> str:
    try:
        return canonicalize_name(text.strip(), validate=True)
    except ValueError:
        raise ValueError(f"{text!r} is not a package name; leave out any version") from None


def _variables(values: dict[str, str]) -> dict[str, str]:
    for name, value in values.items():
        if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", name) or "\0" in value:
            raise ValueError(f"{name!r} cannot be set; write a variable like FLAG: '1'")
    return values


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


def requirement_name(text: str) -> str:
    from packaging.requirements import Requirement

    return canonicalize_name(Requirement(text).name)


Text = Annotated[
    str, BeforeValidator(lambda v: v.strip() if isinstance(v, str) else v), Field(min_length=1)
]
Several = Annotated[tuple[T, ...], BeforeValidator(_as_list)]
Device = Annotated[str, BeforeValidator(device_name), Field(examples=list(DEVICES))]
VersionName = Annotated[str, AfterValidator(version_name)]
VersionRange = Annotated[str, AfterValidator(version_range)]
RequirementText = Annotated[str, AfterValidator(requirement)]
PackageName = Annotated[str, AfterValidator(_package_name)]
Variables = Annotated[dict[str, str], AfterValidator(_variables)]
EnvName = Annotated[
    EnvKey, PlainValidator(lambda name: EnvKey.parse(str(name))), PlainSerializer(str)
]
