"""Remember what earlier runs merged to, so that a refresh reads only the new ones."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from harness.common.disk import write_atomically
from harness.common.errors import HarnessError
from harness.verdicts.results.merge import Merged, merge
from harness.verdicts.results.merge_files import merge_files

FEW_RUNS = 8
"""Up to here, reading them all is quicker than the cache."""
_FILE = ".merged-4.cache"


@dataclass(frozen=True)
class Stamp:
    size: int
    modified: int


@dataclass(frozen=True)
class _Cache:
    files: dict[str, Stamp]
    unfinished: frozenset[str]
    """These may still grow. Merging one again adds only what is new."""
    merged: Merged


def merge_folder(runs: Path) -> tuple[Merged, list[str]]:
    """The folder's runs, merged, and what is wrong with the unreadable ones."""
    files = run_stamps(runs)
    if len(files) <= FEW_RUNS:
        merged, reading = merge_files([runs / name for name in files])
        return merged, list(reading.problems.values())
    adapter, path = TypeAdapter(_Cache), runs.parent / _FILE
    cache = _Cache({}, frozenset(), merge([]))
    with suppress(OSError, ValidationError):
        stored = adapter.validate_json(path.read_bytes())
        cache = stored if _is_valid(stored, files) else cache
    known = {name for name, stamp in files.items() if cache.files.get(name) == stamp}
    new = [runs / name for name in files if name not in known]
    merged, reading = merge_files(new, cache.merged, [runs / name for name in sorted(known)])
    if reading.run_ids:
        # A damaged file stays out of the cache, so that it is named every time.
        usable = {name: files[name] for name in files if runs / name not in reading.problems}
        growing = {file.relative_to(runs).as_posix() for file in reading.unfinished}
        cache = _Cache(usable, cache.unfinished & known | growing, merged)
        with suppress(HarnessError):
            write_atomically(path, adapter.dump_json(cache, exclude_defaults=True))
    return merged, list(reading.problems.values())


def _is_valid(cache: _Cache, files: dict[str, Stamp]) -> bool:
    return all(
        files.get(name) == stamp or (name in files and name in cache.unfinished)
        for name, stamp in cache.files.items()
    )


def run_stamps(runs: Path) -> dict[str, Stamp]:
    stamps = {}
    for path in sorted(runs.rglob("*.json")):
        with suppress(OSError):
            status = path.stat()
            stamps[path.relative_to(runs).as_posix()] = Stamp(status.st_size, status.st_mtime_ns)
    return stamps
