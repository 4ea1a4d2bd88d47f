"""Set up a script's confinement, with as much as this host offers.

`harness/execution/running/sandbox.py` describes the settings.
"""

from __future__ import annotations

import errno
import glob
import os
import socket
import struct
import threading
from contextlib import suppress
from typing import Any

from harness.execution.launcher import landlock, namespaces, seccomp, watcher
from harness.execution.launcher.folders import is_within
from harness.execution.launcher.libc import call

# Not all of /dev, where root would reach the disks.
_DEVICES = (
    *("null", "zero", "full", "random", "urandom", "tty", "ptmx", "pts"),
    *("nvidia*", "dri", "dxg", "kfd", "gdrdrv", "infiniband"),
    *("davinci*", "devmm_svm", "hisi_hdc", "dvpp_cmdlist"),
)
_NO_NEW_PRIVILEGES = 38
_CAPABILITIES_VERSION, _OVERRIDE_FILE_MODES = 0x20080522, 1 << 1


class Confinement:
    """Creating one enters the namespaces, so the process must not have started a thread yet."""

    def __init__(self, settings: dict[str, Any], scratch: str, reports: int) -> None:
        self._settings = settings
        self._refuses_sockets = settings["offline"] and not (
            settings["namespaces"] and namespaces.attempt(namespaces.isolate_network)
        )
        writable, packages = [scratch, *settings["writable"]], settings["packages"]
        covered = self._cover(writable, scratch) if settings["overlays"] else []
        self.is_covered = bool(covered)
        """Whether the packages are under an overlay."""
        self._rules = None
        if settings["confined"]:
            writable += covered + [path for name in _DEVICES for path in glob.glob(f"/dev/{name}")]
            # CUDA names its threads through /proc. The watcher narrows both of these.
            wide = ["/proc", watcher.SHARED_MEMORY]
            self._rules = landlock.ruleset(writable + wide, settings["readable"])
        self._watcher = watcher.Watcher(
            writable if settings["confined"] else None, [] if covered else packages, reports
        )
        self._wants_watcher = (settings["confined"] or not covered) and seccomp.can_listen()
        self._to_parent, self._from_child = socket.socketpair()

    def enter(self) -> None:
        """Confine this process, which is about to become the script."""
        if self._rules is not None or self._wants_watcher:
            call("prctl", _NO_NEW_PRIVILEGES, 1, 0, 0, 0)
        if self._settings["readable"] is not None and os.geteuid() == 0:
            _give_up_root()
        if self._rules is not None:
            landlock.restrict(self._rules)
        asked = dict.fromkeys(watcher.CALLS, seccomp.ASK)
        refused = {}
        if self._settings["readable"] is not None:
            asked["connect"] = seccomp.ASK
            # Its queue of requests would make calls that no filter sees.
            refused["io_uring_setup"] = seccomp.failing_with(errno.ENOSYS)
        if self._refuses_sockets:
            asked["socket"] = seccomp.ASK
            refused["socket"] = seccomp.failing_with(errno.ENETUNREACH)
        if self._wants_watcher:
            with suppress(OSError):  # A process has one listener, and a container may hold it.
                listener = seccomp.install({**refused, **asked})
                socket.send_fds(self._to_parent, [b"."], [listener])
                return
        if refused:
            seccomp.install(refused)

    def watch(self) -> bool:
        """Answer the calls of the script that has been started. False if the host allows none."""
        self._to_parent.close()
        listeners = socket.recv_fds(self._from_child, 1, 1)[1]
        for listener in listeners:
            serving = (listener, self._watcher.decide)
            threading.Thread(target=seccomp.serve, args=serving, daemon=True).start()
        return bool(listeners)

    def clean_up(self) -> None:
        self._watcher.remove_shared_memory()

    def _cover(self, writable: list[str], scratch: str) -> list[str]:
        """Cover the packages, and /tmp if the script is confined. Return what was covered."""
        settings, tmp = self._settings, [namespaces.TMP]
        is_post = settings["readable"] is not None
        # All below a covered /tmp is writable, so what a post needs there takes an overlay too.
        needed = [path for path in settings["readable"] or () if is_within(path, tmp)]
        wanted = {*settings["packages"], *filter(os.path.isdir, needed)}
        folders = sorted(path for path in wanted if not is_within(path, wanted - {path}))
        # An overlay would hide the disks that are mounted below /tmp.
        hides_disks = any(point.startswith(f"{tmp[0]}/") for point in namespaces.mount_points())
        has_own_tmp = settings["confined"] and not is_within(namespaces.TMP, writable)

        def cover_all() -> None:
            namespaces.cover(folders, scratch)
            kept = [path for path in (*writable, *folders) if is_within(path, tmp)]
            namespaces.cover_tmp(kept, scratch, empty=is_post)

        if has_own_tmp and (is_post or not hides_disks) and namespaces.attempt(cover_all):
            return folders + tmp
        return folders if namespaces.attempt(lambda: namespaces.cover(folders, scratch)) else []


def _give_up_root() -> None:
    """Keep only the right to ignore files' modes, which the cards' device files may need."""
    header = struct.pack("Ii", _CAPABILITIES_VERSION, 0)
    for kept in (_OVERRIDE_FILE_MODES, 0):  # A container's root may lack even that.
        with suppress(PermissionError):
            call("capset", header, struct.pack("6I", kept, kept, 0, 0, 0, 0))
            return
    raise PermissionError("root's capabilities cannot be given up")
