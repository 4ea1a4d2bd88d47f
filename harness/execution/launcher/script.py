"""Run a script as `python broken.py` would, and report what leaves it.

This imports nothing that a bare interpreter has not loaded, not even __future__: on some releases
one extra module, loaded early, hides a real crash.
"""

import os
import sys

# Our own references, since a script may replace any of these.
from builtins import *  # noqa: F403, UP029
from os import close, getpid, write
from os import open as open_descriptor

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_EXCEPTION_TEXT = 1_000_000
_MOST_RELATED = 50
_MOST_FRAMES = 200
_MACHINERY = (__file__, "<frozen importlib._bootstrap>", "<frozen importlib._bootstrap_external>")


def emit(channel: str, event: str, **details: object) -> None:
    """Send an event. The pipe is opened each time, so that the script never finds it open."""
    details["event"] = event
    data = ("\n" + ascii(details) + "\n").encode()
    try:
        pipe = open_descriptor(channel, os.O_WRONLY)
    except OSError:
        close(0)  # the script has used up its descriptors, and standard input is empty anyway
        pipe = open_descriptor(channel, os.O_WRONLY)
    while data:
        data = data[write(pipe, data) :]
    close(pipe)


class ImportHook:
    """An import hook that selects the device at the moment the framework has been imported."""

    def __init__(self, job: "dict[str, Any]") -> None:
        self.job = job
        self.pid = getpid()
        self.selected = False

    def report(self, event: str, **details: object) -> None:
        if getpid() == self.pid:  # not in a child that the script forked
            emit(self.job["events"], event, **details)

    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        if name != self.job["module"]:
            return None
        finders = (
            finder
            for finder in sys.meta_path
            if finder is not self and hasattr(finder, "find_spec")
        )
        found = filter(None, (finder.find_spec(name, path, target) for finder in finders))
        spec: Any = next(found, None)
        loader: Any = spec and spec.loader
        if loader is None or isinstance(loader, type):
            return spec

        def exec_module(module: "Any") -> None:
            del loader.exec_module
            self.report("importing")
            loader.exec_module(module)
            if self in sys.meta_path:
                sys.meta_path.remove(self)
            try:
                exec(self.job["select"], self._names())
            except AttributeError:
                # A file of that name beside the script has no device, and its own error to show.
                if not (spec.origin or "").startswith(self.job["cwd"] + os.sep + name):
                    raise
            self.imported()

        loader.exec_module = exec_module
        return spec

    def imported(self) -> None:
        self.selected = True
        version = getattr(sys.modules[self.job["module"]], "__version__", "")
        self.report("imported", version=str(version))

    def read_device(self) -> None:
        if self.selected and self.job["read_device"]:
            try:
                device = str(eval(self.job["read_device"], self._names()))
            except Exception:
                return  # the script left the framework unusable, which is its own finding
            self.report("device", device=device)

    def _names(self) -> "dict[str, Any]":
        package = self.job["module"].partition(".")[0]
        return {package: sys.modules[package]}


def run(job: "dict[str, Any]") -> None:
    hook = ImportHook(job)
    hook.report("started", pid=getpid())
    if job.get("forked"):
        hook.imported()
    else:
        sys.meta_path.insert(0, hook)
    main = become_main(job["script"])
    reserve = bytes(8_000_000)  # enough to report that the script has used up the memory
    try:
        with open(job["script"], "rb") as file:
            source = file.read()
        exec(compile(source, main["__file__"], "exec", dont_inherit=True), main)
    except BaseException as error:
        del reserve
        failure = error
    else:
        hook.read_device()
        return
    if not (isinstance(failure, SystemExit) and failure.code in (None, 0)):
        hook.report("raised", **described(failure))
        for related in _related(failure)[getpid() == hook.pid :]:
            emit(job["events"], "also raised", **described(related))
    hook.read_device()
    if isinstance(failure, (SystemExit, KeyboardInterrupt)):
        raise failure
    traceback = None
    for entry in reversed(_entries(failure.__traceback__)):
        entry.tb_next, traceback = traceback, entry
    sys.last_type, sys.last_value, sys.last_traceback = type(failure), failure, traceback
    sys.excepthook(type(failure), failure.with_traceback(traceback), traceback)
    raise SystemExit(1)


def become_main(script: str) -> "dict[str, Any]":
    """Make a new, empty `__main__` module for a script, and return its variables."""
    path = os.path.abspath(script) if sys.version_info >= (3, 9) else script
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", path)
    main = type(sys)("__main__")
    vars(main).update(__file__=path, __cached__=None, __loader__=loader, __annotations__={})
    vars(main)["__builtins__"] = sys.modules["builtins"]
    globals()["_launcher"] = sys.modules["__main__"]  # keeps this module alive
    sys.modules["__main__"] = main
    sys.argv[:] = [script]
    getattr(sys, "orig_argv", [])[1:] = [script]
    sys.path[0] = os.getcwd()
    return vars(main)


def _related(error: BaseException) -> "list[BaseException]":
    """List the exception, its causes and its groups' members, as a traceback shows them."""
    found = [error]
    for current in found:
        cause = current.__cause__ if current.__suppress_context__ else current.__context__
        is_group = any(base.__name__ == "BaseExceptionGroup" for base in type(current).__mro__)
        for other in (cause, *(getattr(current, "exceptions", ()) if is_group else ())):
            if (
                other is not None
                and len(found) < _MOST_RELATED
                and all(other is not e for e in found)
            ):
                found.append(other)
    return found


def described(error: BaseException) -> "dict[str, object]":
    types = [f"{kind.__module__}.{kind.__qualname__}" for kind in type(error).__mro__[:-1]]
    codes = [(entry.tb_frame.f_code, entry.tb_lineno) for entry in _entries(error.__traceback__)]
    frames = [(code.co_filename, line or 0, code.co_name) for code, line in codes]
    del frames[_MOST_FRAMES // 2 : -_MOST_FRAMES // 2]
    return {"types": types, "text": _text(error), "frames": frames}


def _text(error: BaseException) -> str:
    try:
        text = str(error)
    except Exception:
        return ""
    half = MAX_EXCEPTION_TEXT // 2
    return text if len(text) <= MAX_EXCEPTION_TEXT else text[:half] + "\n...\n" + text[-half:]


def _entries(traceback: "Any") -> "list[Any]":
    """List a traceback's entries, without those of the launcher and of Python's importer."""
    kept = []
    while traceback is not None:
        if traceback.tb_frame.f_code.co_filename not in _MACHINERY:
            kept.append(traceback)
        traceback = traceback.tb_next
    return kept


if __name__ == "__main__":
    run(eval(sys.argv[1]))
