"""Leave no process and no file behind."""

from __future__ import annotations

import os
import sys
from contextlib import suppress

_PR_SET_CHILD_SUBREAPER = 36
_SIGKILL = 9


def adopt_orphans() -> None:
    """Make detached descendants become this process's children, so that they can be found."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def wait_for(pid: int) -> tuple[int, int]:
    """Reap children until this one ends. Return its exit code or minus its signal, and peak RSS."""
    while True:
        ended, status, usage = os.wait3(0)
        if ended == pid:
            code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
            return code, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)


def children() -> set[int]:
    try:
        os.waitid(os.P_ALL, 0, os.WEXITED | os.WNOHANG | os.WNOWAIT)
        processes = [name for name in os.listdir("/proc") if name.isdigit()]
    except (OSError, AttributeError):  # no child at all, or not Linux
        return set()
    found = set()
    for name in processes:
        with suppress(OSError, IndexError), open(f"/proc/{name}/stat", "rb") as stat:
            if int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid():
                found.add(int(name))
    return found


def kill_group(leader: int) -> None:
    with suppress(OSError):
        os.killpg(leader, _SIGKILL)


def kill_descendants(leader: int, spared: set[int]) -> None:
    """Kill all descendants, in rounds, since each round turns grandchildren into children."""
    kill_group(leader)
    while True:
        doomed = children() - spared
        if not doomed:
            return
        for pid in doomed:
            with suppress(OSError):
                os.kill(pid, _SIGKILL)
        for pid in doomed:
            with suppress(OSError):
                os.waitpid(pid, 0)


def remove_tree(path: str) -> None:
    import shutil

    if os.path.islink(path):
        os.unlink(path)
        return
    with suppress(OSError):
        os.chmod(path, 0o700)
    for parent, folders, _ in os.walk(path):
        for folder in (os.path.join(parent, name) for name in folders):
            if not os.path.islink(folder):
                with suppress(OSError):
                    os.chmod(folder, 0o700)
    shutil.rmtree(path, ignore_errors=True)
