"""Native libraries: the host's, the ones that the harness supplies, and an older glibc."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from harness.common.errors import Blocked
from harness.project.matrix import Library

_SHARED_OBJECT = re.compile(r"(lib.+?\.so)(\.[\d.]+)?")
# Loaded up front, or a wheel's own search path would fetch them from the host's newer glibc.
_GLIBC_PARTS = ("libm.so.6", "libdl.so.2", "librt.so.1", "libpthread.so.0", "libresolv.so.2")
_COMPILER_RUNTIME = ("libgcc_s.so.1", "libstdc++.so.6")


def host_library(name: str) -> list[Path] | None:
    """Return the folders to add to the library path for the host's copy, or None if it has none."""
    for folder in map(Path, filter(None, os.environ.get("LD_LIBRARY_PATH", "").split(":"))):
        if (folder / name).exists() and folder.name != "stubs":
            return [folder.absolute()]
    ldconfig = shutil.which("ldconfig", path=f"{os.environ.get('PATH', '')}:/sbin:/usr/sbin")
    listed = subprocess.run([ldconfig, "-p"], capture_output=True).stdout if ldconfig else b""
    entries = (line.split() for line in listed.decode(errors="replace").splitlines())
    is_listed = any(entry[:1] == [name] and "/stubs/" not in entry[-1] for entry in entries)
    return [] if is_listed else None


def gather(root: Path, library: Library) -> None:
    """Link every unpacked shared object into root/lib, and write the entry's own files."""
    objects = [
        path for path in sorted(root.rglob("lib*.so*")) if _SHARED_OBJECT.fullmatch(path.name)
    ]
    links = {path.name: path for path in objects if path.parent.name != "stubs"}
    for name, path in list(links.items()):
        links.setdefault(_unversioned(name), path)  # the name that frameworks pass to dlopen
    if wanted := library.stands_in_for:
        alike = [path for path in objects if _unversioned(path.name) == _unversioned(wanted)]
        if not alike:
            raise Blocked(
                f"nothing in {', '.join(library.conda + library.wheels)} is like {wanted}"
            )
        links = {wanted: alike[0]}
    (root / "lib").mkdir()
    for name, path in links.items():
        (root / "lib" / name).symlink_to(path)
    for name, text in library.files.items():
        path = (root / name).resolve()
        if not path.is_relative_to(root.resolve()):
            raise Blocked(f"the library file {name} lies outside its folder; use a relative name")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
        path.chmod(0o755)


def use_bundled_glibc(prefix: Path) -> None:
    """Point the interpreter's own binary at the sysroot, so that its children start right too."""
    python = (prefix / "bin/python").resolve()
    loader = next(prefix.glob("*/sysroot/lib64/ld-linux*.so.*"))
    edits = [
        ["--set-interpreter", str(loader)],
        ["--force-rpath", "--set-rpath", f"{loader.parent}:{prefix / 'lib'}"],
        *(["--add-needed", name] for name in (*_GLIBC_PARTS, *_COMPILER_RUNTIME)),
    ]
    patched = python.with_name("patched")  # the original is a link into the download cache
    shutil.copy(python, patched)
    for edit in edits:
        done = subprocess.run([prefix / "bin/patchelf", *edit, patched], capture_output=True)
        if done.returncode:
            raise Blocked(f"patchelf failed: {done.stderr.decode(errors='replace')}")
    patched.replace(python)


def _unversioned(name: str) -> str:
    return name.partition(".so")[0] + ".so"
