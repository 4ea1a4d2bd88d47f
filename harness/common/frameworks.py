"""Read what harness/frameworks/ says of the built-in frameworks."""

from functools import cache
from typing import Any

from harness.common import paths

KNOWLEDGE = ("matching", "output", "scripts", "public")
"""The sections that only the harness reads. The other keys are defaults for matrix.yaml."""


@cache
def built_in() -> dict[str, dict[str, Any]]:
    """Return each framework's file, with every scalar as text."""
    import yaml  # slow, and not every importer of this module asks

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    files = sorted((paths.PACKAGE / "frameworks").glob("*.yaml"))
    return {path.stem: yaml.load(path.read_bytes(), loader) for path in files}


def listed(section: str, key: str) -> list[Any]:
    """Return the entries that any framework lists under the key."""
    return [entry for known in built_in().values() for entry in known.get(section, {}).get(key, ())]
