"""This host's own interpreter, loader and libm, packaged as conda-forge would."""

import hashlib
import io
import json
import re
import shutil
import sys
import sysconfig
import tarfile
from pathlib import Path

from harness.execution.envs import platform

PYTHON = f"3.{sys.version_info.minor}.0"  # no shipped lock has this name


def loaded(pattern):
    return Path(re.search(rf"/\S*/{pattern}\S*", Path("/proc/self/maps").read_text())[0])


def package(folder, name, version, files):
    """Returns the package's entry in the channel's index."""
    about = {"name": name, "version": version, "build": "0", "build_number": 0, "depends": []}
    paths = [{"_path": file, "path_type": "hardlink"} for file in files]
    contents = {
        "info/index.json": json.dumps(about).encode(),
        "info/paths.json": json.dumps({"paths": paths, "paths_version": 1}).encode(),
        **{file: source.read_bytes() for file, source in files.items()},
    }
    path = folder / f"{name}-{version}-0.tar.bz2"
    with tarfile.open(path, "w:bz2", compresslevel=1) as archive:
        for each, content in contents.items():
            member = tarfile.TarInfo(each)
            member.size, member.mode = len(content), 0o755
            archive.addfile(member, io.BytesIO(content))
    digest = hashlib.sha256(path.read_bytes()).hexdigest()
    return path.name, about | {"sha256": digest, "size": path.stat().st_size, "subdir": folder.name}


def publish(channel):
    native = channel / platform.conda_subdir()
    native.mkdir(parents=True)
    python = {"bin/python": Path(sys.executable).resolve()}
    shared = Path(sysconfig.get_config_var("LIBDIR"), sysconfig.get_config_var("INSTSONAME"))
    if shared.is_file() and ".so" in shared.name:
        python[f"lib/{shared.name}"] = shared
    loader, patchelf = loaded("ld-linux"), shutil.which("patchelf")
    packages = [
        ("python", PYTHON, python),
        (f"sysroot_{native.name}", "2.28", {f"host/sysroot/lib64/{loader.name}": loader}),
        ("patchelf", "1", {"bin/patchelf": Path(patchelf)} if patchelf else {}),
        ("toymath", "1", {"lib/libtoymath.so.1": loaded(r"libm\b")}),
        *((name, "1", {}) for name in ("libstdcxx-ng", "libgomp", "zlib")),
    ]
    listed = dict(package(native, *spec) for spec in packages)
    for folder, entries in ((native, listed), (native.with_name("noarch"), {})):
        folder.mkdir(exist_ok=True)
        index = {"info": {"subdir": folder.name}, "packages": entries}
        (folder / "repodata.json").write_text(json.dumps(index))
