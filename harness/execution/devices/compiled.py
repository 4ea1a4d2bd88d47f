"""Keep the kernels that NVIDIA's driver compiles for a card newer than a build."""

import os
from pathlib import Path

from harness.common.errors import Blocked

_LARGEST_BYTES = 4 << 30  # the most that the driver accepts


def cache_variables(folder: Path) -> dict[str, str]:
    """Return variables that move the driver's cache out of HOME, which no script keeps."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Blocked(f"compiled kernels cannot be kept in {folder}: {error.strerror}") from None
    return {"CUDA_CACHE_PATH": str(folder), "CUDA_CACHE_MAXSIZE": str(_LARGEST_BYTES)}


def entries(folder: Path) -> frozenset[tuple[str, str]]:
    """List the cache's files by name. Using an entry may touch it, but only compiling adds one."""
    return frozenset((parent, name) for parent, _, names in os.walk(folder) for name in names)
