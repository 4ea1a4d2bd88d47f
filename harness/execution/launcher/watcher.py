"""Check each change that a script makes to a file, and report those that are denied.

Landlock does the confining, but does not say what it denied, and a script or a library may hide
the error. The watcher tells the harness, so that a denial never passes for the framework's own
behaviour. It also covers what Landlock leaves open: modes, owners, times and shared memory.
"""

from __future__ import annotations

import ctypes
import errno
import json
import os
import re
import socket
import struct
from collections.abc import Sequence
from contextlib import suppress

from harness.execution.launcher import cleanup, seccomp
from harness.execution.launcher.folders import is_within

SHARED_MEMORY = "/dev/shm"

_OPEN, _CREATE, _REMOVE, _REPLACE = "open", "create", "remove", "replace"
_CHANGE, _CHANGE_LINK = "change", "change link"
# For each call: what it does, and which arguments give a descriptor and a path relative to it.
CALLS: dict[str, list[tuple[str, int | None, int | None]]] = {
    name: list(places)
    for names, *places in (
        ("open creat", (_OPEN, None, 0)),
        ("openat openat2", (_OPEN, 0, 1)),
        ("mkdir mknod", (_CREATE, None, 0)),
        ("mkdirat mknodat", (_CREATE, 0, 1)),
        ("symlink", (_CREATE, None, 1)),
        ("symlinkat", (_CREATE, 1, 2)),
        ("link", (_CHANGE_LINK, None, 0), (_CREATE, None, 1)),
        ("linkat", (_CHANGE_LINK, 0, 1), (_CREATE, 2, 3)),
        ("unlink rmdir", (_REMOVE, None, 0)),
        ("unlinkat", (_REMOVE, 0, 1)),
        ("rename", (_REMOVE, None, 0), (_REPLACE, None, 1)),
        ("renameat renameat2", (_REMOVE, 0, 1), (_REPLACE, 2, 3)),
        ("truncate chmod chown utime utimes setxattr removexattr", (_CHANGE, None, 0)),
        ("lchown lsetxattr lremovexattr", (_CHANGE_LINK, None, 0)),
        ("fchmod fchown fsetxattr fremovexattr", (_CHANGE, 0, None)),
        ("fchmodat fchmodat2 fchownat futimesat utimensat", (_CHANGE, 0, 1)),
        ("setxattrat removexattrat", (_CHANGE, 0, 1)),
    )
    for name in names.split()
}
_LINK_FLAGS_ARGUMENT = {"fchmodat2": 3, "fchownat": 4, "utimensat": 3}
_AT_WORKING_FOLDER, _AT_NO_FOLLOW = -100, 0x100
_LONGEST_PATH = 4096
_NAME_SERVER_PORT = 53


