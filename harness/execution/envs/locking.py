"""Find the lock for a request, and resolve one where there is none."""

import datetime
import logging
import re
from dataclasses import replace
from pathlib import Path

from harness.common import paths
from harness.common.digest import digest
from harness.common.disk import locked
from harness.common.errors import Blocked, FileError
from harness.common.layout import PINS_FILE
from harness.common.privacy import without_secrets
from harness.execution.envs import conda, platform
from harness.execution.envs.cache import Cache
from harness.execution.envs.origins import Origins
from harness.execution.envs.pins import PinResolver
from harness.execution.envs.recipes import LockRequest
from harness.execution.envs.resolver import WheelResolver
from harness.execution.envs.uv import NoSolution, Undated
from harness.execution.releases.versions import nearest
from harness.project.case import VariantName
from harness.project.corpus import Case
from harness.project.formats import write_generated
from harness.project.locks import Lock, PinsFile, Wheel
from harness.project.reader import read_yaml

log = logging.getLogger(__name__)
_COMMAND = "repro env lock"


class Locks:
    """A project's locks, with the shipped ones behind them.

    With `temporary`, new locks go to that folder and the project is left as it is.
    """

    def __init__(self, project: Path, cache: Cache, temporary: Path | None = None) -> None:
        self._project = project / "locks"
        self._elsewhere = temporary or cache.root / "locks"
        self.temporary = temporary
        self._cache = cache
        self._resolver = WheelResolver(cache.downloads)
        self._origins = Origins(cache.root / "locks" / "origins")
        self._folders = self._project, paths.SHIPPED / "locks", cache.packed.locks, self._elsewhere
        self._known: dict[LockRequest, Lock] = {}

    def file_name(self, request: LockRequest) -> str:
        return f"{request.name}-{platform.tag()}.yaml"

    def in_project(self, request: LockRequest) -> Path:
        return self._project / self.file_name(request)

    def find(self, request: LockRequest) -> Lock | None:
        for path in (folder / self.file_name(request) for folder in self._folders):
            if request not in self._known and (lock := _read_lock(path, request.key)):
                self._known[request] = lock
        return self._known.get(request)

    def find_current(self, request: LockRequest) -> Lock | None:
        """Return the lock, unless the matrix now names another build of its release."""
        lock = self.find(request)
        return None if lock and self._origins.has_changed(request, lock) else lock

    def accept_packed(self, request: LockRequest) -> None:
        """Trust that a packed lock is of the build at a fixed address, with no network to ask."""
        if "$" not in (request.wheel_url or request.index or "") and (lock := self.find(request)):
            self._origins.note(request, lock)

    def check_current(self, request: LockRequest) -> None:
        """Raise Blocked if the project's lock is out of date. It is never replaced unasked."""
        path = self.in_project(request)
        is_committed = path.exists() and self._writable(self._project) == self._project
        if is_committed and not self.find(request):
            raise Blocked(f"{path} is older than its entry in the matrix; run `{_COMMAND}`")
        if is_committed and not self.find_current(request):
            named = without_secrets(str(request.wheel_url or request.index))
            raise Blocked(
                f"{request.name} is locked to another build than the one at {named}; "
                f"run `{_COMMAND}` for its device to take that one"
            )

    def get(self, request: LockRequest) -> Lock:
        self.check_current(request)
        return self.find_current(request) or self.resolve(request)

    def resolve(self, request: LockRequest) -> Lock:
        platform.require_buildable()
        log.info("  resolving %s", request.name)
        try:
            with self._cache.downloading():
                lock = Lock(
                    request=request.key,
                    conda=conda.resolve(request, self._cache.downloads) if request.conda else (),
                    wheels=self._resolve_wheels(request) if request.wheels else (),
                )
        except NoSolution as error:
            problem = f"{request.name} has no installable set of packages on {platform.tag()}"
            raise NoSolution(f"{problem}: {error}\n{platform.alternatives()}") from None
        self.keep(request, lock)
        self._origins.note(request, lock)
        return lock

    def _resolve_wheels(self, request: LockRequest) -> tuple[Wheel, ...]:
        try:
            return self._resolver.resolve(request)
        except Undated as error:
            name, versions = self._nearest(request)
            if not name and request.as_of and request.as_of < datetime.date.today():
                raise Blocked(
                    f"{error}, so {request.name} cannot get the packages of {request.as_of}, and "
                    "no other release is locked to go by; lock it on an index that gives dates"
                ) from None
            taken = f"the versions in {name} where they fit, else today's" if name else "today's"
            log.warning("  %s, so the dependencies of %s are %s", error, request.name, taken)
        return self._resolver.resolve(replace(request, as_of=None), prefer=versions)

    def _nearest(self, request: LockRequest) -> tuple[str | None, dict[str, str]]:
        """Return the name and versions of the nearest release's lock whose name is most alike."""
        own, by_version = self.file_name(request), dict[str, Path]()
        pattern = re.compile(rf"{re.escape(request.distribution)}(?:-gpu)?-(\d[^-]*)-.+")
        files = [path for folder in self._folders for path in sorted(folder.glob("*.yaml"))]
        files.sort(key=lambda p: (platform.tag() not in p.name, abs(len(p.name) - len(own))))
        for path in files:
            if named := pattern.fullmatch(path.name):
                by_version.setdefault(named[1], path)
        if not (by_version and (named := pattern.fullmatch(own))):
            return None, {}
        path = by_version[nearest(by_version, named[1])]
        return path.name, read_yaml(path).validate(Lock).versions

    def keep(self, request: LockRequest, lock: Lock) -> None:
        write_generated(self._writable(self._project) / self.file_name(request), lock, _COMMAND)
        self._known[request] = lock

    def find_pins(self, case: Case, variant: VariantName, base: LockRequest) -> Lock | None:
        """Return what a variant adds to a release's lock, if that has been resolved."""
        base_lock = self.find(base)
        if base_lock is None:
            return None
        key = _pins_key(case, variant, base_lock)
        if not case.spec.variant(variant).packages:
            return Lock(request=key)
        beside = (folder / PINS_FILE for folder in (case.kept_in, case.folder) if folder)
        for path in dict.fromkeys((self.pins_path(case), *beside)):
            lock = _read_pins(path).get(_pins_entry(variant, base))
            if lock and lock.request == key:
                return lock
        return _read_lock(self._cache.packed.locks / self.packed_name(case, variant, base), key)

    def packed_name(self, case: Case, variant: VariantName, base: LockRequest) -> str:
        """Return the name that a variant's pins have in a pack."""
        return f"pins-{digest(case.id, _pins_entry(variant, base))}.yaml"

    def get_pins(self, case: Case, variant: VariantName, base: LockRequest) -> Lock:
        self.get(base)
        return self.find_pins(case, variant, base) or self.resolve_pins(case, variant, base)

    def resolve_pins(self, case: Case, variant: VariantName, base: LockRequest) -> Lock:
        """Resolve and keep both variants' pins together, so that they differ only by the fix."""
        base_lock = self.get(base)
        wanted = {
            name: pins for name in case.variants if (pins := case.spec.variant(name).packages)
        }
        resolved = self._resolve_on(base, list(wanted.values()))
        locks = {
            name: lock.model_copy(update={"request": _pins_key(case, name, base_lock)})
            for name, lock in zip(wanted, resolved, strict=True)
        }
        self.keep_pins(case, base, locks)
        return locks[variant]

    def get_extras(self, packages: tuple[str, ...], base: LockRequest) -> Lock:
        """Return the lock of extra packages for a script without a case. The cache keeps it."""
        key = digest(packages, self.get(base).content)
        path = self._cache.root / "locks" / "extras" / f"{key}.yaml"
        if kept := _read_lock(path, key):
            return kept
        (lock,) = self._resolve_on(base, [packages])
        if not lock.excluded:  # the index may have it tomorrow
            write_generated(path, lock.model_copy(update={"request": key}), "repro try")
        return lock

    def keep_pins(self, case: Case, base: LockRequest, pins: dict[VariantName, Lock]) -> None:
        path = self.pins_path(case)
        entries = {_pins_entry(variant, base): lock for variant, lock in pins.items()}
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(path, None, f"cannot be written: {error.strerror}") from None
        with locked(path.parent):
            locks = dict(sorted((_read_pins(path) | entries).items()))
            write_generated(path, PinsFile(locks=locks), _COMMAND)

    def pins_path(self, case: Case) -> Path:
        own = case.kept_in or case.folder
        folder = own if self._writable(own) == own else case.folder_under(self._elsewhere)
        return folder / PINS_FILE

    def _resolve_on(self, base: LockRequest, wanted: list[tuple[str, ...]]) -> list[Lock]:
        versions = self.get(base).versions
        with self._cache.downloading():
            return PinResolver(self._resolver, base, versions).resolve(wanted)

    def _writable(self, folder: Path) -> Path:
        return self._elsewhere if self.temporary or paths.is_installed(folder) else folder


def _pins_key(case: Case, variant: VariantName, base: Lock) -> str:
    return digest(case.spec.variant(variant).packages, base.content)


def _pins_entry(variant: VariantName, base: LockRequest) -> str:
    return f"{base.name}-{platform.tag()}/{variant}"


def _read_lock(path: Path, key: str) -> Lock | None:
    lock = read_yaml(path).validate(Lock) if path.is_file() else None
    return lock if lock and lock.request == key else None


def _read_pins(path: Path) -> dict[str, Lock]:
    return read_yaml(path).validate(PinsFile).locks if path.is_file() else {}
