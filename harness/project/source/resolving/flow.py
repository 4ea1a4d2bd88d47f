"""Follow branches, early returns and `try`, to tell what each line may assume about names."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import cast

from harness.project.source.names import last_name, package_of
from harness.project.source.resolving import guards
from harness.project.source.resolving.guards import Lookup
from harness.project.source.resolving.model import UNREACHABLE, Assumed, Condition, Ref, Use
from harness.project.source.resolving.scopes import Scope, either
from harness.project.source.tree import walk


class FlowVisitor(ast.NodeVisitor, ABC):
    """Keeps `_assumed` true of the code that is being visited. `UseFinder` adds the names."""

    def __init__(self, packages: Container[str]) -> None:
        self._packages = packages
        self._uses: list[Use] = []
        self._scope = Scope()
        self._assumed = Assumed()
        self._survived: frozenset[Lookup] = frozenset()
        """The lookups whose failure an enclosing `try` survives."""
        self._is_for_type_checkers = False

    @abstractmethod
    def _resolve(self, node: ast.expr) -> Ref | None:
        """Return the framework's name that an expression stands for."""

    def _all(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def _branch(self, assumed: Assumed, nodes: Iterable[ast.AST | None]) -> Assumed:
        """Visit code that may not run, and return what can be assumed at its end."""
        before, self._assumed = self._assumed, self._assumed & assumed
        self._all(nodes)
        end, self._assumed = self._assumed, before
        return end

    def _condition(self, test: ast.expr) -> Condition:
        """Work out what can be assumed when an expression is true, and when it is false."""
        core, is_negated = guards.unwrapped(test)
        condition = self._plain_condition(core)
        return condition.negated() if is_negated else condition

    def _plain_condition(self, test: ast.expr) -> Condition:
        if (tested := guards.tested_attribute(test)) and (owner := self._resolve(tested[0])):
            return Condition.of_name(owner.dot(tested[1]))
        if (module := guards.tested_module(test)) and package_of(module) in self._packages:
            return Condition.of_name(Ref(module))
        match test:
            case ast.BoolOp(ast.And(), values):
                return reduce(Condition.both, map(self._condition, values))
            case ast.BoolOp(ast.Or(), values):
                opposites = (self._condition(value).negated() for value in values)
                return reduce(Condition.both, opposites).negated()
            case ast.NamedExpr(value=value):
                return self._condition(value)
            case ast.Name(name) | ast.Call(ast.Name(name), [], []):
                return self._scope.flag(name).if_changed_elsewhere()
            case ast.Attribute(ast.Name("self"), name) if self._scope.owner:
                return self._scope.owner.flags.get(name, Condition()).if_changed_elsewhere()
        return Condition()

    def _remember(self, target: ast.expr, value: Condition) -> None:
        """Note what a later test of this variable will tell, as for `HAS_OLD = True`."""
        match target:
            case ast.Name(name):
                flags = self._scope.flags
            case ast.Attribute(ast.Name("self"), name) if self._scope.owner:
                flags = self._scope.owner.flags
            case _:
                return
        earlier = flags.get(name, Condition(UNREACHABLE, UNREACHABLE))
        flags[name] = Condition(
            earlier.if_true | self._assumed & value.if_true,
            earlier.if_false | self._assumed & value.if_false,
        )

    def _test(self, test: ast.expr) -> Condition:
        """Visit a test. To ask whether a variable is set is no use of what it holds."""
        match guards.unwrapped(test)[0]:
            case ast.Name() | ast.Attribute(ast.Name("self")):
                pass
            case ast.BoolOp() as operation:
                self._test_operands(operation, self._test)
            case _:
                self.visit(test)
        return self._condition(test)

    def visit_BoolOp(self, node: ast.BoolOp) -> None:
        self._test_operands(node, self.visit)

    def _test_operands(self, node: ast.BoolOp, visit_last: Callable[[ast.expr], object]) -> None:
        """Visit an `and` or `or`. Its last operand is a value, unless the whole is a test."""
        before = self._assumed
        for value in node.values[:-1]:
            tested = self._test(value)
            self._assumed &= tested.if_true if isinstance(node.op, ast.And) else tested.if_false
        visit_last(node.values[-1])
        self._assumed = before

    def visit_If(self, node: ast.If) -> None:
        tested = self._test(node.test)
        names, was_for_type_checkers = dict(self._scope.names), self._is_for_type_checkers
        self._is_for_type_checkers |= last_name(node.test) == "TYPE_CHECKING"
        after_body = self._branch(tested.if_true, node.body)
        self._is_for_type_checkers = was_for_type_checkers
        taken, self._scope.names = self._scope.names, names
        self._assumed = after_body | self._branch(tested.if_false, node.orelse)
        self._scope.names = either(taken, self._scope.names)

    def visit_IfExp(self, node: ast.IfExp) -> None:
        self.visit_If(ast.If(node.test, [ast.Expr(node.body)], [ast.Expr(node.orelse)]))

    def visit_While(self, node: ast.While) -> None:
        self._branch(self._test(node.test).if_true, node.body)
        self._branch(Assumed(), node.orelse)

    def visit_For(self, node: ast.For | ast.AsyncFor) -> None:
        self._all([node.iter, node.target])
        self._branch(Assumed(), node.body)
        self._branch(Assumed(), node.orelse)

    visit_AsyncFor = visit_For

    def visit_match_case(self, node: ast.match_case) -> None:
        self.visit(node.pattern)
        self._branch(self._test(node.guard).if_true if node.guard else Assumed(), node.body)

    def visit_Return(self, node: ast.Return | ast.Break | ast.Continue) -> None:
        # `raise` is left out: code that gives up without a name does break on that release.
        self.generic_visit(node)
        self._assumed &= UNREACHABLE

    visit_Break = visit_Continue = visit_Return

    def visit_With(self, node: ast.With) -> None:
        self._all(node.items)
        if handlers := list(filter(None, map(guards.as_handler, node.items))):
            self.visit_Try(ast.Try(node.body, handlers, [], []))
        else:
            self._all(node.body)

    def visit_Try(self, node: ast.Try) -> None:
        survived = guards.survived_lookups(node.body, node.handlers)
        before, names, start = self._assumed, dict(self._scope.names), len(self._uses)
        outer, self._survived = self._survived, self._survived.union(survived)
        self._all(node.body)
        self._survived, tried = outer, self._uses[start:]
        optional = self._assumed.present - before.present
        self._all(node.orelse)
        ends, succeeded = [self._assumed], dict(self._scope.names)
        self._assumed = before
        for handler in node.handlers:
            lookups = {lookup for lookup in survived if survived[lookup] is handler}
            cause = self._cause(node.body, tried, lookups)
            ends.append(self._branch(cause, [handler.type, *handler.body]))
        # Where a variable has a stand-in, its later uses do not need the name that was tried.
        fallbacks = [line for handler in survived.values() for line in handler.body]
        stand_ins = {*names, *guards.assigned_names(fallbacks, but_none=True)}
        for name in stand_ins & guards.assigned_names([*node.body, *node.orelse]):
            if ref := succeeded.get(name):
                succeeded[name] = replace(ref, optional=ref.optional | optional)
        self._scope.names |= succeeded
        self._all(node.finalbody)
        self._assumed &= reduce(or_, ends)

    def visit_TryStar(self, node: ast.stmt) -> None:
        self.visit_Try(cast(ast.Try, node))  # Python 3.10 has no ast.TryStar.

    def _cause(self, body: list[ast.stmt], tried: Sequence[Use], lookups: set[Lookup]) -> Assumed:
        """Return what a handler may assume: that one of the names that were tried is missing."""
        if not lookups or guards.imports_other_packages(body, self._packages):
            return Assumed()
        # A statement that has nothing of the framework can raise an AttributeError of its own.
        lines = {use.line for use in tried}
        catches_attributes = Lookup.ATTRIBUTE in lookups
        for statement in body if catches_attributes else ():
            span = range(statement.lineno, (statement.end_lineno or 0) + 1)
            if lines.isdisjoint(span) and any(walk(statement, ast.Attribute)):
                return Assumed()
        names = frozenset(use.ref for use in tried if use.is_import or catches_attributes)
        return Assumed(missing=frozenset([names])) if names else Assumed()
