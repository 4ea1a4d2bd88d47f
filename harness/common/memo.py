"""Keep the results of pure work between commands, under the whole content that they came from."""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from itertools import accumulate, islice
from typing import TypeVar, cast

from pydantic import VERSION

from harness.common import paths
from harness.common.digest import digest
from harness.common.disk import file_stamps, write_atomically
from harness.common.errors import HarnessError

T = TypeVar("T")
_MOST_UNUSED_BYTES = 2_000_000


class _Store:
    """One file. Its values stay pickled until they are asked for."""

    def __init__(self, kind: str) -> None:
        self._path = paths.cache_root() / "answers" / f"{kind}-{digest(sys.prefix)}"
        self._stored: dict[bytes, bytes] = {}
        self._used: dict[bytes, bytes] = {}
        # Whatever is wrong with the file, the work is only done again.
        with suppress(Exception), self._path.open("rb") as file:
            is_own = os.name != "posix" or os.fstat(file.fileno()).st_uid == os.getuid()
            if is_own and file.readline() == _header():
                self._stored = dict(pickle.load(file))

    def get(self, inputs: tuple[object, ...], make: Callable[[], T]) -> T:
        key = hashlib.sha256(ascii(inputs).encode()).digest()
        with suppress(Exception):
            value = pickle.loads(self._stored[key])
            self._used[key] = self._stored[key]
            return cast(T, value)
        self._stored.pop(key, None)
        made = make()
        self._used[key] = pickle.dumps(made)
        return made

    def save(self) -> None:
        if self._used.keys() <= self._stored.keys():
            return
        unused = {key: value for key, value in self._stored.items() if key not in self._used}
        sizes = accumulate(map(len, unused.values()))
        room = sum(size <= _MOST_UNUSED_BYTES for size in sizes)
        kept = self._used | dict(islice(unused.items(), room))
        with suppress(HarnessError):
            write_atomically(self._path, _header() + pickle.dumps(kept))


_stores: ContextVar[dict[str, _Store] | None] = ContextVar("stores", default=None)


@contextmanager
def memoizing() -> Iterator[None]:
    """Keep memoized results on disk, within the block. Nothing that gives a verdict uses it."""
    stores: dict[str, _Store] = {}
    token = _stores.set(stores)
    try:
        yield
    finally:
        _stores.reset(token)
        for store in stores.values():
            store.save()


def memoized(kind: str, inputs: tuple[object, ...], make: Callable[[], T]) -> T:
    """Return what `make` returns, from the disk if it was made from the same inputs before.

    `inputs` are strings and bytes: all that `make` depends on, besides the harness's code.
    """
    if (stores := _stores.get()) is None:
        return make()
    if kind not in stores:
        stores[kind] = _Store(kind)
    return stores[kind].get(inputs, make)


@cache
def _header() -> bytes:
    return f"{digest(sys.version, VERSION, [*file_stamps(paths.PACKAGE)])}\n".encode()
