"""The pack format: a zip of locked package files, with their locks in `pack.json`."""

import hashlib
import logging
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote, urlsplit

from pydantic import Field, ValidationError

from harness.common.disk import replacing
from harness.common.errors import Blocked, FileError
from harness.execution.envs import conda, network
from harness.execution.envs.build_tools import build_requirements
from harness.execution.envs.packed import TOOLS, PackedFiles
from harness.execution.envs.recipes import LockRequest
from harness.execution.envs.resolver import WheelResolver
from harness.project.fields import Device, EnvName, Model
from harness.project.formats import Versioned, write_generated
from harness.project.locks import Lock, Wheel

log = logging.getLogger(__name__)
_MANIFEST = "pack.json"
_NAME = r"\w[\w.+!=-]*"
# These patterns are what keeps a pack's files inside the cache.
_FileName = Annotated[str, Field(pattern=rf"^files/[0-9a-f]{{64}}/({TOOLS}/)?{_NAME}$")]
_LockName = Annotated[str, Field(pattern=rf"^{_NAME}\.yaml$")]


class PackedTarget(Model):
    env: EnvName
    device: Device


class Manifest(Model, Versioned):
    platform: str
    targets: tuple[PackedTarget, ...] = ()
    cases: tuple[str, ...] = ()
    locks: dict[_LockName, Lock] = Field(default_factory=dict)
    files: dict[_FileName, str] = Field(default_factory=dict)
    """The SHA-256 of each file, by name."""


def write_pack(
    output: Path,
    manifest: Manifest,
    wanted: Iterable[tuple[LockRequest, Lock]],
    resolver: WheelResolver,
) -> None:
    """Download the locks' files into a pack, which appears only when it is whole."""
    with replacing(output) as draft, zipfile.ZipFile(draft, "w") as archive:
        writer = _PackWriter(archive, resolver)
        for request, lock in wanted:
            writer.add_lock(request, lock)
        whole = Manifest.model_validate(dict(manifest) | {"files": writer.files})
        archive.writestr(_MANIFEST, whole.model_dump_json(indent=1), zipfile.ZIP_DEFLATED)


def read_manifest(pack: Path) -> Manifest:
    with _opened(pack) as archive:
        try:
            return Manifest.model_validate_json(archive.read(_MANIFEST))
        except ValidationError as invalid:
            first = invalid.errors()[0]
    if first["type"] == "string_pattern_mismatch":
        raise FileError(pack, None, f"names a path that a pack may not hold: {first['input']!r}")
    problem = first["msg"].removeprefix("Value error, ")
    raise FileError(pack, None, f"is not a usable pack ({problem})")


def extract(pack: Path, manifest: Manifest, packed: PackedFiles) -> None:
    """Extract only what the manifest names, as plain files, and write the locks last."""
    with _opened(pack) as archive:
        for name, sha256 in manifest.files.items():
            with replacing(packed.root / name) as draft:
                with archive.open(name) as source, draft.open("wb") as copy:
                    shutil.copyfileobj(source, copy, 2**20)
                if network.sha256_of(str(draft)) != sha256:
                    raise FileError(pack, None, f"is damaged: {name} has the wrong hash")
    for name, lock in manifest.locks.items():
        write_generated(packed.locks / name, lock, "repro env unpack")


class _PackWriter:
    def __init__(self, archive: zipfile.ZipFile, resolver: WheelResolver) -> None:
        self._archive, self._resolver = archive, resolver
        self.files: dict[str, str] = {}

    def add_lock(self, request: LockRequest, lock: Lock) -> None:
        for package in lock.conda:
            if not self._has(package.sha256):
                self._add(conda.address(package), package.sha256, from_conda=True)
        missing = [wheel for wheel in lock.wheels if not self._has(*wheel.sha256)]
        for wheel, _, urls in self._resolver.locate(missing, request):
            for sha256, url in urls.items():
                name = self._add(url, sha256)
                if wheel.source:
                    self._add_tools(name, wheel, request)

    def _has(self, *hashes: str) -> bool:
        return any(own in hashes and own in name for name, own in self.files.items())

    def _add(self, url: str, sha256: str, folder: str = "", *, from_conda: bool = False) -> str:
        file = unquote(urlsplit(url).path).rpartition("/")[2]
        name, hasher = f"{folder or f'files/{sha256}'}/{file}", hashlib.sha256()
        log.info("  packing %s", file)
        with self._archive.open(name, "w", force_zip64=True) as member:
            for chunk in network.chunks(url, conda=from_conda):
                hasher.update(chunk)
                member.write(chunk)
        if hasher.hexdigest() != sha256:
            raise Blocked(f"{file} does not have the hash that is locked, so it is not packed")
        self.files[name] = sha256
        return name

    def _add_tools(self, name: str, wheel: Wheel, request: LockRequest) -> None:
        with tempfile.TemporaryDirectory() as scratch:
            needs = build_requirements(Path(self._archive.extract(name, scratch)))
        tools = replace(request, wheels=needs, wheel_url=None, without=(), with_dependencies=True)
        log.info("  %s has no wheel, so its build tools are packed too", wheel.name)
        for _, _, urls in self._resolver.locate(self._resolver.resolve_tools(tools), tools):
            for sha256, url in urls.items():
                self._add(url, sha256, f"{name.rpartition('/')[0]}/{TOOLS}")


@contextmanager
def _opened(pack: Path) -> Iterator[zipfile.ZipFile]:
    if not pack.is_file():
        raise FileError(pack, None, "is not a file")
    try:
        with zipfile.ZipFile(pack) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError) as error:
        problem = f"is damaged, or not from `repro env pack`; copy it again ({error})"
        raise FileError(pack, None, problem) from None
