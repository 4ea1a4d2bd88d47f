"""Find case folders and load them."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path

from harness.common.digest import digest
from harness.common.errors import FileError, HarnessError
from harness.common.layout import CASE_FILE, case_file, case_folders
from harness.common.paths import as_text, shipped_cases
from harness.project import folder as contents
from harness.project.case import VARIANTS, CaseSpec, VariantName
from harness.project.matrix import Matrix
from harness.project.reader import read_model, read_yaml


@dataclass(frozen=True, eq=False)
class Case:
    folder: Path
    spec: CaseSpec
    kept_in: Path | None = None
    """For a shipped case in another project: where that project's records and pins go."""

    @cached_property
    def name(self) -> str:
        return as_text(self.folder.name)

    @property
    def id(self) -> str:
        return f"{self.spec.framework}/{self.name}"

    @property
    def former_ids(self) -> list[str]:
        return [f"{self.spec.framework}/{name}" for name in self.spec.formerly]

    def folder_under(self, root: Path) -> Path:
        """Where a folder outside the case keeps files for it."""
        return root / self.spec.framework / self.folder.name

    @property
    def has_fix(self) -> bool:
        return "fixed.py" in self.files

    @property
    def variants(self) -> tuple[VariantName, ...]:
        return VARIANTS if self.has_fix else ("broken",)

    def script(self, variant: VariantName) -> Path:
        return self.folder / f"{variant}.py"

    def source_code(self, variant: VariantName) -> str:
        return source_text(contents.read(self.script(variant))) if variant in self.variants else ""

    @cached_property
    def files(self) -> dict[str, Path]:
        """The scripts and all that travels with them, by relative name."""
        return contents.travelling(self.folder)

    @cached_property
    def hashes(self) -> dict[str, str]:
        """SHA-256 per file that can change a verdict, whichever way a checkout ends its lines."""
        return contents.hashes(contents.deciding(self.files))

    @cached_property
    def fingerprint(self) -> str:
        """Changes with the files, symptoms and variants, but not with the prose."""
        return self._fingerprint(self.hashes)

    @cached_property
    def format_1_fingerprints(self) -> set[str]:
        return set(map(self._fingerprint, contents.format_1_hashes(self.folder, self.files)))

    def _fingerprint(self, hashes: dict[str, str]) -> str:
        variants = [self.spec.variant(name) for name in VARIANTS]
        is_extended = any(each.python or each.prepare for each in variants)
        return digest(
            hashes,
            [symptom.label for symptom in self.spec.symptoms],
            [(each.env, each.packages, each.without) for each in variants],
            self.spec.needs,
            # Only where they are used, so that older records keep their digests.
            *((it.python, it.prepare and dict(it.prepare)) for it in variants if is_extended),
        )


def source_text(source: bytes) -> str:
    """As Python reads it. A script that Python cannot decode is a finding, so it is shown too."""
    try:
        return decode_source(source)
    except (SyntaxError, ValueError):
        return source.decode("utf-8", "replace")


class Corpus:
    """Loads cases against one matrix, and refuses a second case with the same id."""

    def __init__(self, matrix: Matrix) -> None:
        self._matrix = matrix
        self._by_id: dict[str, Case] = {}

    def load(self, folder: Path, *, is_resolved: bool = False) -> Case:
        try:
            is_final = is_resolved or not folder.exists()
            case = _load_case(folder if is_final else folder.resolve(), self._matrix)
        except OSError as error:
            raise FileError(error.filename, None, f"cannot be read: {error.strerror}") from None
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
            cases.append(corpus.load(folder, is_resolved=True))
        except HarnessError as problem:
            problems.append(problem)
    return cases, problems


def _load_case(folder: Path, matrix: Matrix) -> Case:
    if re.search(r"[\x00-\x1f\x7f\ufffd]", as_text(folder.name)):
        raise FileError(
            folder, None, "its name is not UTF-8, or has a control character; rename it"
        )
    if (misspelt := case_file(folder, os.listdir(folder))) not in (CASE_FILE, None):
        raise FileError(folder / str(misspelt), 1, f"rename it to {CASE_FILE}")
    path = folder / CASE_FILE
    spec = read_model(path, CaseSpec)
    try:
        name = matrix.framework_name(spec.framework)
    except HarnessError as error:
        raise read_yaml(path).error(("framework",), str(error)) from None
    companions = matrix.frameworks[name].companions
    for index, needed in enumerate(spec.needs):
        if needed not in companions:
            known = ", ".join(companions) or "none"
            problem = f"{needed} is not a companion of {name} in the matrix; known ones: {known}"
            raise read_yaml(path).error(("needs", index), problem)
    case = Case(
        folder, spec if name == spec.framework else spec.model_copy(update={"framework": name})
    )
    if matrix.shipped_records and folder.is_relative_to(shipped_cases()):
        case = replace(case, kept_in=case.folder_under(matrix.shipped_records))
    if "broken.py" not in case.files:
        raise FileError(path, 1, "the case has no broken.py; add it beside this")
    if not case.has_fix and not spec.fixed.is_default:
        raise read_yaml(path).error(
            ("fixed",), "the case has no fixed.py; add it, even if only as a copy"
        )
    for place, each in (((), spec), (("broken",), spec.broken), (("fixed",), spec.fixed)):
        if each.prepare and each.prepare.script not in case.files:
            problem = f"the case has no {each.prepare.script}; add it beside this"
            raise read_yaml(path).error((*place, "prepare", "script"), problem)
    return case
