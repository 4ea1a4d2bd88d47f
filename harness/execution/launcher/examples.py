"""Run examples one after another, and log what each one's calls return and how it ends.

The log has one JSON object a line, and is written as the examples run. If one of them kills the
process, the log therefore shows which, and in which call.
"""

from __future__ import annotations

import ast
import builtins
import ctypes
import glob
import importlib
import json
import os
import random
import signal
import sys
from contextlib import suppress
from functools import partial
from typing import Any, Callable

from harness.execution.launcher import script, sites
from harness.execution.launcher.tensors import TensorReader
from harness.execution.launcher.tracer import Tracer

SEED, OTHER_SEED = 1, 2
_FILL_NEW_MEMORY, _FILLER = -6, 0x3C  # glibc's M_PERTURB, and a byte that makes no small float


class ExampleRunner:
    def __init__(self, settings: dict[str, Any]) -> None:
        self._settings, self._pid = settings, os.getpid()
        self._log = os.open(settings["log"], os.O_WRONLY | os.O_APPEND | os.O_CREAT)
        self._package = settings["package"]
        self._names = {self._package.partition(".")[0]: __import__(self._package)}
        with suppress(ImportError):
            self._names["numpy"] = importlib.import_module("numpy")
        to_numpy = eval(f"lambda tensor: {settings['to_numpy']}", self._names)
        parameters = eval(f"lambda layer: {settings['parameters']}", self._names)
        self._reader = TensorReader(to_numpy, parameters)
        self._wait = partial(exec, compile(settings["wait"], "<wait>", "exec"), self._names)

    def send(self, event: str, **details: object) -> None:
        if os.getpid() == self._pid:  # not in a child that the example forked
            os.write(self._log, f"{json.dumps({'event': event, **details})}\n".encode())

    def run(self, trial: dict[str, Any]) -> None:
        """Run one example. The alarm's signal ends the process if the example hangs.

        The alarm is never turned off, since a damaged heap can hang the process between examples.
        """
        signal.alarm(self._settings["timeout"])
        at_focus: Callable[[], object] = partial(self._seed, OTHER_SEED)
        at_focus = at_focus if trial["reseeds"] else lambda: None
        tracer = Tracer(
            self._package, self._reader, self.send, self._wait, trial["focus"], at_focus
        )
        setattr(builtins, sites.TRACER, tracer)
        exec(self._settings["setup"], self._names)
        if trial["seed"] is not None:
            self._seed(trial["seed"])
        variables = script.become_main(trial["script"])
        self.send("start", has_numpy="numpy" in self._names)
        signal.alarm(self._settings["timeout"])
        try:
            with open(trial["script"], "rb") as file:
                tree = ast.parse(file.read())
            tree = sites.traced(tree) if trial["traced"] else tree
            try:
                exec(compile(tree, variables["__file__"], "exec", dont_inherit=True), variables)
            except SystemExit as ending:
                if ending.code:
                    raise
            self._wait()
        except BaseException as error:
            self.send("raised", **{**script.described(error), **tracer.origin(error)})
            with suppress(Exception):  # What is still queued must not fail the next example.
                self._wait()
        else:
            for name, value in list(variables.items()) if trial["traced"] else ():
                if not name.startswith("__"):
                    tracer.note(name, None, value, with_numbers=True)
            self.send("ended")
        with suppress(Exception):  # A neighbour that it fails to protect is run again anyway.
            exec(self._settings["reset"], self._names)

    def _seed(self, seed: int) -> None:
        random.seed(seed)
        if "numpy" in self._names:
            self._names["numpy"].random.seed(seed)
        exec(self._settings["seed"].replace("{seed}", str(seed)), self._names)


def loaded_dependencies(package: str) -> list[str]:
    """List the distributions, besides the package's own, from which a module has been imported."""
    found = []
    for folder in filter(os.path.isdir, sys.path):
        for record in glob.glob(os.path.join(glob.escape(folder), "*.dist-info", "RECORD")):
            with open(record, errors="replace") as lines:
                tops = {line.split("/")[0].split(".")[0] for line in lines if ".py," in line}
            if not tops.isdisjoint(sys.modules) and package.partition(".")[0] not in tops:
                found.append(os.path.basename(os.path.dirname(record)).partition("-")[0])
    return found


def main(settings: dict[str, Any]) -> None:
    runner, folder = ExampleRunner(settings), os.getcwd()
    if settings["scrambles"]:  # Numbers that were never initialised then differ from other runs'.
        with suppress(AttributeError):  # Only glibc has it.
            ctypes.CDLL(None).mallopt(_FILL_NEW_MEMORY, _FILLER)
    for trial in settings["trials"]:
        os.chdir(folder)
        runner.run(trial)
    if settings["lists_loaded"]:
        runner.send("loaded", distributions=loaded_dependencies(settings["package"]))
    os._exit(0)  # An example may have left a thread running.
