"""Have the kernel pause a script's calls that change files, until the supervisor has answered."""

from __future__ import annotations

import ctypes
import errno
import fcntl
import os
import re
import select
import socket
import struct
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from harness.execution.launcher.libc import call

# The numbers of system calls on x86-64 and on Arm, which lacks the older ones.
_NUMBERS = {
    "open": (2, None), "creat": (85, None), "openat": (257, 56), "openat2": (437, 437),
    "mkdir": (83, None), "mkdirat": (258, 34), "mknod": (133, None), "mknodat": (259, 33),
    "link": (86, None), "linkat": (265, 37), "symlink": (88, None), "symlinkat": (266, 36),
    "unlink": (87, None), "rmdir": (84, None), "unlinkat": (263, 35),
    "rename": (82, None), "renameat": (264, 38), "renameat2": (316, 276), "truncate": (76, 45),
    "chmod": (90, None), "fchmod": (91, 52), "fchmodat": (268, 53), "fchmodat2": (452, 452),
    "chown": (92, None), "fchown": (93, 55), "lchown": (94, None), "fchownat": (260, 54),
    "utime": (132, None), "utimes": (235, None), "futimesat": (261, None), "utimensat": (280, 88),
    "setxattr": (188, 5), "lsetxattr": (189, 6), "fsetxattr": (190, 7),
    "removexattr": (197, 14), "lremovexattr": (198, 15), "fremovexattr": (199, 16),
    "setxattrat": (463, 463), "removexattrat": (466, 466),
    "socket": (41, 198), "connect": (42, 203), "io_uring_setup": (425, 425),
    "seccomp": (317, 277), "unshare": (272, 97), "landlock_create_ruleset": (444, 444),
}  # fmt: skip
_ARCHITECTURES = {"x86_64": (0, 0xC000003E), "aarch64": (1, 0xC00000B7)}
_COLUMN, _ARCHITECTURE = _ARCHITECTURES.get(os.uname().machine, (0, 0))
_CALLS = {name: number for name, both in _NUMBERS.items() for number in [both[_COLUMN]] if number}
_NAMES = {number: name for name, number in _CALLS.items()}

ASK, _ALLOW, _FAIL = 0x7FC00000, 0x7FFF0000, 0x50000
WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
OPEN_FLAGS_ARGUMENT = {"open": 1, "openat": 2}

_LOAD, _IF_EQUAL, _IF_ANY_BIT, _RETURN = 0x20, 0x15, 0x45, 0x06
_NUMBER_AT, _ARCHITECTURE_AT, _ARGUMENTS_AT = 0, 4, 16
_X32_BIT = 0x40000000
_SET_FILTER = 1
_KEEP_SPECULATION, _NEW_LISTENER, _WAIT_KILLABLE = 4, 8, 32
_RECEIVE, _SEND, _CONTINUE = 0xC0502100, 0xC0182101, 1
_REQUEST = struct.Struct("QIIiIQ6Q")


class Request(NamedTuple):
    """A system call that is waiting for an answer."""

    thread: int
    name: str
    arguments: tuple[int, ...]


def failing_with(number: int) -> int:
    """Return the action that makes a call fail with this errno."""
    return _FAIL | number


def can_listen() -> bool:
    """Tell whether this host can resume a paused call, and lets the supervisor read its paths."""
    release = tuple(int(part) for part in re.findall(r"\d+", os.uname().release)[:2])
    with suppress(OSError), open("/proc/sys/kernel/yama/ptrace_scope") as setting:
        if int(setting.read()) > (1 if os.geteuid() else 2):
            return False
    return sys.platform == "linux" and bool(_ARCHITECTURE) and release >= (5, 5)


def install(actions: Mapping[str, int]) -> int:
    """Filter this process's calls for good. If any action is ASK, return the listener.

    An action on `open` applies only to writing, and one on `socket` only beyond this host.
    """
    code = ctypes.create_string_buffer(b"".join(_program(actions)))
    program = struct.pack("HP", len(code) // 8, ctypes.addressof(code))
    # Older kernels would otherwise slow every filtered process, against Spectre.
    flags = _KEEP_SPECULATION
    if ASK in actions.values():
        flags |= _NEW_LISTENER
        with suppress(OSError):  # Since Linux 5.19, a signal need not interrupt the paused call.
            return call("syscall", _CALLS["seccomp"], _SET_FILTER, flags | _WAIT_KILLABLE, program)
    return call("syscall", _CALLS["seccomp"], _SET_FILTER, flags, program)


def serve(listener: int, decide: Callable[[Request], int]) -> None:
    """Answer calls until no filtered process is left. `decide` gives an errno, or 0 to go on."""
    waiting = select.poll()
    waiting.register(listener, select.POLLIN)
    while waiting.poll()[0][1] & select.POLLIN:
        with suppress(OSError):  # The caller has been killed or interrupted.
            received = fcntl.ioctl(listener, _RECEIVE, bytes(_REQUEST.size))
            identity, thread, _, number, _, _, *arguments = _REQUEST.unpack(received)
            error = decide(Request(thread, _NAMES[number], tuple(arguments)))
            answer = struct.pack("QqiI", identity, 0, -error, 0 if error else _CONTINUE)
            fcntl.ioctl(listener, _SEND, answer)


def _program(actions: Mapping[str, int]) -> Iterator[bytes]:
    # A call made as another architecture has other numbers, and would slip through.
    yield _step(_LOAD, _ARCHITECTURE_AT)
    yield _step(_IF_EQUAL, _ARCHITECTURE, otherwise=2)
    yield _step(_LOAD, _NUMBER_AT)
    yield _step(_IF_ANY_BIT, _X32_BIT, otherwise=1)
    yield _step(_RETURN, failing_with(errno.ENOSYS))
    for name in sorted(actions.keys() & _CALLS.keys()):
        steps = [_step(_RETURN, actions[name])]
        if name in OPEN_FLAGS_ARGUMENT:
            flags = _step(_LOAD, _ARGUMENTS_AT + 8 * OPEN_FLAGS_ARGUMENT[name])
            steps = [flags, _step(_IF_ANY_BIT, WRITE_FLAGS, otherwise=1), *steps]
        elif name == "socket":
            local = _step(_IF_EQUAL, socket.AF_UNIX, then=1)
            steps = [_step(_LOAD, _ARGUMENTS_AT), local, *steps]
        yield _step(_IF_EQUAL, _CALLS[name], otherwise=len(steps) + 1)
        yield from (*steps, _step(_RETURN, _ALLOW))
    yield _step(_RETURN, _ALLOW)


def _step(operation: int, value: int, then: int = 0, otherwise: int = 0) -> bytes:
    """Encode a BPF instruction. `then` and `otherwise` are how many others a test skips."""
    return struct.pack("HBBI", operation, then, otherwise, value)
