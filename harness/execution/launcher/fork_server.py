"""Import a framework once, then fork a child for each script."""

from __future__ import annotations

import atexit
import gc
import os
import sys
from contextlib import suppress
from os import _exit
from typing import Any

from harness.execution.launcher import cleanup, namespaces, script

_early_exit: list[int] = []


def main() -> None:
    setup = eval(sys.argv[1])
    sys.path[0] = os.getcwd()
    atexit.register(_last_exit_handler)  # the first registered is the last to run
    package = __import__(setup["module"])
    exec(setup["select"], {package.__name__: package})
    cleanup.adopt_orphans()
    silence = os.open(os.devnull, os.O_WRONLY)
    _redirect(silence, os.dup(silence))
    job = serve(setup["requests"], setup["scratch"])
    if job:
        # Outside the loop and its files, the child ends as any interpreter does.
        _isolate(job)
        _run(job)


def serve(requests: str, scratch: str) -> dict[str, Any] | None:
    """Fork a child for each request. Return the job in a child, or None at the end."""
    with open(requests, "rb") as lines:
        for line in lines:
            job: dict[str, Any] = eval(line)
            if "preload" in job:
                os.chdir(job["cwd"])
                for name in job["preload"]:
                    __import__(name)
                gc.collect()
                gc.freeze()  # or every child would copy each page that the collector visits
                script.emit(job["events"], "ended", code=0)
                continue
            helpers, written = cleanup.children(), namespaces.changes(scratch)
            pid = os.fork()
            if pid == 0:
                return job
            code, peak = cleanup.wait_for(pid)
            cleanup.kill_descendants(pid, helpers)
            edited = namespaces.changes(scratch) != written
            script.emit(job["events"], "ended", code=code, peak=peak, edited=edited)
    return None


def _isolate(job: dict[str, Any]) -> None:
    os.setsid()
    _redirect(os.open(job["stdout"], os.O_WRONLY), os.open(job["stderr"], os.O_WRONLY))
    _skip_native_destructors()  # in case native code ends the process
    os.chdir(job["cwd"])
    os.environ.update(job["variables"])
    if "tempfile" in sys.modules:
        vars(sys.modules["tempfile"])["tempdir"] = None
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed()  # or every child would draw the same numbers


def _run(job: dict[str, Any]) -> None:
    codes = _early_exit if job["skip_shutdown"] else []
    try:
        script.run(job)
        codes.append(0)
    except SystemExit as ending:
        codes.append(ending.code if isinstance(ending.code, int) else int(ending.code is not None))
        raise


def _last_exit_handler() -> None:
    """End a child early if that was asked for, now that only freeing objects is left."""
    if _early_exit:
        for stream in (sys.stdout, sys.stderr):
            with suppress(Exception):  # the script may have closed or replaced it
                stream.flush()
        _exit(_early_exit[0] & 0xFF)
    _skip_native_destructors()


def _skip_native_destructors() -> None:
    """Skip those registered so far.

    They can wait seconds for a timer, or forever for a thread that a fork does not copy. A script
    that crashes in one ends differently here, so `repro record` does not let it fork.
    """
    import ctypes

    libc = ctypes.CDLL(None)
    if hasattr(libc, "on_exit"):
        libc.on_exit(libc._exit, None)


def _redirect(stdout: int, stderr: int) -> None:
    for number, descriptor in enumerate((stdout, stderr), start=1):
        os.dup2(descriptor, number)
        os.close(descriptor)
