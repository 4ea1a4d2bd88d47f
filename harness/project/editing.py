"""Add releases to a matrix.yaml, keeping its comments, quotes and order.

Only ruamel.yaml keeps comments. All other YAML goes through PyYAML, which reads far faster.
"""

import io
import re
from collections.abc import Iterable
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.resolver import VersionedResolver

from harness.common.errors import FileError
from harness.common.keys import EnvKey
from harness.project.matrix import Matrix, usual_name
from harness.project.reader import read_text


class _TextResolver(VersionedResolver):
    """Keeps values as text, as the reader does. Otherwise 2.10 and 2.1 would be one key."""

    @property
    def versioned_resolver(self) -> Any:
        return {"": [("tag:yaml.org,2002:null", re.compile("^$"))]}


def with_releases(matrix: Matrix, envs: Iterable[EnvKey]) -> str:
    """Return the text of the matrix's file, with these of its releases added."""
    yaml, text, output = YAML(), read_text(matrix.path), io.StringIO()
    yaml.Resolver, yaml.preserve_quotes, yaml.width = _TextResolver, True, 10_000
    yaml.indent(sequence=4, offset=2)
    document = yaml.load(text.replace("\r\n", "\n"))
    for env in envs:
        release = matrix.frameworks[env.framework].releases[str(env.release)]
        entry = CommentedMap(release.model_dump(exclude_none=True, mode="json"))
        entry.fa.set_flow_style()
        # Under `extends`, the file need not have any of these keys yet.
        frameworks = _section(document, "frameworks")
        name = next((k for k in frameworks if usual_name(k) == env.framework), env.framework)
        listed = _section(frameworks, name)
        _section(listed, "releases")
        if not isinstance(listed["releases"], dict):
            problem = f"write {env.framework}'s releases as a map, so that {env} can have settings"
            raise FileError(matrix.path, None, problem)
        _append(listed["releases"], str(env.release), entry)
    yaml.dump(document, output)
    return output.getvalue().replace("\n", "\r\n" if "\r\n" in text else "\n")


def _section(parent: Any, key: str) -> Any:
    if not parent.get(key):
        parent[key] = CommentedMap()
    return parent[key]


def _append(releases: Any, version: str, entry: CommentedMap) -> None:
    """Add a release, and move what followed the last one, such as an empty line, after it."""
    comments = releases.ca.items.get(next(reversed(releases), None))
    releases[version] = entry
    if comments and comments[2] and comments[2].value.startswith("\n"):
        releases.ca.items[version], comments[2] = [None, None, comments[2], None], None
