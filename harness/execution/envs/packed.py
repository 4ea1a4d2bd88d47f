"""What packs have brought to a cache: package files by hash, and the locks that name them."""

import logging
from dataclasses import dataclass
from pathlib import Path

from harness.execution.envs import network

log = logging.getLogger(__name__)
TOOLS = "tools"


@dataclass(frozen=True)
class PackedFiles:
    """Files lie in `files/SHA256/`. Beside a source archive, `tools/` has what builds it."""

    root: Path

    @property
    def locks(self) -> Path:
        return self.root / "locks"

    def find(self, *hashes: str) -> list[Path]:
        """Return the intact files among those with these hashes."""
        intact = []
        for sha256 in filter(str.isalnum, hashes):
            for path in filter(Path.is_file, (self.root / "files" / sha256).glob("[!.]*")):
                if network.sha256_of(str(path)) == sha256:
                    intact.append(path)
                else:
                    log.warning("  %s is damaged; unpack its pack again", path)
        return intact
