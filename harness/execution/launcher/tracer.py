"""Note what each call of a script returns, and which function an exception came out of."""

from __future__ import annotations

import sys
from collections import Counter
from contextlib import suppress
from functools import partial
from inspect import isroutine
from types import FrameType, FunctionType, ModuleType
from typing import Any, Callable

from harness.execution.launcher.public import class_name, is_private, public_name
from harness.execution.launcher.tensors import TensorReader

_MOST_VISITS = 2
"""How often a site in a loop is noted. The second time shows what a training step changed."""


class Tracer:
    """Receives the calls that sites.py puts into a script, and sends a step for each tensor made.

    `wait` lets the framework finish what it has queued. `focus` names a step whose call is looked
    into, and `at_focus` runs just before that call.
    """

    def __init__(
        self,
        package: str,
        reader: TensorReader,
        send: Callable[..., None],
        wait: Callable[[], object],
        focus: str | None,
        at_focus: Callable[[], object],
    ) -> None:
        self._package, self._reader, self._send, self._wait = package, reader, send, wait
        self._focus, self._at_focus = focus, at_focus
        self._visits: Counter[int] = Counter()
        self._failed: tuple[BaseException | None, str, str | None] = (None, "", None)

    def call(self, site: int, spelled: str, function: Any) -> Any:
        return partial(self._call, (site, spelled, function))

    def operator(self, site: int, method: str, result: Any) -> Any:
        place = self._visit(site)
        owner = place and class_name(type(result), self._package)
        if place and owner:
            self._wait()
            self.note(place, f"{owner}.{method}", result, with_numbers=False)
        return result

    def note(self, place: str, name: str | None, value: Any, with_numbers: bool) -> None:
        tensors = self._reader.describe(value, with_numbers)
        if tensors or (value is None and self._is_ours(name)):
            self._send("step", place=place, name=name, tensors=tensors)

    def origin(self, error: BaseException) -> dict[str, Any]:
        """Say which call raised an error, and through which functions of the package it came."""
        frames, entry = [], error.__traceback__
        while entry is not None:
            if self._is_ours(entry.tb_frame.f_globals.get("__name__")):
                frames.append(entry.tb_frame)
            entry = entry.tb_next
        failure, place, name = self._failed
        if failure is not error:
            place, name = "", None
        if frames and not self._is_ours(name):  # An operator, or a call such as float(tensor).
            names = filter(None, map(self._name_of_frame, frames))
            name = next((found for found in names if not is_private(found)), name)
        return {"place": place, "name": name, "frames": [_identity_of(frame) for frame in frames]}

    def _call(*given: Any, **keywords: Any) -> Any:
        """Make the script's call. No parameter has a name, since a keyword could clash with it."""
        self, (site, spelled, function), *arguments = given
        place = self._visit(site)
        name = spelled or self._name_of(function)
        if place:
            self._send("calling", place=place, name=name)
        try:
            if place and place == self._focus:
                result = self._looking_into(function, arguments, keywords)
            else:
                result = function(*arguments, **keywords)
            if place:
                self._wait()
        except BaseException as error:
            if self._failed[0] is not error:
                self._failed = (error, place or "", name)
            raise
        if place and function is print:
            self.note(place, None, list(arguments), with_numbers=True)
        elif place:
            self.note(place, name, result, with_numbers=self._is_ours(name))
        return result

    def _looking_into(self, function: Any, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        """Make a call, and send which other functions of the package it went through."""
        called = set()

        def profile(frame: FrameType, event: str, native: Any) -> None:
            if event == "call":
                called.add(_identity_of(frame))
            elif event == "c_call":
                called.add(_identity(native))

        self._at_focus()
        sys.setprofile(profile)
        try:
            return function(*arguments, **keywords)
        finally:
            sys.setprofile(None)
            self._send("inside", function=_identity(function), called=sorted(called))

    def _visit(self, site: int) -> str | None:
        """Return the place of this visit to a site, such as `7.1`, unless there were too many."""
        self._visits[site] += 1
        return f"{site}.{self._visits[site]}" if self._visits[site] <= _MOST_VISITS else None

    def _name_of(self, function: Any) -> str | None:
        """Name a method, a layer or a function that the script did not call by an imported name."""
        with suppress(Exception):
            owner = getattr(function, "__self__", None)
            if owner is not None and not isinstance(owner, ModuleType):
                return self._method_name(owner, function.__name__)
            if isinstance(function, (type, FunctionType)):
                name = public_name(function)
                return name if self._is_ours(name) else None
            return class_name(type(function), self._package)
        return None

    def _method_name(self, owner: Any, method: str) -> str | None:
        """Name a method after the most derived class that has it and is the package's own."""
        cls = owner if isinstance(owner, type) else type(owner)
        names = (class_name(base, self._package) for base in cls.__mro__ if hasattr(base, method))
        return next((f"{name}.{method}" for name in names if name), None)

    def _name_of_frame(self, frame: FrameType) -> str | None:
        """Return the public name of the function or method that runs in a frame, if it has one."""
        code = frame.f_code
        first = frame.f_locals.get(code.co_varnames[0]) if code.co_argcount else None
        for base in type(first).__mro__:
            for method, member in vars(base).items():
                function = member.fget if isinstance(member, property) else member
                if isinstance(function, FunctionType) and function.__code__ is code:
                    return None if method == "__call__" else self._method_name(first, method)
        return public_name(frame.f_globals.get(code.co_name))

    def _is_ours(self, name: object) -> bool:
        return f"{name}.".startswith(self._package + ".")


def _identity(function: Any) -> str:
    """Return what a frame of this function, or of this layer, would be identified as."""
    named = function if isinstance(function, type) or isroutine(function) else type(function)
    return f"{getattr(named, '__module__', None)}.{getattr(named, '__name__', None)}"


def _identity_of(frame: FrameType) -> str:
    code = frame.f_code
    if code.co_name in ("__call__", "__init__") and "self" in frame.f_locals:
        return _identity(type(frame.f_locals["self"]))
    return f"{frame.f_globals.get('__name__')}.{code.co_name}"
