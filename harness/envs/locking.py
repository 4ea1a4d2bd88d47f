"""Find the lock for a request, and resolve one where there is none."""

import logging
from dataclasses import replace
from pathlib import Path

from harness import paths
from harness.digest import digest
from harness.disk import locked
from harness.envs import conda, platform
from harness.envs.cache import Cache
from harness.envs.recipes import Request
from harness.envs.uv import NoSolution, Uv
from harness.errors import Blocked, FileError
from harness.files.case import VariantName
from harness.files.corpus import PINS_FILE, Case
from harness.files.fields import requirement_name
from harness.files.locks import Lock, PinsFile
from harness.files.reader import read_yaml
from harness.files.writer import write_generated
from harness.text import stable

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
        self._uv = Uv(cache.downloads)
        self._found: dict[Request, Lock] = {}

    def file_name(self, request: Request) -> str:
        return f"{request.name}-{platform.tag()}.yaml"

    def find(self, request: Request) -> Lock | None:
        folders = (self._project, paths.SHIPPED / "locks", self._elsewhere)
        for path in (folder / self.file_name(request) for folder in folders):
            if request not in self._found and path.is_file():
                lock = read_yaml(path).validate(Lock)
                if lock.request == request.key:
                    self._found[request] = lock
        return self._found.get(request)

    def check_current(self, request: Request) -> None:
        """A committed lock is never replaced unasked."""
        path = self._writable(self._project) / self.file_name(request)
        if not self.find(request) and path.exists() and path.parent == self._project:
            raise Blocked(f"{path} is older than its entry in the matrix; run `{_COMMAND}`")

    def get(self, request: Request) -> Lock:
        self.check_current(request)
        return self.find(request) or self.resolve(request)

    def resolve(self, request: Request) -> Lock:
        platform.require_buildable()
        log.info("  resolving %s", request.name)
        try:
            with self._cache.downloading():
                lock = Lock(
                    request=request.key,
                    conda=conda.resolve(request, self._cache.downloads) if request.conda else (),
                    wheels=self._uv.resolve(request) if request.wheels else (),
                )
        except NoSolution as error:
            problem = f"{request.name} has no installable set of packages on {platform.tag()}"
            raise NoSolution(f"{problem}: {error}\n{platform.alternatives()}") from None
        self.keep(request, lock)
        return lock

    def keep(self, request: Request, lock: Lock) -> None:
        write_generated(self._writable(self._project) / self.file_name(request), lock, _COMMAND)
        self._found[request] = lock

    def find_pins(self, case: Case, variant: VariantName, base: Request) -> Lock | None:
        """What a variant adds to a release's lock, if that has been resolved."""
        base_lock = self.find(base)
        if base_lock is None:
            return None
        key = _pins_key(case, variant, base_lock)
        if not case.spec.variant(variant).packages:
            return Lock(request=key)
        for path in dict.fromkeys((case.folder / PINS_FILE, self._pins_path(case))):
            lock = _read_pins(path).get(_pins_entry(variant, base))
            if lock and lock.request == key:
                return lock
        return None

    def get_pins(self, case: Case, variant: VariantName, base: Request) -> Lock:
        self.get(base)
        return self.find_pins(case, variant, base) or self.resolve_pins(case, variant, base)

    def resolve_pins(self, case: Case, variant: VariantName, base: Request) -> Lock:
        base_lock, wanted = self.get(base), case.spec.variant(variant).packages
        request = replace(base, wheels=wanted, as_of=None, wheel_url=None)
        overridden = set(map(requirement_name, wanted))
        others = {name: v for name, v in base_lock.versions.items() if name not in overridden}
        key = _pins_key(case, variant, base_lock)
        with self._cache.downloading():
            # The pins' own dependencies stay as locked if they can, and move if they must.
            for pinned in (others, None):
                try:
                    wheels = self._uv.resolve(request, pinned, wheels_only=True)
                except NoSolution as error:
                    reason = f"{', '.join(wanted)} cannot be installed on Python {base.python}"
                    lock = Lock(request=key, excluded=f"{reason}: {stable(str(error))}")
                else:
                    new = [w for w in wheels if base_lock.versions.get(w.name) != w.version]
                    lock = Lock(request=key, wheels=tuple(new))
                    break
        self._keep_pins(self._pins_path(case), _pins_entry(variant, base), lock)
        return lock

    def _keep_pins(self, path: Path, entry: str, lock: Lock) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(path, None, f"cannot be written: {error.strerror}") from None
        with locked(path.parent):
            locks = dict(sorted((_read_pins(path) | {entry: lock}).items()))
            write_generated(path, PinsFile(locks=locks), _COMMAND)

    def _pins_path(self, case: Case) -> Path:
        beside = self._writable(case.folder) == case.folder
        return (case.folder if beside else case.folder_under(self._elsewhere)) / PINS_FILE

    def _writable(self, folder: Path) -> Path:
        return self._elsewhere if self.temporary or paths.is_installed(folder) else folder


def _pins_key(case: Case, variant: VariantName, base: Lock) -> str:
    return digest(case.spec.variant(variant).packages, base.content)


def _pins_entry(variant: VariantName, base: Request) -> str:
    return f"{base.name}-{platform.tag()}/{variant}"


def _read_pins(path: Path) -> dict[str, Lock]:
    return read_yaml(path).validate(PinsFile).locks if path.is_file() else {}
