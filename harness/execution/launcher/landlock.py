"""Limit the files that a process and its descendants can use, with Linux's Landlock."""

from __future__ import annotations

import os
import stat
import struct
import sys
from collections.abc import Iterable

from harness.execution.launcher.libc import call

_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = _PATH_BENEATH = 1

_WRITE_FILE, _READ_FILE, _READ_FOLDER = 1 << 1, 1 << 2, 1 << 3
_ADD_AND_REMOVE = sum(1 << bit for bit in range(4, 13))
_MAKE_DEVICE = 1 << 6 | 1 << 11
_MOVE, _TRUNCATE = 1 << 13, 1 << 14
_READ = _READ_FILE | _READ_FOLDER
_FOR_A_FILE = _WRITE_FILE | _READ_FILE | _TRUNCATE
_ABSTRACT_SOCKETS, _SIGNALS = 1, 2


def version() -> int:
    """Return the version of Landlock's interface, or 0 where it cannot be used."""
    if sys.platform != "linux":
        return 0
    try:
        return call("syscall", _CREATE_RULESET, None, 0, _ASK_VERSION)
    except OSError:
        return 0


def ruleset(writable: Iterable[str], readable: Iterable[str] | None) -> int:
    """Return a descriptor for rules that allow only these paths. None lets everything be read."""
    known = version()
    handled = _WRITE_FILE | _ADD_AND_REMOVE | (0 if readable is None else _READ)
    handled |= (_MOVE if known >= 2 else 0) | (_TRUNCATE if known >= 3 else 0)
    scoped = (_SIGNALS | (0 if readable is None else _ABSTRACT_SOCKETS)) if known >= 6 else 0
    attributes = struct.pack("QQQ", handled, 0, scoped)
    rules = call("syscall", _CREATE_RULESET, attributes, len(attributes), 0)
    for paths, rights in ((writable, handled & ~_MAKE_DEVICE), (readable or (), _READ)):
        for path in paths:
            try:
                place = os.open(path, os.O_PATH)
            except OSError:
                continue  # What is not there needs no rule.
            is_folder = stat.S_ISDIR(os.fstat(place).st_mode)
            rule = struct.pack("=Qi", rights if is_folder else rights & _FOR_A_FILE, place)
            call("syscall", _ADD_RULE, rules, _PATH_BENEATH, rule, 0)
            os.close(place)
    return rules


def restrict(rules: int) -> None:
    """Put this process under the rules for good. It must have given up gaining privileges."""
    call("syscall", _RESTRICT_SELF, rules, 0)
