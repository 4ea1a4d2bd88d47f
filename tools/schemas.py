"""Write the JSON Schemas of case.yaml and matrix.yaml to schemas/, or to the given folder."""

import json
import sys
from pathlib import Path
from typing import Any

from harness.project.fields import Model


def write_schemas(folder: Path) -> None:
    # With this, pydantic parses each model's source as it is imported. That would slow every
    # command, so only this program turns it on, and the schemas ship as files.
    Model.model_config["use_attribute_docstrings"] = True
    from harness.project.case import CaseSpec
    from harness.project.matrix import MatrixFile

    models: dict[str, type[Model]] = {"case": CaseSpec, "matrix": MatrixFile}
    for name, model in models.items():
        schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
        schema |= _as_typed(model.model_json_schema())
        (folder / f"{name}.json").write_text(json.dumps(schema, indent=1) + "\n")


def _as_typed(node: Any) -> Any:
    """Allow what the reader allows: unquoted numbers, a lone value for a list, an empty section."""
    if isinstance(node, list):
        return [_as_typed(item) for item in node]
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


if __name__ == "__main__":
    write_schemas(Path(sys.argv[1] if sys.argv[1:] else "schemas"))
