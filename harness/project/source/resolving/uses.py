"""Follow imports and aliases through one file, and list the names that it uses of some packages."""

import ast
import builtins
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace

from harness.common.frameworks import listed
from harness.project.source.names import bound_by, modules_imported_by, package_of
from harness.project.source.resolving.flow import FlowVisitor
from harness.project.source.resolving.guards import Lookup, attribute_in_call
from harness.project.source.resolving.model import Assumed, Condition, Defined, Piece, Ref, Use
from harness.project.source.resolving.scopes import Owner, Scope

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_MAKE_A_TENSOR = set(listed("scripts", "tensor_makers"))


class UseFinder(FlowVisitor):
    """Finds the uses of the names in `packages`. Visiting an expression returns what it stands for.

    `has` tells whether a full name exists, and so whether `import *` may have brought it.
    """

    def __init__(
        self, packages: Container[str], has: Callable[[str], bool], defined: Defined
    ) -> None:
        super().__init__(packages)
        self.refs: dict[ast.AST, Ref] = {}
        """What the node of each use stands for."""
        self._has, self._defined = has, defined
        self._starred: list[Ref] = []
        self._cell: int | None = None
        self._lazy_annotations = False
        self._later: list[tuple[Function, Scope, int | None, Assumed]] = []

    def find(self, pieces: Iterable[Piece]) -> list[Use]:
        for piece in pieces:
            self._cell, self._assumed = piece.cell, Assumed()
            self.visit(piece.tree)
        # A function runs after the code around it, so it sees the names that are bound below it.
        # By then, a `try` around its definition catches nothing.
        for function, scope, cell, assumed in self._later:
            self._scope, self._cell, self._assumed = scope, cell, assumed
            self._all(function.body if isinstance(function.body, list) else [function.body])
        return self._uses

    def _note(self, ref: Ref, node: ast.expr | ast.alias, call: ast.Call | None = None) -> Ref:
        if ref.is_instance or ref.is_subclass or self._is_for_type_checkers:
            return ref
        self.refs[node] = ref
        line, is_import = node.end_lineno or node.lineno, isinstance(node, ast.alias)
        self._assumed &= Assumed(present=frozenset(self._tried(ref, is_import)))
        keywords = tuple((k.arg, k.lineno) for k in call.keywords if k.arg) if call else ()
        positional = len(call.args) if call else 0
        use = Use(ref, line, self._cell, is_import, positional, keywords, self._assumed)
        if call:
            starred = sum(isinstance(argument, ast.Starred) for argument in call.args)
            unpacks = len(keywords) < len(call.keywords)
            use = replace(use, is_call=True, starred=starred, unpacks_keywords=unpacks)
        self._uses.append(use)
        return ref

    def _tried(self, ref: Ref, is_import: bool) -> list[Ref]:
        """Return the names in this use whose absence an enclosing `try` survives."""
        if not is_import:
            return [ref] if Lookup.ATTRIBUTE in self._survived else []
        if Lookup.IMPORTED_NAME in self._survived:
            return [ref]
        return [Ref(ref.module)] if Lookup.MODULE in self._survived else []

    def visit_Import(self, node: ast.Import) -> None:
        for alias in node.names:
            package, ref = package_of(alias.name), None
            if package in self._packages:
                ref = self._note(Ref(alias.name), alias)
            self._import_as(bound_by(alias), ref if alias.asname else ref and Ref(package))

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        (module,) = modules_imported_by(node)
        for alias in node.names:
            self._lazy_annotations |= (module, alias.name) == ("__future__", "annotations")
            if package_of(module) not in self._packages:
                self._import_as(bound_by(alias), None)
            elif alias.name == "*":
                self._starred.append(self._note(Ref(module), alias))
            else:
                self._import_as(bound_by(alias), self._note(Ref(module, (alias.name,)), alias))

    def _import_as(self, name: str, ref: Ref | None) -> None:
        self._scope.names[name] = ref
        self._remember(ast.Name(name), Condition.always(True) if ref else Condition())

    def _resolve(self, node: ast.expr) -> Ref | None:
        """Return what an expression stands for, without noting its name as a use."""
        match node:
            case ast.Name(name):
                if holder := self._scope.holder(name):
                    return holder.names[name]
                starred = (module.dot(name) for module in reversed(self._starred))
                known = (ref for ref in starred if self._has(ref.name))
                return None if hasattr(builtins, name) else next(known, None)
            case ast.Attribute(ast.Name("self"), name) if (
                self._scope.owner and name in self._scope.owner.attributes
            ):
                return self._scope.owner.attributes[name]
            case ast.Attribute(value, name):
                owner = self._resolve(value)
                return owner and owner.dot(name)
        ref: Ref | None = self.visit(node)
        return ref

    def visit_Name(self, node: ast.Name | ast.Attribute) -> Ref | None:
        if not isinstance(node.ctx, ast.Load):
            self._bind(node, None)
            self._remember(node, Condition())
            return None
        ref = self._resolve(node)
        return ref and self._note(ref, node)

    visit_Attribute = visit_Name

    def visit_Constant(self, node: ast.Constant) -> None:
        return

    def visit_Call(self, node: ast.Call) -> Ref | None:
        if (patch := attribute_in_call(node, "setattr")) and (owner := self._resolve(patch[0])):
            self._patch(owner.dot(patch[1]))
        ref = self._resolve(node.func)
        self._all([*node.args, *node.keywords])
        if _is_super(node) and self._scope.owner:
            base = self._scope.owner.base
            return base.instance() if base and not base.is_subclass else None
        if ref is None or ref.is_instance:
            return None
        if ref.attributes[-1:] == ("__init__",) and _is_super(getattr(node.func, "value", node)):
            ref = replace(ref, attributes=ref.attributes[:-1], instance_at=None)
        ref = self._note(ref, node.func, node)
        package, _, rest = ref.name.partition(".")
        if rest in _MAKE_A_TENSOR:
            return Ref(package, ("Tensor",)).instance()
        return ref.instance() if ref.instance_at is None else None

    def _bind(self, target: ast.expr, ref: Ref | None) -> None:
        match target:
            case ast.Name(name):
                self._scope.names[name] = ref
                if self._scope.is_class:
                    self._defined.members.add(name)
            case ast.Attribute(value, name):
                self._defined.members.add(name)
                if self._scope.owner and getattr(value, "id", None) == "self":
                    self._scope.owner.assign(name, ref)
                elif (owner := self.visit(value)) and owner.instance_at is None:
                    self._patch(owner.dot(name))
            case _:
                self.visit(target)

    def _patch(self, ref: Ref) -> None:
        """Note a name that the code adds to the framework. Replacing one that exists adds none."""
        if not any(ref.name == present.name for present in self._assumed.present):
            self._defined.patched.add(ref.name)

    def _assign(self, targets: Sequence[ast.expr], value: ast.expr) -> None:
        ref = self.visit(value)
        is_placeholder = isinstance(value, ast.Constant) and value.value is None
        if isinstance(value, ast.Constant):
            condition = Condition.always(bool(value.value))
        else:
            condition = self._condition(value)
        for target in targets:
            self._remember(target, condition)
            if not is_placeholder or self._is_taken(target):
                self._bind(target, ref)
            elif isinstance(target, ast.Attribute):
                self._defined.members.add(target.attr)

    def _is_taken(self, target: ast.expr) -> bool:
        """Tell whether assigning None rebinds the target, and does not just hold its place."""
        if isinstance(target, ast.Name):
            return self._scope.is_class or self._resolve(target) is not None
        return getattr(getattr(target, "value", None), "id", None) != "self"

    def visit_Assign(self, node: ast.Assign) -> None:
        self._assign(node.targets, node.value)

    def visit_NamedExpr(self, node: ast.NamedExpr) -> None:
        self._assign([node.target], node.value)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        self._annotation(node.annotation)
        if node.value:
            self._assign([node.target], node.value)

    def visit_withitem(self, node: ast.withitem) -> None:
        self._assign([node.optional_vars] if node.optional_vars else [], node.context_expr)

    def visit_ListComp(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> None:
        outer, self._scope = self._scope, Scope(self._scope, self._scope.owner)
        before = self._assumed
        for generator in node.generators:
            self._all([generator.iter, generator.target])
            for test in generator.ifs:
                self._assumed &= self._test(test).if_true
        self._all([node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt])
        self._scope, self._assumed = outer, before

    visit_SetComp = visit_GeneratorExp = visit_DictComp = visit_ListComp

    def _annotation(self, node: ast.expr | None) -> Ref | None:
        if node is None:
            return None
        before = self._is_for_type_checkers
        self._is_for_type_checkers |= self._lazy_annotations
        ref: Ref | None = self.visit(node)
        self._is_for_type_checkers = before
        return ref and ref.instance()

    def visit_FunctionDef(self, node: Function) -> None:
        given, inner = node.args, self._scope.inner()
        self._all([*given.defaults, *given.kw_defaults])
        parameters = [*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg]
        for parameter in filter(None, parameters):
            inner.names[parameter.arg] = self._annotation(parameter.annotation)
            inner.flags[parameter.arg] = Condition()
        if self._scope.is_class and "self" in inner.names and inner.owner and inner.owner.base:
            inner.names["self"] = inner.owner.base.instance()
        if not isinstance(node, ast.Lambda):
            self._all(node.decorator_list)
            self._annotation(node.returns)
            self._bind(ast.Name(node.name), None)
            self._remember(ast.Name(node.name), self._returned_condition(node))
        if not self._is_for_type_checkers:
            self._later.append((node, inner, self._cell, self._assumed))

    visit_AsyncFunctionDef = visit_Lambda = visit_FunctionDef

    def _returned_condition(self, function: ast.FunctionDef | ast.AsyncFunctionDef) -> Condition:
        """Read a function such as `def has_old(): return hasattr(...)` as that test."""
        match function.body:
            case [ast.Return(test)] | [ast.Expr(ast.Constant()), ast.Return(test)]:
                if test and not ast.unparse(function.args):
                    return self._condition(test)
        return Condition()

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self._all([*node.decorator_list, *node.keywords])
        bases = list(map(self.visit, node.bases))
        base = bases[0] if len(bases) == 1 else None
        outer, self._scope = self._scope, Scope(self._scope, Owner(base), is_class=True)
        self._all(node.body)
        self._scope = outer
        self._bind(ast.Name(node.name), base and replace(base, is_subclass=True))


def _is_super(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) == "super"
