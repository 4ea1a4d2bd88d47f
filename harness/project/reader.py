"""Read YAML into a model, naming the file and line of anything that is wrong."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from harness.common.disk import read_file
from harness.common.encoding import decode
from harness.common.errors import FileError, HarnessError
from harness.common.memo import memoized

MAX_BYTES = 1_000_000
MAX_DEPTH = 20
MAX_VALUES = 100_000

Location = tuple[str | int, ...]
ModelT = TypeVar("ModelT", bound=BaseModel)

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels"
_NULLS = {"", "~", "null", "Null", "NULL"}
_REMEDIES = {
    "model_type": "must be `key: value` pairs",
    "dict_type": "must be `key: value` pairs",
    "tuple_type": "must be a list, such as [a, b]",
    "string_type": "must be text; put it in quotes if it holds `: ` or starts with [ or {",
    "string_too_short": "must not be empty",
    "date_from_datetime_parsing": "must be a date written like 2026-01-31",
    "too_short": "must not be empty",
}


@dataclass(frozen=True)
class Document:
    """A parsed file. Every scalar is still text, so an unquoted 2.10 is not 2.1."""

    path: Path
    data: Any
    lines: dict[Location, int]

    def error(self, location: Location, problem: str) -> FileError:
        while location and location not in self.lines:
            location = location[:-1]
        return FileError(self.path, self.lines.get(location, 1), problem)

    def validate(self, model: type[ModelT]) -> ModelT:
        try:
            return model.model_validate(self.data)
        except ValidationError as invalid:
            details = invalid.errors()
            # A list whose only entry is wrong is also reported as empty.
            causes = [detail for detail in details if detail["type"] != "too_short"] or details
            problems = (
                self.error(detail["loc"], _explain(detail, model)) for detail in causes[:10]
            )
            raise HarnessError("\n".join(map(str, problems))) from None


def read_bytes(path: Path) -> bytes:
    raw = read_file(path, MAX_BYTES + 1)
    if len(raw) > MAX_BYTES:
        raise FileError(path, None, f"is larger than the limit of {MAX_BYTES:,} bytes")
    return raw


def read_text(path: Path) -> str:
    return _text(path, read_bytes(path))


def read_model(path: Path, model: type[ModelT]) -> ModelT:
    raw = read_bytes(path)
    return memoized("files", (model.__name__, raw), lambda: _parse(path, raw).validate(model))


def read_yaml(path: Path) -> Document:
    raw = read_bytes(path)
    return memoized("files", (str(path), raw), lambda: _parse(path, raw))


def _text(path: Path, raw: bytes) -> str:
    try:
        return decode(raw, "strict")  # a replaced character would change a symptom unseen
    except UnicodeError:
        raise FileError(path, None, "is not UTF-8, GBK or UTF-16; save it as UTF-8") from None


def _parse(path: Path, raw: bytes) -> Document:
    text = _text(path, raw)
    try:
        builder = _Builder(path, iter(_Loader(text).get_event, None))
        return Document(path, builder.document(), builder.lines)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if "nesting depth" in str(error.problem):  # the parser looks ahead, and has its own limit
            raise FileError(path, mark.line + 1 if mark else None, _TOO_DEEP) from None
        if error.context_mark and "scanning a" in str(error.context) and "tab" not in str(error):
            mark = error.context_mark  # an unclosed quote is noticed only at the end of the file
        index = mark.line if mark else 0
        remedy = _syntax_remedy("".join(text.split("\n")[index : index + 1]))
        raise FileError(path, index + 1, f"{error.problem}; {remedy}") from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(text.find(chr(int(error.character))), 0)) + 1
        raise FileError(path, line, "holds a control character; remove it") from None


class _Builder:
    """Builds values from parser events, so that limits apply before memory is spent."""

    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.lines: dict[Location, int] = {}
        self._path = path
        self._events = events
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def document(self) -> Any:
        values = []
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                value = self._value(event, ())
                if value is not None:
                    values.append(value)
                if len(values) > 1:
                    raise self._error(event, "a second document starts here; remove the `---`")
        if not values:
            raise FileError(self._path, 1, "is empty")
        return values[0]

    def _value(self, event: Any, location: Location) -> Any:
        if location not in self.lines:
            self.lines[location] = _line(event)
        before = self._count
        self._count += 1
        if len(location) > MAX_DEPTH:
            raise self._error(event, _TOO_DEEP)
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._error(event, f"*{event.anchor} names no anchor; put text in quotes")
            value, count = self._anchors[event.anchor]
            self._count += count
        elif isinstance(event, yaml.ScalarEvent):
            value = None if event.value in _NULLS and not event.style else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, (*location, n)) for n, item in enumerate(self._children())]
        else:
            value = self._mapping(location)
        if self._count > MAX_VALUES:
            raise self._error(event, f"expands to more than the limit of {MAX_VALUES:,} values")
        if event.anchor:
            self._anchors[event.anchor] = value, self._count - before
        return value

    def _mapping(self, location: Location) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        for key in self._children():
            if type(key) is not yaml.ScalarEvent:
                raise self._error(key, "a key must be plain text; put braces in quotes")
            here = (*location, key.value)
            if key.value in mapping:
                first = self.lines[here]
                raise self._error(key, f"`{key.value}` is already set on line {first}; keep one")
            self.lines[here] = _line(key)
            mapping[key.value] = self._value(next(self._events), here)
        return mapping

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _error(self, event: Any, problem: str) -> FileError:
        return FileError(self._path, _line(event), problem)


def _syntax_remedy(line: str) -> str:
    if "\t" in line:
        return "indent with spaces, not tabs"
    if line.startswith("```"):
        return "remove the Markdown fence"
    if "\u00a0" in line or "\u3000" in line or "：" in line:
        return "use a plain colon and plain spaces, not full-width or no-break ones"
    return "check the indentation, and put text that holds `: ` or ` #` in single quotes"


def _line(event: Any) -> int:
    return int(event.start_mark.line) + 1


def _explain(details: ErrorDetails, model: type[BaseModel]) -> str:
    names = [part for part in details["loc"] if isinstance(part, str) and part != "[key]"]
    key = f"`{names[-1]}`" if names else "the file"
    if details["type"] == "extra_forbidden":
        known = _keys_at(model, details["loc"][:-1])
        close = difflib.get_close_matches(names[-1].lower(), known, 1)
        remedy = f"did you mean `{close[0]}`?" if close else f"known keys: {', '.join(known)}"
        return f"unknown key {key}; {remedy}"
    if details["type"] == "missing":
        return f"{key} is missing; add it"
    if details["type"] in _REMEDIES:
        return f"{key} {_REMEDIES[details['type']]}"
    return f"{key}: {details['msg'].removeprefix('Value error, ')}"


def _keys_at(model: type[BaseModel], location: Location) -> list[str]:
    root = model.model_json_schema()

    def resolve(schema: dict[str, Any]) -> dict[str, Any]:
        if "anyOf" in schema:
            return resolve(schema["anyOf"][0])
        return root["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema

    schema = root
    for part in location:
        inner = schema.get("properties", {}).get(part) or schema.get("items")
        schema = resolve(inner or schema.get("additionalProperties") or {})
    return list(schema.get("properties", {}))
