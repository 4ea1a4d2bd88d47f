"""Start one process and clean up after it, even if the harness is killed.

Standard input gives the order, and then stays open for as long as the harness wants the process.
Standard output is closed when the process and all its descendants are gone.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from harness.launcher import cleanup


def main() -> None:
    line = sys.stdin.readline()
    if line:
        order = json.loads(line)
        try:
            supervise(order)
        finally:
            cleanup.remove_tree(order["scratch"])


def supervise(order: dict[str, Any]) -> None:
    cleanup.adopt_orphans()
    # Opened for reading too, so that nothing blocks if the harness has already gone.
    stdout, stderr, events = (os.open(order[n], os.O_RDWR) for n in ("stdout", "stderr", "events"))
    child = subprocess.Popen(
        order["command"],
        env=order["variables"],
        cwd=order["cwd"],
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=stderr,
        start_new_session=True,
    )

    def kill_when_abandoned() -> None:
        sys.stdin.read()
        if child.returncode is None:
            cleanup.kill_group(child.pid)

    lifeline = threading.Thread(target=kill_when_abandoned)
    lifeline.start()
    child.returncode = cleanup.wait_for(child.pid)
    cleanup.kill_descendants(child.pid, set())
    with suppress(OSError):
        os.write(1, str(child.returncode).encode())
    for descriptor in (1, 2, stdout, stderr, events):
        os.close(descriptor)
    lifeline.join()
