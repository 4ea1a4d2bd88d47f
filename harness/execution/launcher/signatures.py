"""What a callable accepts, from its code: a decorator's `__signature__` can hide some keywords."""

from __future__ import annotations

import inspect
from types import CodeType, FunctionType, MethodType
from typing import Any, Iterator
from urllib.parse import quote

from harness.execution.launcher import facts
from harness.execution.launcher.default_sources import DefaultSources, default_sources
from harness.execution.launcher.defaults import default_text, member_value

_DEPTH = 5
_PLAIN = "'\"()[]{}:/+-*<>?"  # what needs no percent-encoding in a default


def parameters(function: Any, bound: bool = False) -> str | None:
    """Describe the parameters as facts.TAKES does, or return None if there is no Python code."""
    if isinstance(function, MethodType):
        function, bound = function.__func__, True
    layers = list(_layers(function))
    if not layers:
        return None
    code = layers[-1].__code__
    named = list(code.co_varnames[: code.co_argcount])
    by_keyword = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
    perhaps = {text for wrapper in layers[:-1] for text in _mentioned(wrapper)}
    if bound and named:
        perhaps.add(named.pop(0))
    perhaps -= {*named, *by_keyword, "self", "cls"}
    if _takes_any(layers[-1]):
        rest = ["**"]
    else:
        rest = sorted("?" + word for word in perhaps if word.isidentifier())
    return "(" + ",".join([*named, "*", *by_keyword, *rest]) + ")"


def constructor(cls: type) -> str | None:
    if isinstance(inspect.getattr_static(type(cls), "__call__", None), FunctionType):
        return None
    for base in cls.__mro__:
        if "__new__" in vars(base) and isinstance(base.__new__, FunctionType):
            return None  # it may return something else, and then __init__ is not called
        if "__init__" in vars(base):
            return parameters(vars(base)["__init__"], bound=True)
    return None


def signature(function: Any, package: str, bound: bool = False) -> str | None:
    """Describe the parameters as facts.SIGNATURE does, or return None if nothing names them."""
    marks = []
    if isinstance(function, MethodType):
        function, bound = function.__func__, True
    layers = list(_layers(function))
    if not layers:
        return None
    inner = layers[-1]
    if any(map(_counts_arguments, layers[:-1])):
        marks.append(facts.REARRANGED)
    declared = vars(inner).get("__signature__")
    if _takes_any(inner) and not inner.__code__.co_argcount and declared is not None:
        if not isinstance(declared, inspect.Signature):
            return None
        marks.append(facts.DECLARED)
    else:
        declared = inspect.signature(_bare(inner))
    given = list(declared.parameters.values())
    if bound and given and given[0].kind < inspect.Parameter.VAR_POSITIONAL:
        del given[0]
    has_defaults = any(parameter.default is not parameter.empty for parameter in given)
    sources = default_sources(inner.__code__) if has_defaults else DefaultSources()
    return "(" + ",".join([*marks, *_words(given, package, sources)]) + ")"


def method_signature(member: Any, package: str) -> str | None:
    """Describe what a class holds under a name, as it is called on an instance."""
    if type(member) in (staticmethod, classmethod):
        return signature(member.__func__, package, bound=type(member) is classmethod)
    text = signature(member, package, bound=True) if type(member) is FunctionType else None
    return text and "(" + ",".join(filter(None, [facts.TAKES_SELF, text[1:-1]])) + ")"


def class_signature(cls: type, package: str) -> str | None:
    """Describe the `__init__` that a call of the class reaches."""
    owner = next(base for base in cls.__mro__ if "__init__" in vars(base))
    return signature(vars(owner)["__init__"], package, bound=True)


def _bare(function: FunctionType) -> FunctionType:
    """Copy a function without the attributes that `inspect` would believe instead of its code."""
    copy = FunctionType(function.__code__, {}, None, function.__defaults__, function.__closure__)
    copy.__kwdefaults__ = function.__kwdefaults__
    return copy


def _words(given: list[inspect.Parameter], package: str, sources: DefaultSources) -> Iterator[str]:
    has_star = False
    for parameter in given:
        name, kind = parameter.name, parameter.kind
        if kind is parameter.KEYWORD_ONLY and not has_star:
            yield "*"
        has_star = kind >= parameter.VAR_POSITIONAL
        if kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
            yield ("*" if kind is parameter.VAR_POSITIONAL else "**") + name
        elif parameter.default is parameter.empty:
            yield name
        else:
            text = None if name in sources.computed else default_text(parameter.default, package)
            others = [*member_value(parameter.default), *sorted(sources.fallbacks.get(name, ()))]
            texts = [text, *others] if text else [facts.UNSURE]
            yield f"{name}=" + "|".join(quote(each, _PLAIN) for each in texts)


def _counts_arguments(wrapper: FunctionType) -> bool:
    """Tell whether a decorator tests the number and the types of the arguments that it is given."""
    return {"len", "isinstance"} <= set(wrapper.__code__.co_names)


def _layers(function: Any) -> Iterator[FunctionType]:
    """Yield the wrappers from the outermost down to the first that names all its keywords."""
    for _ in range(20):
        if not isinstance(function, FunctionType):
            return
        yield function
        if not _takes_any(function):
            return
        function = vars(function).get("__wrapped__")


def _takes_any(function: FunctionType) -> bool:
    return bool(function.__code__.co_flags & inspect.CO_VARKEYWORDS)


def _mentioned(wrapper: FunctionType) -> Iterator[str]:
    """Yield every string that a decorator can reach, since it may take any as an alias."""
    code = wrapper.__code__
    yield from code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    seen = {id(layer) for layer in _layers(wrapper)} - {id(wrapper)}
    yield from _texts(wrapper, _DEPTH, seen)


def _texts(value: Any, depth: int, seen: set[int]) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif depth and id(value) not in seen:
        for part in _parts(value):
            yield from _texts(part, depth - 1, seen)


def _parts(value: Any) -> list[Any]:
    if isinstance(value, (list, tuple, set, frozenset)):
        return list(value)
    if isinstance(value, dict):
        return [*value, *value.values()]
    if isinstance(value, CodeType):
        return list(value.co_consts)
    if isinstance(value, FunctionType):
        used = (value.__globals__.get(name) for name in value.__code__.co_names)
        helpers = [function.__code__ for function in used if isinstance(function, FunctionType)]
        return [*value.__code__.co_consts, *helpers, *_closed_over(value)]
    if inspect.isclass(value) or inspect.ismodule(value) or not callable(value):
        return []
    # A decorator that is an object keeps its aliases in its attributes and methods.
    methods = (member for base in type(value).__mro__ for member in vars(base).values())
    own = getattr(value, "__dict__", {}).values()
    return [*own, *(method.__code__ for method in methods if isinstance(method, FunctionType))]


def _closed_over(function: FunctionType) -> Iterator[Any]:
    for cell in function.__closure__ or ():
        try:
            yield cell.cell_contents
        except ValueError:  # not assigned yet
            continue
