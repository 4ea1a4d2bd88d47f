"""Follow imports and aliases through one file, and list the framework names that it uses."""

import ast
import builtins
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace

from harness.scanning.guards import attribute_in_call, is_fallback, is_for_type_checkers
from harness.scanning.model import Defined, Ref, Use
from harness.scanning.scopes import Owner, Scope, either
from harness.scanning.sources import Piece

Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_MAKE_A_TENSOR = {"to_tensor", "tensor", "zeros", "ones", "full", "arange", "rand", "randn"}


class UseFinder(ast.NodeVisitor):
    """Visiting an expression gives what it stands for. `has` tells what `import *` may bring."""

    def __init__(
        self, packages: Container[str], has: Callable[[str], bool], defined: Defined
    ) -> None:
        self._packages, self._has, self._defined = packages, has, defined
        self._uses: list[Use] = []
        self._scope = Scope()
        self._starred: list[Ref] = []
        self._cell: int | None = None
        self._tested: set[str] = set()
        self._trying = self._lazy_annotations = False
        self._later: list[tuple[Function, Scope, int | None, bool]] = []

    def find(self, pieces: Iterable[Piece]) -> list[Use]:
        for piece in pieces:
            self._cell = piece.cell
            self.visit(piece.tree)
        # A function runs after the code around it, so it sees the names that are bound below it.
        for function, scope, cell, trying in self._later:
            self._scope, self._cell, self._trying = scope, cell, trying
            self._all(function.body if isinstance(function.body, list) else [function.body])
        return self._uses

    def _all(self, nodes: Iterable[ast.AST | None]) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def _note(
        self, ref: Ref, line: int, call: ast.Call | None = None, *, is_import: bool = False
    ) -> Ref:
        if self._trying or any(f"{ref.name}.".startswith(f"{each}.") for each in self._tested):
            ref = replace(ref, guarded=True)
        if not ref.is_instance and not ref.is_subclass:
            keywords = tuple((k.arg, k.lineno) for k in call.keywords if k.arg) if call else ()
            positional = len(call.args) if call else 0
            self._uses.append(Use(ref, line, self._cell, is_import, positional, keywords))
        return ref

    def visit_Import(self, node: ast.Import) -> None:
        for alias in node.names:
            package, ref = alias.name.partition(".")[0], None
            if package in self._packages:
                ref = self._note(Ref(alias.name), alias.lineno, is_import=True)
            self._scope.names[alias.asname or package] = ref and self._bound(
                ref if alias.asname else Ref(package)
            )

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        module = "" if node.level else node.module or ""
        is_ours = module.partition(".")[0] in self._packages
        for alias in node.names:
            self._lazy_annotations |= (module, alias.name) == ("__future__", "annotations")
            if not is_ours:
                self._scope.names[alias.asname or alias.name] = None
            elif alias.name == "*":
                self._starred.append(self._note(Ref(module), node.lineno, is_import=True))
            else:
                ref = self._note(Ref(module, (alias.name,)), alias.lineno, is_import=True)
                self._scope.names[alias.asname or alias.name] = self._bound(ref)

    def _bound(self, ref: Ref) -> Ref:
        """`try: import paddle` is ready for no Paddle at all, not for a name that it lacks."""
        return replace(ref, guarded=False) if ref.name in self._packages else ref

    def _resolve(self, node: ast.expr) -> Ref | None:
        """Like visiting, but the name itself is not noted."""
        match node:
            case ast.Name(name):
                if holder := self._scope.holder(name):
                    return holder.names[name]
                starred = (each.dot(name) for each in reversed(self._starred))
                known = (each for each in starred if self._has(each.name))
                return None if hasattr(builtins, name) else next(known, None)
            case ast.Attribute(ast.Name("self"), name) if (
                self._scope.owner and name in self._scope.owner.attributes
            ):
                return self._scope.owner.attributes[name]
            case ast.Attribute(value, name):
                owner = self._resolve(value)
                return owner and owner.dot(name)
        found: Ref | None = self.visit(node)
        return found

    def visit_Name(self, node: ast.Name | ast.Attribute) -> Ref | None:
        if not isinstance(node.ctx, ast.Load):
            self._bind(node, None)
            return None
        ref = self._resolve(node)
        return ref and self._note(ref, node.end_lineno or node.lineno)

    visit_Attribute = visit_Name

    def visit_Constant(self, node: ast.Constant) -> None:
        return

    def visit_Call(self, node: ast.Call) -> Ref | None:
        for function, names in (("hasattr", self._tested), ("setattr", self._defined.patched)):
            found = attribute_in_call(node, function)
            if found and (owner := self._resolve(found[0])):
                names.add(owner.dot(found[1]).name)
        ref = self._resolve(node.func)
        self._all([*node.args, *node.keywords])
        if _is_super(node) and self._scope.owner:
            base = self._scope.owner.base
            return base.instance() if base and not base.is_subclass else None
        if ref is None or ref.is_instance:
            return None
        if ref.attributes[-1:] == ("__init__",) and _is_super(getattr(node.func, "value", node)):
            ref = replace(ref, attributes=ref.attributes[:-1], instance_at=None)
        ref = self._note(ref, node.func.end_lineno or node.lineno, node)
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
                    self._defined.patched.add(owner.dot(name).name)
            case _:
                self.visit(target)

    def _assign(self, targets: Sequence[ast.expr], value: ast.expr) -> None:
        ref = self.visit(value)
        is_placeholder = isinstance(value, ast.Constant) and value.value is None
        for target in targets:
            if not is_placeholder or self._is_taken(target):
                self._bind(target, ref)
            elif isinstance(target, ast.Attribute):
                self._defined.members.add(target.attr)

    def _is_taken(self, target: ast.expr) -> bool:
        """Else `writer = None` says nothing about what `writer` will be."""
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

    def visit_For(self, node: ast.For) -> None:
        self._all([node.iter, node.target, *node.body, *node.orelse])

    def visit_ListComp(
        self, node: ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp
    ) -> None:
        outer, self._scope = self._scope, Scope(self._scope, self._scope.owner)
        for each in node.generators:
            self._all([each.iter, each.target, *each.ifs])
        self._all([node.key, node.value] if isinstance(node, ast.DictComp) else [node.elt])
        self._scope = outer

    visit_SetComp = visit_GeneratorExp = visit_DictComp = visit_ListComp

    def _annotation(self, node: ast.expr | None) -> Ref | None:
        if node is None:
            return None
        trying, self._trying = self._trying, self._trying or self._lazy_annotations
        ref: Ref | None = self.visit(node)
        self._trying = trying
        return ref and replace(ref, guarded=False).instance()

    def visit_FunctionDef(self, node: Function) -> None:
        given, inner = node.args, self._scope.inner()
        self._all([*given.defaults, *given.kw_defaults])
        parameters = [*given.posonlyargs, *given.args, *given.kwonlyargs, given.vararg, given.kwarg]
        for each in filter(None, parameters):
            inner.names[each.arg] = self._annotation(each.annotation)
        if self._scope.is_class and "self" in inner.names and inner.owner and inner.owner.base:
            inner.names["self"] = inner.owner.base.instance()
        if not isinstance(node, ast.Lambda):
            self._all(node.decorator_list)
            self._annotation(node.returns)
            self._bind(ast.Name(node.name), None)
        self._later.append((node, inner, self._cell, self._trying))

    visit_AsyncFunctionDef = visit_Lambda = visit_FunctionDef

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self._all([*node.decorator_list, *node.keywords])
        bases = [self.visit(each) for each in node.bases]
        base = bases[0] if len(bases) == 1 else None
        outer, self._scope = self._scope, Scope(self._scope, Owner(base), is_class=True)
        self._all(node.body)
        self._scope = outer
        self._bind(ast.Name(node.name), base and replace(base, is_subclass=True))

    def visit_If(self, node: ast.If) -> None:
        self.visit(node.test)
        before, trying = dict(self._scope.names), self._trying
        self._trying |= is_for_type_checkers(node.test)
        self._all(node.body)
        self._trying = trying
        taken, self._scope.names = self._scope.names, before
        start = len(self._uses)
        self._all(node.orelse)
        if (tested := attribute_in_call(node.test, "hasattr")) and (
            owner := self._resolve(tested[0])
        ):
            self._fall_back(start, [Use(owner.dot(tested[1]), node.lineno, self._cell)])
        self._scope.names = either(taken, self._scope.names)

    def visit_IfExp(self, node: ast.IfExp) -> None:
        branches: list[list[ast.stmt]] = [[ast.Expr(node.body)], [ast.Expr(node.orelse)]]
        self.visit_If(ast.copy_location(ast.If(node.test, *branches), node))

    def visit_Try(self, node: ast.Try) -> None:
        fallbacks = [each for each in node.handlers if is_fallback(each, node.body)]
        start, trying = len(self._uses), self._trying
        self._trying |= bool(fallbacks)
        self._all(node.body)
        self._trying = trying
        tried = self._uses[start:]
        self._all(node.orelse)
        succeeded = dict(self._scope.names)
        for handler in node.handlers:
            start = len(self._uses)
            self._all([handler.type, *handler.body])
            if handler in fallbacks and tried:
                self._fall_back(start, tried)
        self._scope.names |= succeeded
        self._all(node.finalbody)

    def _fall_back(self, start: int, tried: list[Use]) -> None:
        self._uses[start:] = [replace(it, fallback_for=tuple(tried)) for it in self._uses[start:]]


def _is_super(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) == "super"
