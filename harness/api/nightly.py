"""Find new releases, run the cases on them, and say what changed."""

import logging
import traceback
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.api.arguments import DEFAULTS, PathLike, Paths, catalog_at, public
from harness.api.reporting import refresh_index
from harness.disk import write_atomically
from harness.envs.environments import Environments
from harness.errors import HarnessError
from harness.plan import Options
from harness.present.nightly import summary
from harness.results.journal import Journal, read_runs
from harness.results.nightly import NightlyReport
from harness.results.stored import Run
from harness.upstream.adopt import adopt_releases
from harness.upstream.nightly import NightlyRun

log = logging.getLogger(__name__)


@public
def nightly(
    paths: Paths = (),
    options: Options = DEFAULTS,
    *,
    baseline: PathLike | None = None,
    pre: bool = False,
    plain: bool = True,
    adopt: bool = False,
) -> NightlyReport:
    """Where the options name environments, run those instead, and ask no index."""
    if adopt and options.patterns:
        raise HarnessError("--adopt is for new releases; with --env, use `repro record`")
    catalog, reports = catalog_at(paths, options), options.reports_folder
    options = options.model_copy(update={"fresh": True})
    journal = Journal(reports, options.results)
    job = NightlyRun(catalog, options, _read_baseline(Path(baseline)) if baseline else [], journal)
    try:
        if options.patterns:
            with closing(Environments(catalog.matrix, options.python)) as environments:
                job.run(environments, options.patterns)
        else:
            matrix = job.discover(prereleases=pre)
            with (
                TemporaryDirectory() as locks,
                closing(Environments(matrix, temporary_locks=Path(locks))) as environments,
            ):
                working = job.run(environments, job.new_releases) if job.new_releases else []
                if plain:
                    job.try_plain_installs(matrix, _known_broken(reports))
                if adopt and working:
                    job.not_compared += adopt_releases(environments, working, catalog, options)
                    job.adopted += dict.fromkeys(str(each.env) for each in working)
    except (HarnessError, OSError) as error:
        job.could_not_run.append(str(error))
    except Exception:  # Python's own exit code would read as "changed"
        job.could_not_run.append(traceback.format_exc())
    finally:
        found = job.finish()
    write_atomically(reports / "nightly.json", found.model_dump_json(indent=1))
    write_atomically(reports / "nightly.md", summary(found))
    refresh_index(options)
    return found


def _read_baseline(path: Path) -> list[Run]:
    runs, problems = read_runs([path])
    if not any(cell.outcome for run in runs for cell in run.cells):
        raise HarnessError("\n".join([*problems, f"{path} holds no verdict to compare with"]))
    for problem in problems:
        log.warning("%s", problem)
    return runs


def _known_broken(reports: Path) -> set[str]:
    with suppress(OSError, ValueError):
        stored = (reports / "nightly.json").read_bytes()
        previous = NightlyReport.model_validate_json(stored, extra="ignore")
        return {each.env for each in previous.plain_installs if each.problem}
    return set()
