"""The index of a project: its own files, with the shipped ones behind them."""

from collections.abc import Sequence
from pathlib import Path

from packaging.version import Version

from harness.common import paths
from harness.knowledge.names.release import Release
from harness.knowledge.names.table import Table
from harness.project.matrix import Matrix


def index_file(root: Path, framework: str) -> Path:
    return root / "names" / f"{framework}.xz"


def read_releases(path: Path) -> list[Release]:
    if not path.is_file():
        return []
    table = Table(path)
    return [Release(table, position) for position in range(len(table.origins))]


class Index:
    """Reads a framework's files when they are first needed."""

    def __init__(self, matrix: Matrix) -> None:
        self._roots = list(dict.fromkeys([paths.SHIPPED, matrix.path.parent]))
        self._releases: dict[str, list[Release]] = {}
        self.packages = {
            module.partition(".")[0]: name
            for name, framework in matrix.frameworks.items()
            for module in (matrix.module(name), *framework.companions.values())
        }
        """The framework of each top-level import name."""

    def files(self, framework: str) -> list[Path]:
        """Those that exist. A later one overrides an earlier one."""
        return [path for root in self._roots if (path := index_file(root, framework)).is_file()]

    def releases(self, framework: str) -> Sequence[Release]:
        """Oldest first."""
        if framework not in self._releases:
            files = self.files(framework)
            found = {Version(each.version): each for file in files for each in read_releases(file)}
            self._releases[framework] = [found[version] for version in sorted(found)]
        return self._releases[framework]

    def release(self, framework: str, version: str) -> Release | None:
        return next((each for each in self.releases(framework) if each.version == version), None)

    def framework_of(self, name: str) -> str | None:
        return self.packages.get(name.partition(".")[0])
