"""Give this process and its descendants their own view of some folders, and their own network."""

from __future__ import annotations

import os
import struct
from collections.abc import Callable, Sequence

from harness.execution.launcher.libc import call

MOUNTS, NETWORK, _USERS = 0x20000, 0x40000000, 0x10000000
TMP = os.path.realpath("/tmp")
_MS_BIND, _MS_REC, _MS_SLAVE = 0x1000, 0x4000, 0x80000
_SET_INTERFACE_FLAGS, _UP = 0x8914, 1
_CHANGES = "changes"


def attempt(step: Callable[[], object]) -> bool:
    """Take a step if it works in a child first, since a half-made namespace cannot be left."""
    child = os.fork()
    if child == 0:
        try:
            step()
            os._exit(0)
        finally:
            os._exit(1)
    if os.waitpid(child, 0)[1]:
        return False
    step()
    return True


def isolate_network() -> None:
    """Leave only a loopback interface, on which none of the host's servers listen."""
    import fcntl
    import socket

    _unshare(NETWORK)
    with socket.socket() as handle:
        fcntl.ioctl(handle, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP))


def cover(folders: Sequence[str], scratch: str) -> None:
    """Cover the folders with overlays in memory, so that nobody else sees what is written."""
    _unshare(MOUNTS)
    _mount("none", "/", _MS_REC | _MS_SLAVE)
    os.makedirs(os.path.join(scratch, _CHANGES), exist_ok=True)
    _mount("tmpfs", os.path.join(scratch, _CHANGES))
    for folder in folders:
        _overlay(folder, folder, scratch)


def cover_tmp(kept: Sequence[str], scratch: str, *, empty: bool) -> None:
    """Cover /tmp as `cover` does other folders. The `kept` paths below it stay what they are."""
    handles = {path: os.open(path, os.O_PATH) for path in sorted(kept)}
    lower = os.path.join(scratch, _CHANGES, "empty") if empty else TMP
    os.makedirs(lower, exist_ok=True)
    _overlay(lower, TMP, scratch)
    for path, handle in handles.items():
        source = f"/proc/self/fd/{handle}"
        if not os.path.exists(path):
            os.makedirs(path if os.path.isdir(source) else os.path.dirname(path), exist_ok=True)
        if not os.path.exists(path):
            os.mknod(path)
        _mount(source, path, _MS_BIND | _MS_REC)
    os.chmod(TMP, 0o1777)


def mount_points() -> list[str]:
    """List where something is mounted, with odd characters left as the kernel escapes them."""
    with open("/proc/self/mounts", "rb") as mounts:
        return [os.fsdecode(line.split()[1]) for line in mounts]


def changes(scratch: str) -> list[tuple[str, int]]:
    """List what has been written to the covered folders so far, and when."""
    found = []
    for parent, folders, names in os.walk(os.path.join(scratch, _CHANGES)):
        folders[:] = [name for name in folders if not name.startswith("work-")]
        for path in (os.path.join(parent, name) for name in folders + names):
            found.append((path, os.lstat(path).st_ctime_ns))
    return found


def _unshare(kind: int) -> None:
    """Enter a new namespace. Without root's rights, that takes a user namespace too."""
    try:
        call("unshare", kind)
    except OSError:
        maps = {"setgroups": "deny", "uid_map": f"{os.getuid()} {os.getuid()} 1"}
        maps["gid_map"] = f"{os.getgid()} {os.getgid()} 1"
        call("unshare", _USERS | kind)
        for name, text in maps.items():
            with open(f"/proc/self/{name}", "w") as file:
                file.write(text)


def _overlay(lower: str, target: str, scratch: str) -> None:
    # By descriptor and by relative name, since a comma or colon would be read as a separator.
    handle = os.open(lower, os.O_RDONLY)
    os.chdir(os.path.join(scratch, _CHANGES))
    os.mkdir(f"upper-{handle}")
    os.mkdir(f"work-{handle}")
    layers = f"lowerdir=/proc/self/fd/{handle},upperdir=upper-{handle},workdir=work-{handle}"
    # The first lets folders be renamed, but needs root. The second is for a user namespace.
    for extra in (",redirect_dir=on", ",userxattr"):
        try:
            return _mount("overlay", target, 0, layers + extra)
        except OSError:
            continue
    return _mount("overlay", target, 0, layers)


def _mount(source: str, target: str, flags: int = 0, options: str = "") -> None:
    call("mount", source.encode(), os.fsencode(target), source.encode(), flags, options.encode())
