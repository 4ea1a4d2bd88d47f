"""Find the lock for a request, and resolve one where there is none."""

import logging
from pathlib import Path

from harness import paths
from harness.digest import digest
from harness.disk import locked
from harness.envs import conda, platform
from harness.envs.cache import Cache
from harness.envs.pins import PinResolver
from harness.envs.recipes import Request
from harness.envs.uv import NoSolution, Uv
from harness.errors import Blocked, FileError
from harness.files.case import VariantName
from harness.files.corpus import Case
from harness.files.locks import Lock, PinsFile
from harness.files.reader import read_yaml
from harness.files.writer import write_generated
from harness.layout import PINS_FILE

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
        beside = (each / PINS_FILE for each in (case.kept_in, case.folder) if each)
        for path in dict.fromkeys((self._pins_path(case), *beside)):
            lock = _read_pins(path).get(_pins_entry(variant, base))
            if lock and lock.request == key:
                return lock
        return None

    def get_pins(self, case: Case, variant: VariantName, base: Request) -> Lock:
        self.get(base)
        return self.find_pins(case, variant, base) or self.resolve_pins(case, variant, base)

    def resolve_pins(self, case: Case, variant: VariantName, base: Request) -> Lock:
        """Both variants are resolved together, so that they differ only by the fix."""
        base_lock = self.get(base)
        wanted = {
            name: pins for name in case.variants if (pins := case.spec.variant(name).packages)
        }
        with self._cache.downloading():
            found = PinResolver(self._uv, base, base_lock.versions).resolve(list(wanted.values()))
        locks = {
            name: lock.model_copy(update={"request": _pins_key(case, name, base_lock)})
            for name, lock in zip(wanted, found, strict=True)
        }
        self.keep_pins(case, base, locks)
        return locks[variant]

    def get_extras(self, packages: tuple[str, ...], base: Request) -> Lock:
        """Like pins, for a script that has no case. They are kept in the cache."""
        base_lock = self.get(base)
        key = digest(packages, base_lock.content)
        path = self._cache.root / "locks" / "extras" / f"{key}.yaml"
        if path.is_file():
            return read_yaml(path).validate(Lock)
        with self._cache.downloading():
            (lock,) = PinResolver(self._uv, base, base_lock.versions).resolve([packages])
        if not lock.excluded:  # the index may have it tomorrow
            write_generated(path, lock.model_copy(update={"request": key}), "repro try")
        return lock

    def keep_pins(self, case: Case, base: Request, pins: dict[VariantName, Lock]) -> None:
        path, entries = self._pins_path(case), {_pins_entry(n, base): it for n, it in pins.items()}
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise FileError(path, None, f"cannot be written: {error.strerror}") from None
        with locked(path.parent):
            locks = dict(sorted((_read_pins(path) | entries).items()))
            write_generated(path, PinsFile(locks=locks), _COMMAND)

    def _pins_path(self, case: Case) -> Path:
        own = case.kept_in or case.folder
        return (
            own if self._writable(own) == own else case.folder_under(self._elsewhere)
        ) / PINS_FILE

    def _writable(self, folder: Path) -> Path:
        return self._elsewhere if self.temporary or paths.is_installed(folder) else folder


def _pins_key(case: Case, variant: VariantName, base: Lock) -> str:
    return digest(case.spec.variant(variant).packages, base.content)


def _pins_entry(variant: VariantName, base: Request) -> str:
    return f"{base.name}-{platform.tag()}/{variant}"


def _read_pins(path: Path) -> dict[str, Lock]:
    return read_yaml(path).validate(PinsFile).locks if path.is_file() else {}
