"""Learn whether a change comes from a new default, by passing the old one."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from harness.api.examples.measuring import Measured
from harness.api.examples.trials import Manner, Trial, TrialRunner
from harness.project.source.names import last_name
from harness.project.source.syntax import parse
from harness.project.source.tree import walk
from harness.verdicts.behaviour.change import BehaviourChange
from harness.verdicts.behaviour.difference import agree


def with_default_causes(
    runner: TrialRunner, measured: Measured, defaults: Sequence[BehaviourChange]
) -> Measured:
    """Give a change the `parameter` whose old default undoes it, if there is one."""
    changes, trials = list(measured.measurement.changes), {}
    for number, cause in enumerate(measured.causes):
        for default in (default for default in defaults if default.name == cause.name):
            example = cause.witness.example
            passing = replace(example, code=_passing(example.code, default))
            trials[number, default.parameter] = Trial(measured.new, passing)
    traces = runner.run(trials.values(), Manner())
    for (number, parameter), trial in trials.items():
        suspect = measured.causes[number].witness
        if agree(suspect.old, traces[trial], suspect.difference):
            changes[number] = changes[number].model_copy(update={"parameter": parameter})
    measurement = measured.measurement.model_copy(update={"changes": tuple(changes)})
    return replace(measured, measurement=measurement)


def _passing(code: str, default: BehaviourChange) -> str:
    """Return the code with the old default passed in each call of the function."""
    tree = parse(code)
    for call in list(walk(tree, ast.Call)):
        is_given = any(keyword.arg == default.parameter for keyword in call.keywords)
        if last_name(call.func) == default.name.rpartition(".")[2] and not is_given:
            # A call of `eval` is no site, so the other sites keep their numbers.
            value = ast.Call(ast.Name("eval", ast.Load()), [ast.Constant(default.before)], [])
            call.keywords.append(ast.keyword(default.parameter, value))
    return ast.unparse(tree)
