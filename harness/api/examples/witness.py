"""Write a short script that shows a change: it passes on one side, and fails on the other."""

import ast
import math
import textwrap
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace

from harness.api.examples.judging import Suspect
from harness.api.examples.trials import Manner, Trial, TrialRunner
from harness.common.keys import Target
from harness.execution.launcher.examples import SEED
from harness.execution.launcher.sites import sites
from harness.execution.launcher.tensors import sample_step
from harness.project.framework import Examples
from harness.project.source.editing import edited, render
from harness.project.source.names import defined, package_of, variables
from harness.project.source.syntax import parse
from harness.project.source.tree import IMPORTS
from harness.verdicts.behaviour.change import Effect
from harness.verdicts.behaviour.difference import agree, tolerance

_CHECKER = """
visits = []
def check(result):
    visits.append(result)
    if len(visits) == {visit}:
{checks}
        raise SystemExit
    return result
"""


def witnesses(
    runner: TrialRunner, old: Target, new: Target, suspects: Sequence[Suspect]
) -> dict[int, str]:
    """Return, by the suspect's index, the shortest draft that was seen to show its change."""
    matrix = runner.environments.matrix
    module, settings = (
        matrix.module(old.env.framework),
        matrix.frameworks[old.env.framework].examples,
    )
    drafts = {n: _Drafts(suspect, module, settings).all() for n, suspect in enumerate(suspects)}
    scripts: dict[int, str] = {}
    while codes := {n: code for n in drafts.keys() - scripts if (code := next(drafts[n], None))}:
        trials = {}
        for n, code in codes.items():
            example = suspects[n].example
            example = replace(example, code=code, mode="", files=example.modules)
            # The script is to stand alone, so it must not lean on the seed that examples get.
            trials[n] = [
                Trial(t, example, s, traced=False, seed=None) for s, t in enumerate((old, new))
            ]
        traces = runner.run((trial for pair in trials.values() for trial in pair), Manner())
        for n, pair in trials.items():
            before, after = (traces[trial] for trial in pair)
            suspect = suspects[n]
            if suspect.is_about_ending:
                sides = ((before, suspect.old), (after, suspect.new))
                shows = all(agree(now, then, suspect.difference) for now, then in sides)
            else:
                fails = after.failure and after.failure.summary.startswith("AssertionError")
                shows = bool(fails and not before.failure)
            scripts |= {n: codes[n]} if shows else {}
    return scripts


