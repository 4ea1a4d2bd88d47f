"""Log progress during a long build, since installers are silent while a large file arrives."""

import logging
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.common.text import size

log = logging.getLogger(__name__)
_EVERY_SECONDS = 10


@contextmanager
def reporting_growth(folder: Path) -> Iterator[None]:
    done, began, used = threading.Event(), time.monotonic(), shutil.disk_usage(folder).used

    def report() -> None:
        while not done.wait(_EVERY_SECONDS):
            grown = max(shutil.disk_usage(folder).used - used, 0)
            log.info("    %.0f s, about %s unpacked", time.monotonic() - began, size(grown))

    reporter = threading.Thread(target=report, daemon=True)
    reporter.start()
    try:
        yield
    finally:
        done.set()
        reporter.join()
