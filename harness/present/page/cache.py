"""Remember what earlier runs merged to, so that a refresh reads only the new ones."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from harness.disk import write_atomically
from harness.errors import HarnessError
from harness.results.journal import read_runs
from harness.results.merge import Merged, merge

FEW_RUNS = 8
"""Up to here, reading them all is quicker than the cache."""
_FILE = ".merged-3.cache"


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
        found, problems = read_runs([runs / name for name in files])
        return merge(found), problems
    adapter, path = TypeAdapter(_Cache), runs.parent / _FILE
    cache = _Cache({}, frozenset(), merge([]))
    with suppress(OSError, ValidationError):
        stored = adapter.validate_json(path.read_bytes())
        cache = stored if _is_valid(stored, files) else cache
    new, problems, unfinished = [], [], set(cache.unfinished)
    for name in [name for name, stamp in files.items() if cache.files.get(name) != stamp]:
        found, damage = read_runs([runs / name])
        new += found
        problems += damage
        if damage:
            del files[name]  # so that it is named every time
        unfinished.discard(name)
        unfinished.update(name for run in found if run.partial)
    if cache.merged.can_take(*new):
        merged = merge(new, onto=cache.merged)
    else:
        merged = merge(read_runs([runs / name for name in files])[0])
    if new:
        text = adapter.dump_json(
            _Cache(files, frozenset(unfinished), merged), exclude_defaults=True
        )
        with suppress(HarnessError):
            write_atomically(path, text.decode())
    return merged, problems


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
