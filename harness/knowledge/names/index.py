"""The index of a project: its own files, with the shipped ones behind them."""

from itertools import chain
from pathlib import Path

from packaging.version import Version

from harness.common import paths
from harness.knowledge.names.release import IndexedRelease, Timeline
from harness.knowledge.names.table import Table
from harness.project.matrix import Matrix


def index_file(root: Path, framework: str) -> Path:
    return root / "names" / f"{framework}.xz"


def read_releases(path: Path) -> list[IndexedRelease]:
    if not path.is_file():
        return []
    table = Table.read(path)
    return [IndexedRelease(table, position) for position in range(len(table.origins))]


class Index:
    """Reads a framework's files when they are first needed."""

    def __init__(self, matrix: Matrix) -> None:
        self._roots = list(dict.fromkeys([paths.SHIPPED, matrix.path.parent]))
        self._releases: dict[str, list[IndexedRelease]] = {}
        self.packages = {
            module.partition(".")[0]: name
            for name, framework in matrix.frameworks.items()
            for module in (matrix.module(name), *framework.companions.values())
        }
        """The framework of each top-level import name."""

    def files(self, framework: str) -> list[Path]:
        """Return the framework's index files. A later one overrides an earlier one."""
        return [path for root in self._roots if (path := index_file(root, framework)).is_file()]

    def releases(self, framework: str) -> Timeline:
        """Return the indexed releases, oldest first."""
        if framework not in self._releases:
            latest: dict[Version, IndexedRelease] = {}
            for release in chain.from_iterable(map(read_releases, self.files(framework))):
                known = latest.get(Version(release.version))
                if not (known and known.origin.supersedes(release.origin)):
                    latest[Version(release.version)] = release
            self._releases[framework] = [latest[version] for version in sorted(latest)]
        return self._releases[framework]

    def release(self, framework: str, version: str) -> IndexedRelease | None:
        return {release.version: release for release in self.releases(framework)}.get(version)

    def framework_of(self, name: str) -> str | None:
        return self.packages.get(name.partition(".")[0])
