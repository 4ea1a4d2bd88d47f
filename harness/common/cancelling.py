"""End a thread's work early. Ctrl-C reaches only the main thread, so the others have to ask."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

_cancelled: ContextVar[threading.Event | None] = ContextVar("cancelled", default=None)


class Cancelled(BaseException):
    """Nobody waits for the work any more. Like Ctrl-C, it is not caught as an error."""


@contextmanager
def cancelled_by(event: threading.Event) -> Iterator[None]:
    """Leave the block at its next `raise_if_cancelled` once the event is set."""
    token = _cancelled.set(event)
    try:
        with suppress(Cancelled):
            yield
    finally:
        _cancelled.reset(token)


def raise_if_cancelled() -> None:
    if (event := _cancelled.get()) and event.is_set():
        raise Cancelled
