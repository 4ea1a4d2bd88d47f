"""Tell a dependency's changes from the framework's, by giving the newer side the older versions."""

import logging
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace

from packaging.utils import canonicalize_name

from harness.api.examples.judging import Suspect
from harness.api.examples.trials import Manner, Trial, TrialRunner
from harness.common.errors import HarnessError
from harness.common.keys import Target
from harness.execution.executor.health import health_job
from harness.execution.executor.runner import ScriptRunner
from harness.project.framework import python_series
from harness.project.matrix import Matrix
from harness.verdicts.behaviour.difference import agree

log = logging.getLogger(__name__)


def other_builds(matrix: Matrix, old: Target, new: Target) -> tuple[str, ...]:
    """Return the two sides' distributions if they differ, as a GPU's and a CPU's build do."""
    listed = (side for side in (old, new) if matrix.offers(side.env))
    names = tuple(dict.fromkeys(str(matrix.build(s.env, s.device).distribution) for s in listed))
    return names if len(names) > 1 else ()


class Blame:
    """Finds the dependencies that cause changes. `untried` lists those that could not be tried."""

    def __init__(self, runner: TrialRunner, old: Target, new: Target) -> None:
        self._runner, self._old, self._new = runner, old, new
        self.untried: list[str] = []

    def dependencies(self, suspects: Sequence[Suspect]) -> dict[int, str]:
        """Return, by the suspect's index, the package whose older version undoes its change."""
        if not suspects:
            return {}
        return self._narrow(self._older_versions(), dict(enumerate(suspects)))

    def _older_versions(self) -> dict[str, str]:
        """Return the older side's version of each package that differs and that was imported."""
        environments = self._runner.environments
        old, new = (environments.get(side).install() for side in (self._old, self._new))
        if python_series(old.python_version) != python_series(new.python_version):
            self.untried.append("python")
        if builds := other_builds(environments.matrix, self._old, self._new):
            self.untried.append(" -> ".join(builds))
        loaded = set(map(canonicalize_name, self._runner.loaded))
        return {
            name: version
            for name, version in sorted(old.packages.items())
            if name in loaded and new.packages.get(name, version) != version
        }

    def _narrow(self, versions: dict[str, str], suspects: dict[int, Suspect]) -> dict[int, str]:
        """Try all the versions at once, and halve them while they matter or cannot be installed."""
        if not (versions and suspects):
            return {}
        undone = self._undone_by(versions, suspects)
        if len(versions) == 1:
            self.untried += versions if undone is None else ()
            return dict.fromkeys(undone or (), *versions)
        pins, blamed = list(versions.items()), dict[int, str]()
        for half in (pins[: len(pins) // 2], pins[len(pins) // 2 :]):
            left = suspects if undone is None else undone
            blamed |= self._narrow(dict(half), {n: left[n] for n in left.keys() - blamed.keys()})
        return dict.fromkeys(undone or (), ", ".join(versions)) | blamed

    def _undone_by(
        self, versions: dict[str, str], suspects: dict[int, Suspect]
    ) -> dict[int, Suspect] | None:
        """Return the suspects that behave as before under the versions, or None if those fail."""
        pins = tuple(f"{name}=={version}" for name, version in versions.items())
        log.info("Trying %s with %s", self._new.env, " ".join(pins))
        target = replace(self._new, packages=pins)
        trials = {n: Trial(target, s.example) for n, s in suspects.items()}
        try:
            with closing(ScriptRunner(self._runner.environments, self._runner.options)) as runner:
                health = health_job(runner.matrix, target)
                if runner.observe(target, health).failure:
                    return None
            traces = self._runner.run(trials.values(), Manner("any"))
            # An example that shared its process may seem undone only because of a neighbour.
            likely = [
                n for n, s in suspects.items() if agree(s.old, traces[trials[n]], s.difference)
            ]
            traces = self._runner.run((trials[n] for n in likely), Manner("other"))
        except HarnessError as error:
            log.debug("%s cannot be tried: %s", pins, error)
            return None
        return {
            n: suspects[n]
            for n in likely
            if agree(suspects[n].old, traces[trials[n]], suspects[n].difference)
        }
