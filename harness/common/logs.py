"""Show the harness's log to a person."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from harness.common.text import printable


@contextmanager
def shown_with(write: Callable[[str], object]) -> Iterator[None]:
    class Handler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            write(printable(record.getMessage()))

    log, handler = logging.getLogger("harness"), Handler()
    level, propagate = log.level, log.propagate
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        yield
    finally:
        log.removeHandler(handler)
        log.setLevel(level)
        log.propagate = propagate
