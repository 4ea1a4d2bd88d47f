"""Let a process write to folders that others share, without the others ever seeing it."""

from __future__ import annotations

import ctypes
import os
import sys

_CLONE_NEWNS, _CLONE_NEWUSER = 0x20000, 0x10000000
_MS_REC, _MS_SLAVE = 0x4000, 0x80000
_CHANGES = "changes"


def protect(folders: list[str], scratch: str) -> bool:
    """Cover the folders with overlays in memory, for this process and its descendants.

    False where the host does not allow it, as in most containers.
    """
    if sys.platform != "linux":
        return False
    os.mkdir(os.path.join(scratch, _CHANGES))
    # A child tries first: a user namespace that turns out to be useless cannot be left.
    probe = os.fork()
    if probe == 0:
        try:
            _mount_overlays(folders, scratch)
            os._exit(0)
        finally:
            os._exit(1)
    if os.waitpid(probe, 0)[1]:
        return False
    _mount_overlays(folders, scratch)
    return True


def changes(scratch: str) -> list[tuple[str, int]]:
    """What has been written to the protected folders so far, and when."""
    found = []
    for parent, folders, names in os.walk(os.path.join(scratch, _CHANGES)):
        folders[:] = [name for name in folders if not name.startswith("work-")]
        for path in (os.path.join(parent, name) for name in folders + names):
            found.append((path, os.lstat(path).st_ctime_ns))
    return found


def _mount_overlays(folders: list[str], scratch: str) -> None:
    libc, top = ctypes.CDLL(None, use_errno=True), os.path.join(scratch, _CHANGES)

    def mount(kind: str, target: str, flags: int = 0, options: str = "") -> bool:
        name = kind.encode()
        return not libc.mount(name, os.fsencode(target), name, flags, options.encode())

    if libc.unshare(_CLONE_NEWNS):
        maps = {"setgroups": "deny", "uid_map": f"{os.getuid()} {os.getuid()} 1"}
        maps["gid_map"] = f"{os.getgid()} {os.getgid()} 1"
        libc.unshare(_CLONE_NEWUSER | _CLONE_NEWNS)
        for name, text in maps.items():
            with open(f"/proc/self/{name}", "w") as file:
                file.write(text)
    if not (mount("none", "/", _MS_REC | _MS_SLAVE) and mount("tmpfs", top)):
        raise OSError(ctypes.get_errno(), "cannot mount")
    os.chdir(top)
    for number, folder in enumerate(folders):
        os.mkdir(f"upper-{number}")
        os.mkdir(f"work-{number}")
        # By descriptor, since a comma or colon in a path would be read as a separator.
        lower = f"/proc/self/fd/{os.open(folder, os.O_RDONLY)}"
        layers = f"lowerdir={lower},upperdir=upper-{number},workdir=work-{number}"
        # The first lets folders be renamed, but needs root. The second is for a user namespace.
        extras = (",redirect_dir=on", ",userxattr", "")
        if not any(mount("overlay", folder, 0, layers + extra) for extra in extras):
            raise OSError(ctypes.get_errno(), "cannot mount")
