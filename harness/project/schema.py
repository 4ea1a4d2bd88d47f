"""JSON Schemas for editors, generated from the models."""

from typing import Any

from pydantic import BaseModel

from harness.project.case import CaseSpec
from harness.project.matrix import MatrixFile

MODELS: dict[str, type[BaseModel]] = {"case": CaseSpec, "matrix": MatrixFile}


def json_schema(name: str) -> dict[str, Any]:
    schema: dict[str, Any] = _as_typed(MODELS[name].model_json_schema())
    return {"$schema": "https://json-schema.org/draft/2020-12/schema"} | schema


def _as_typed(node: Any) -> Any:
    """Allow what the reader allows: unquoted numbers, a lone value for a list, an empty section."""
    if isinstance(node, list):
        return [_as_typed(each) for each in node]
    if not isinstance(node, dict):
        return node
    holds_text = node.get("type") == "array" and node["items"].get("type") == "string"
    wider = {
        "string": ["string", "number", "boolean"],
        "array": ["array", "string"] if holds_text else "array",
        "object": "object" if node.get("required") else ["object", "null"],
    }
    converted = {key: _as_typed(value) for key, value in node.items()}
    if isinstance(node.get("type"), str):
        converted["type"] = wider.get(node["type"], node["type"])
    return converted