class Watcher:
    """Denies changes below `guarded`, and outside `writable` unless that is None.

    Each denial goes to the descriptor `reports` as a line of JSON: its kind and its path.
    """

    def __init__(
        self, writable: Sequence[str] | None, guarded: Sequence[str], reports: int
    ) -> None:
        self._writable, self._guarded, self._reports = writable, guarded, reports
        self._own_shared_memory: set[str] = set()

    def decide(self, request: seccomp.Request) -> int:
        """Return the errno with which the call fails, or 0 to leave it to the kernel."""
        if request.name == "socket":
            # Libraries open sockets of other families only to learn what the host supports.
            if request.arguments[0] == socket.AF_INET:
                self._report("network", "")
            return errno.ENETUNREACH
        with suppress(OSError, OverflowError, struct.error):  # The kernel rejects such arguments.
            if request.name == "connect":
                return self._check_connection(request)
            for action, descriptor, pointer in CALLS[request.name]:
                if self._denies(request, action, descriptor, pointer):
                    return errno.EACCES
        return 0

    def remove_shared_memory(self) -> None:
        """Remove what the script left there, which its next run could not write to."""
        for path in self._own_shared_memory:
            with suppress(OSError):
                (cleanup.remove_tree if os.path.isdir(path) else os.unlink)(path)

    def _denies(
        self, request: seccomp.Request, action: str, descriptor: int | None, pointer: int | None
    ) -> bool:
        flags = _open_flags(request) if action == _OPEN else 0
        if action == _OPEN and not flags & seccomp.WRITE_FLAGS:
            return False
        link_flags = _LINK_FLAGS_ARGUMENT.get(request.name)
        is_on_link = link_flags is not None and request.arguments[link_flags] & _AT_NO_FOLLOW
        follows = action in (_OPEN, _CHANGE) and not is_on_link
        path = _path(request, descriptor, pointer, follows=follows)
        folder, exists = os.path.dirname(path), os.path.lexists(path)
        creates = action in (_CREATE, _REPLACE) or bool(flags & os.O_CREAT)
        if exists and (action == _CREATE or (creates and flags & os.O_EXCL)):
            return False  # It fails as it would anywhere, and so does the next.
        if not exists and not (creates and os.path.isdir(folder)):
            return False
        changes_folder = not exists or action in (_REMOVE, _REPLACE)
        changed = folder if changes_folder else path
        if self._allows(changed) or self._is_own_shared_memory(path, exists):
            return False
        # What the user may not write to either is no denial of ours.
        if action in (_CHANGE, _CHANGE_LINK) or os.access(changed, os.W_OK):
            self._report("write", path)
        return True

    def _allows(self, path: str) -> bool:
        if is_within(path, self._guarded):
            return False
        # A pipe or a file in memory has no path, and shows as a process's own file.
        is_of_a_process = re.match(r"/proc/\d+(/|$)", path)
        return self._writable is None or is_within(path, self._writable) or bool(is_of_a_process)

    def _is_own_shared_memory(self, path: str, exists: bool) -> bool:
        """Tell the script's own files in /dev/shm from the data that people keep there."""
        if not exists and os.path.dirname(path) == SHARED_MEMORY:
            self._own_shared_memory.add(path)
        return is_within(path, self._own_shared_memory)

    def _check_connection(self, request: seccomp.Request) -> int:
        """Refuse the host's own services, such as Docker's, and note a try at the network."""
        address = _memory(request.thread, request.arguments[1], min(request.arguments[2], 128))
        (family,), (port,) = struct.unpack("H", address[:2]), struct.unpack("!H", address[2:4])
        if family == socket.AF_UNIX and address[2]:
            name = os.fsdecode(address[2:].partition(b"\0")[0])
            path = os.path.realpath(os.path.join(f"/proc/{request.thread}/cwd", name))
            return 0 if self._allows(path) else errno.EACCES
        if family == socket.AF_INET and (address[4] != 127 or port == _NAME_SERVER_PORT):
            self._report("network", "")
        return 0

    def _report(self, kind: str, path: str) -> None:
        if "__pycache__" not in path.split("/"):  # Python does as well without its bytecode.
            with suppress(BlockingIOError):  # The pipe is full of denials already.
                os.write(self._reports, f"{json.dumps([kind, path])}\n".encode())


def _open_flags(request: seccomp.Request) -> int:
    if request.name == "creat":
        return os.O_WRONLY | os.O_CREAT
    if request.name == "openat2":
        return int(struct.unpack("Q", _memory(request.thread, request.arguments[2], 8))[0])
    return request.arguments[seccomp.OPEN_FLAGS_ARGUMENT[request.name]]


def _path(
    request: seccomp.Request, descriptor: int | None, pointer: int | None, *, follows: bool
) -> str:
    """Return the real path that a call's arguments name. `follows` is about a link at its end."""
    own, arguments = f"/proc/{request.thread}", request.arguments
    number = _AT_WORKING_FOLDER if descriptor is None else ctypes.c_int(arguments[descriptor]).value
    start = f"{own}/cwd" if number == _AT_WORKING_FOLDER else f"{own}/fd/{number}"
    address = 0 if pointer is None else arguments[pointer]
    given = _memory(request.thread, address, _LONGEST_PATH).partition(b"\0")[0] if address else b""
    # These would otherwise mean the supervisor's own files.
    name = re.sub(r"^(/proc/(thread-)?self|/dev(?=/fd))(?=/)", own, os.fsdecode(given))
    path = os.path.join(start, name).rstrip("/") or "/"
    if follows or not name:
        real = os.path.realpath(path)
        return own if real.endswith(" (deleted)") and not os.path.lexists(real) else real
    folder, last = os.path.split(path)
    return os.path.normpath(os.path.join(os.path.realpath(folder), last))


def _memory(thread: int, address: int, count: int) -> bytes:
    memory = os.open(f"/proc/{thread}/mem", os.O_RDONLY)
    try:
        return os.pread(memory, count, address)
    finally:
        os.close(memory)
