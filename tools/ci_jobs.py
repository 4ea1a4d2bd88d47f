"""Print the pull-request workflow's jobs as JSON, one for each environment of the matrix.

Each job names the cases that it audits: those for which `repro audit` would choose its environment.
"""

import json

from packaging.version import Version

from harness.common import paths
from harness.execution.envs import platform
from harness.execution.plan import Planner
from harness.project.catalog import load_catalog
from harness.project.options import Options


def jobs() -> list[dict[str, str]]:
    catalog = load_catalog([], None, None)
    planner = Planner(catalog.matrix, Options(env=("all",)))
    audited: dict[str, list[str]] = {}
    for case in catalog.cases:
        targets = [cell.target for cell in planner.cells(case) if not cell.excluded]
        for target in targets:
            audited.setdefault(str(target.env), [])
        confirming = [
            record
            for record in catalog.records.read(case)
            if record.confirmed and record.is_of(case)
            if record.target in targets and record.arch == platform.arch()
        ]
        if confirming:
            newest = max(confirming, key=lambda record: Version(record.version))
            audited[str(newest.env)].append(paths.shown(case.folder))
    return [{"env": env, "audit": "\n".join(cases)} for env, cases in audited.items()]


if __name__ == "__main__":
    print(json.dumps(jobs()))
