"""Start one process and clean up after it, even if the harness is killed.

Standard input gives the settings, and then stays open for as long as the harness wants the process.
They name the `command`, `variables` and `cwd`; the files `stdout`, `stderr` and `events`; and the
`scratch` folder, which is removed at the end with any `leftovers`. For a script they also give its
`sandbox`, and the pipe for its `denials`. Standard output gives the exit code and peak memory,
and is closed when the process and its descendants are gone.
"""

from __future__ import annotations

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Any

from harness.execution.launcher import cleanup, script
from harness.execution.launcher.sandbox import Confinement


def main() -> None:
    line = sys.stdin.readline()
    if not line:
        return
    settings = json.loads(line)
    # Two processes, so that whichever one is killed, the other cleans up.
    cleanup.adopt_orphans()
    inner = os.fork()
    try:
        if inner:
            for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                signal.signal(number, signal.SIG_IGN)
            os.closerange(1, 3)
            os.waitpid(inner, 0)
            cleanup.kill_descendants(inner, set())
        else:
            supervise(settings)
    finally:
        for folder in (settings["scratch"], *settings.get("leftovers", ())):
            cleanup.remove_tree(folder)


def supervise(settings: dict[str, Any]) -> None:
    cleanup.adopt_orphans()
    # Opened for reading too, so that nothing blocks if the harness has already gone.
    stdout, stderr, events = (
        os.open(settings[n], os.O_RDWR) for n in ("stdout", "stderr", "events")
    )
    confinement = None
    if "sandbox" in settings:
        denials = os.open(settings["denials"], os.O_RDWR | os.O_NONBLOCK)
        confinement = Confinement(settings["sandbox"], settings["scratch"], denials)
    child = subprocess.Popen(
        settings["command"],
        env=settings["variables"],
        cwd=settings["cwd"],
        stdin=subprocess.DEVNULL,
        stdout=stdout,
        stderr=stderr,
        start_new_session=True,
        preexec_fn=confinement.enter if confinement else None,
    )
    if confinement:
        is_watched = confinement.watch()
        script.emit(
            settings["events"], "sandbox", covered=confinement.is_covered, watched=is_watched
        )

    def kill_when_abandoned() -> None:
        sys.stdin.read()
        if child.returncode is None:
            cleanup.kill_group(child.pid)

    lifeline = threading.Thread(target=kill_when_abandoned)
    lifeline.start()
    child.returncode, peak = cleanup.wait_for(child.pid)
    cleanup.kill_descendants(child.pid, set())
    if confinement:
        confinement.clean_up()
    with suppress(OSError):
        os.write(1, f"{child.returncode} {peak}".encode())
    for descriptor in (1, 2, stdout, stderr, events):
        os.close(descriptor)
    lifeline.join()