class _Drafts:
    def __init__(self, suspect: Suspect, module: str, settings: Examples) -> None:
        self._suspect, self._module, self._settings = suspect, module, settings
        self._tree = parse(suspect.example.code)
        site, _, visit = suspect.difference.place.partition(".")
        self._site = sites(self._tree)[int(site)] if visit else None
        self._visit = int(visit or 0)

    def all(self) -> Iterator[str]:
        """Yield scripts that may show the change, the shortest first."""
        if cut := self._cut(self._checks("numpy.asarray(tensor)")):
            yield self._script(_needed(cut), seeded=False)
        checks = self._checks(self._settings.to_numpy)
        if cut := self._cut(checks):
            yield self._script(cut, seeded=True)
        if self._suspect.is_about_ending:
            yield self._script([*self._tree.body, *parse(checks).body], seeded=True)
        elif self._site:
            checker = _CHECKER.format(visit=self._visit, checks=textwrap.indent(checks, " " * 8))
            checked = ast.Call(ast.Name("check", ast.Load()), [copy(self._result())], [])
            body = edited(self._tree, {self._site: checked}).body
            yield self._script([*parse(checker).body, *body], seeded=True)

    def _cut(self, checks: str) -> list[ast.stmt] | None:
        """Return the example up to the call that differs, followed by the checks."""
        body, place = self._tree.body, self._suspect.difference.place
        if self._site is None:
            return [*body, *parse(f"result = {place}\n{checks}").body] if place else None
        position = next(n for n, top in enumerate(body) if self._site in ast.walk(top))
        if not isinstance(body[position], ast.Assign | ast.Expr):
            return None
        last = parse(f"result = {ast.unparse(self._result())}\n{checks}").body
        return [*body[:position], *last]

    def _result(self) -> ast.expr:
        """Return the expression whose tensors were compared. For `print`, that is its arguments."""
        match self._site:
            case ast.Call(ast.Name("print"), arguments) if not self._suspect.is_about_ending:
                return ast.List(arguments, ast.Load())
        assert self._site
        return self._site

    def _checks(self, to_numpy: str) -> str:
        """Return statements that fail unless `result` is what the older side gave."""
        suspect, difference = self._suspect, self._suspect.difference
        if suspect.is_about_ending:
            return self._settings.wait
        tensors = suspect.old.steps[difference.place].tensors
        if difference.tensor is None:
            count = "len(result) if isinstance(result, (list, tuple)) else int(result is not None)"
            return (
                f'count = {count}\nassert count == {len(tensors)}, f"there are {{count}} results"'
            )
        tensor = tensors[difference.tensor]
        lines = [f"tensor = {tensor.path.format('result')}"]
        if "parameters(" in tensor.path:
            lines.insert(0, f"parameters = lambda layer: list({self._settings.parameters})")
        if tensor.kind == "number":
            lines.append("tensor = numpy.asarray(tensor)" if tensor.shape else "")
        is_bare = tensor.kind == "number" and not tensor.shape
        if difference.effect is Effect.SHAPE:
            lines.append("shape = list(tensor.shape if hasattr(tensor, 'shape') else ())")
            lines.append(f'assert shape == {tensor.shape}, f"the shape is {{shape}}"')
        elif difference.effect is Effect.DTYPE:
            dtype = "type(tensor).__name__" if is_bare else "str(tensor.dtype).lower()"
            lines.append(f"dtype = {dtype}.split('.')[-1]")
            lines.append(f'assert dtype == {tensor.dtype!r}, f"the dtype is {{dtype}}"')
        else:
            lines += self._value_checks(to_numpy, is_bare)
        return "\n".join(lines)

    def _value_checks(self, to_numpy: str, is_bare: bool) -> list[str]:
        difference = self._suspect.difference
        tensor = self._suspect.old.steps[difference.place].tensors[difference.tensor or 0]
        number, is_complex = difference.number or 0, "complex" in tensor.dtype
        wanted = (tensor.numbers or [])[number]
        index = number // (1 + is_complex) * sample_step(math.prod(tensor.shape))
        array = to_numpy if tensor.kind == "tensor" else "tensor"
        value = "tensor" if is_bare else f"({array}).ravel()[{index}]"
        value += (".real", ".imag")[number % 2] if is_complex else ""
        relative, absolute = tolerance(tensor)
        if math.isnan(wanted):
            test = "math.isnan(value)"
        elif math.isinf(wanted):
            test = f"value == float('{wanted}')"
        elif relative:
            test = f"math.isclose(value, {wanted:.9g}, rel_tol={relative}, abs_tol={absolute:.2g})"
        else:
            test = f"value == {wanted}"
        return [f"value = {value}", f'assert {test}, f"the value is {{value}}"']

    def _script(self, body: list[ast.stmt], *, seeded: bool) -> str:
        """Put the imports first, and then the statements that choose the mode and the seed."""
        setup = [self._settings.modes.get(self._suspect.example.mode, "")]
        if seeded:
            setup += [f"random.seed({SEED})", self._settings.seed.replace("{seed}", str(SEED))]
            setup += [f"numpy.random.seed({SEED})"] * self._suspect.old.has_numpy
        leading = next((n for n, s in enumerate(body) if not isinstance(s, IMPORTS)), len(body))
        first, rest = body[:leading], [*parse("\n".join(setup)).body, *body[leading:]]
        read = variables(node for statement in rest for node in ast.walk(statement))
        lacking = read - defined(ast.Module(first, []))
        modules = [m for m in ("math", "random", "numpy", self._module) if package_of(m) in lacking]
        added = parse("".join(f"import {module}\n" for module in modules)).body
        return render(ast.Module([*added, *first, *rest], []))


def _needed(body: list[ast.stmt]) -> list[ast.stmt]:
    """Keep the statements from `result = ...` on, and those before it that set what they read."""
    start = max(n for n, statement in enumerate(body) if "result" in defined(statement))
    kept = body[start:]
    for statement in reversed(body[:start]):
        read = variables((node for later in kept for node in ast.walk(later)), ast.Load)
        if defined(statement) & read:
            kept.insert(0, statement)
    return kept
