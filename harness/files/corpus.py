"""Find case folders and load them."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from harness.digest import digest
from harness.errors import FileError, HarnessError
from harness.files.case import VARIANTS, CaseSpec, VariantName
from harness.files.matrix import Matrix
from harness.files.reader import read_yaml
from harness.paths import as_text

CASE_FILE = "case.yaml"
RECORDS_FILE = "recorded.yaml"
PINS_FILE = "packages.lock"


@dataclass(frozen=True, eq=False)
class Case:
    folder: Path
    spec: CaseSpec

    @cached_property
    def name(self) -> str:
        return as_text(self.folder.name)

    @property
    def id(self) -> str:
        return f"{self.spec.framework}/{self.name}"

    def folder_under(self, root: Path) -> Path:
        """Where a folder outside the case keeps files for it."""
        return root / self.spec.framework / self.folder.name

    def script(self, variant: VariantName) -> Path:
        return self.folder / f"{variant}.py"

    def source_code(self, variant: VariantName) -> str:
        return self.script(variant).read_text("utf-8-sig", "replace")

    @cached_property
    def files(self) -> dict[str, Path]:
        """The scripts and all that travels with them, by relative name."""
        found = {path.relative_to(self.folder).as_posix(): path for path in self.folder.rglob("*")}
        return {
            name: path
            for name, path in sorted(found.items())
            if path.is_file()
            and name not in (CASE_FILE, RECORDS_FILE, PINS_FILE)
            and not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
        }

    @cached_property
    def hashes(self) -> dict[str, str]:
        """SHA-256 per file, the same whichever way a checkout ends its scripts' lines."""
        hashes = {}
        for name, path in self.files.items():
            content = path.read_bytes()
            if path.suffix == ".py":
                content = content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
            hashes[as_text(name)] = hashlib.sha256(content).hexdigest()
        return hashes

    @cached_property
    def fingerprint(self) -> str:
        """Changes with anything in the case that can change a verdict, but not with its prose."""
        variants = [self.spec.variant(name) for name in VARIANTS]
        return digest(
            self.hashes,
            [symptom.label for symptom in self.spec.symptoms],
            [(each.env, each.packages, each.without) for each in variants],
            self.spec.needs,
        )


def case_folders(paths: Iterable[Path]) -> Iterator[Path]:
    """Each case at or under the paths, once. A path may also be a file of a case."""
    seen = set()
    for path in paths:
        if not path.exists():
            raise FileError(path, None, "does not exist")
        for parent, folders, names in os.walk(path if path.is_dir() else path.parent):
            folder = Path(parent).resolve()
            is_case = CASE_FILE in names and ("broken.py" in names or "fixed.py" in names)
            if is_case and folder not in seen:
                seen.add(folder)
                yield folder
            stop = is_case or not path.is_dir() or "pyvenv.cfg" in names
            folders[:] = [] if stop else sorted(f for f in folders if not f.startswith("."))


class Corpus:
    """Loads cases against one matrix, and refuses a second case with the same id."""

    def __init__(self, matrix: Matrix) -> None:
        self._matrix = matrix
        self._by_id: dict[str, Case] = {}

    def load(self, folder: Path) -> Case:
        case = _load_case(folder.resolve(), self._matrix)
        first = self._by_id.setdefault(case.id, case)
        if first.folder != case.folder:
            problem = f"duplicate id {case.id}, also used by {first.folder}; rename one folder"
            raise FileError(folder / CASE_FILE, 1, problem)
        return first


def load_cases(paths: Iterable[Path], matrix: Matrix) -> tuple[list[Case], list[HarnessError]]:
    """The good cases, and what is wrong with the others."""
    corpus, cases, problems = Corpus(matrix), [], []
    for folder in case_folders(paths):
        try:
            cases.append(corpus.load(folder))
        except HarnessError as problem:
            problems.append(problem)
    return cases, problems


def _load_case(folder: Path, matrix: Matrix) -> Case:
    document = read_yaml(folder / CASE_FILE)
    spec = document.validate(CaseSpec)
    try:
        name = matrix.framework_name(spec.framework)
    except HarnessError as error:
        raise document.error(("framework",), str(error)) from None
    companions = matrix.frameworks[name].companions
    for index, needed in enumerate(spec.needs):
        if needed not in companions:
            known = ", ".join(companions) or "none"
            problem = f"{needed} is not a companion of {name} in the matrix; known ones: {known}"
            raise document.error(("needs", index), problem)
    case = Case(folder, spec.model_copy(update={"framework": name}))
    for variant in VARIANTS:
        if not case.script(variant).is_file():
            raise FileError(document.path, 1, f"the case has no {variant}.py; add it beside this")
    return case
