"""Make a record from a result, and show records as results."""

from collections.abc import Iterable, Iterator, Mapping

from harness.common.errors import HarnessError
from harness.common.keys import CellKey, Target
from harness.common.messages import message
from harness.common.privacy import without_secrets
from harness.execution.running.volatile import stable
from harness.project.case import VariantName
from harness.project.catalog import Catalog
from harness.project.corpus import Case
from harness.project.matrix import Matrix
from harness.project.records import Record, Shortcut
from harness.verdicts.results.model import CaseInfo, CellResult, Evidence, Host, NotRun, Ran
from harness.verdicts.results.stored import Run

_LONGEST_LINE = 240


def record_of(result: Ran, timeout: float, shortcuts: Mapping[VariantName, Shortcut]) -> Record:
    says, fixed_says = (
        stable(without_secrets(evidence.lines).partition("\n")[0])[:_LONGEST_LINE] or None
        for evidence in (result.broken, result.fixed)
    )
    return Record(
        env=result.env,
        device=result.device,
        arch=result.host.arch,
        **dict(result.outcome),
        version=result.version,
        says=says,
        fixed_says=fixed_says,
        hardware=result.host.hardware,
        case=result.fingerprint,
        timeout=timeout,
        lock=result.lock,
        forks=tuple(shortcuts),
        skips_shutdown=tuple(name for name, how in shortcuts.items() if how == "exit early"),
    )


def recorded_results(case: Case, records: Iterable[Record]) -> list[Ran]:
    return [
        Ran(
            key=CellKey(case.id, record.target),
            outcome=record.outcome,
            related=case.spec.is_related(record.symptom),
            note=None if record.is_of(case) else message("note.stale"),
            version=record.version,
            broken=Evidence.model_construct(lines=record.says or ""),
            fixed=Evidence.model_construct(lines=record.fixed_says or ""),
            host=Host.model_construct(arch=record.arch, card=record.hardware),
            fingerprint=record.case,
            lock=record.lock,
        )
        for record in records
    ]


def inapplicable_results(case: Case, matrix: Matrix, *, devices: bool = False) -> Iterator[NotRun]:
    """Yield the CPU cells that a case rules out by release or, with `devices`, by device too."""
    if not (only := case.spec.only):
        return
    not_for_cpu = devices and not case.spec.is_for("cpu")
    for env in matrix.envs(case.spec.framework):
        if not_for_cpu or not case.spec.allows(str(env.release)):
            key, version = CellKey(case.id, Target(env)), env.release
            yield NotRun(key=key, status="inapplicable", reason=only.reason, version=version)


def run_from_records(catalog: Catalog) -> Run:
    cells: list[CellResult] = []
    problems = []
    for case in catalog.cases:
        try:
            cells += recorded_results(case, catalog.records.read(case))
        except HarnessError as problem:
            problems.append(str(problem))
        cells += inapplicable_results(case, catalog.matrix)
    return Run(
        id="records",
        source="records",
        cases={case.id: CaseInfo.of(case) for case in catalog.cases},
        cells=tuple({(cell.key, cell.host.arch): cell for cell in cells}.values()),
        problems=tuple(problems),
    )
