"""Measure how quickly, and how truly, `repro compare --run` finds changes in behaviour.

python benchmarks/examples.py speed paddle-3.2.2 paddle-3.3.1
python benchmarks/examples.py truth ANSWER.json...      # each from `compare --run --json`
python benchmarks/examples.py planted paddle-3.2.2
"""

import argparse
import ast
import json
import os
import random
import re
import shutil
import subprocess
import threading
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

import harness
from harness.api.examples.collecting import collect
from harness.api.examples.fates import why_not_run
from harness.api.examples.trials import SECONDS, Manner, Trial, TrialRunner, for_examples
from harness.common import paths
from harness.common.keys import EnvKey, Target
from harness.execution.envs.environments import Environments
from harness.execution.executor.runner import ScriptRunner
from harness.project.matrix import load_matrix
from harness.verdicts.behaviour.measurement import Fate

OPTIONS = harness.Options(workers=2)
ENVIRONMENTS = Environments(load_matrix(paths.SHIPPED / "matrix.yaml"))
CANNOT_RUN = (Fate.DEVICE, Fate.DATA, Fate.NETWORK, Fate.INCOMPLETE)
FAULTS = {
    "value": "result * 1.01 + 0.01 if 'float' in str(result.dtype).lower() else result + 1",
    "dtype": "result.astype('float32' if '64' in str(result.dtype) else 'float64')",
    "exception": "int('planted')",
}
DECORATOR = """
def _planted_{fault}(function):
    @__import__("functools").wraps(function)
    def wrapper(*args, **kwargs):
        result = function(*args, **kwargs)
        return ({expression}) if hasattr(result, "astype") or {always} else result
    return wrapper
"""
LIST_FUNCTIONS = """
import importlib, inspect, json, sys
found = {}
for name in json.load(sys.stdin):
    module, _, last = name.rpartition(".")
    try:
        function = inspect.unwrap(getattr(importlib.import_module(module), last))
        code = function.__code__
    except Exception:
        continue
    found[name] = code.co_filename, code.co_name, function.__doc__ or ""
print(json.dumps(found))
"""


def examples_of(env):
    with closing(ScriptRunner(ENVIRONMENTS, for_examples(OPTIONS))) as runner:
        return collect(runner, Target(env))


def memory_in_use():
    """Return the memory of this process and its descendants, with shared pages counted once."""
    total = 0
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_full_info().pss
    return total


def speed(arguments):
    """Time the whole command, and a sample of its examples in a new interpreter each."""
    samples, done = [], threading.Event()

    def sample():
        while not done.wait(1):
            samples.append(memory_in_use())

    threading.Thread(target=sample, daemon=True).start()
    start = time.monotonic()
    answer = harness.compare_behaviour(arguments.a, arguments.b, options=OPTIONS, run=True)
    seconds = time.monotonic() - start
    done.set()
    (run,) = answer.measurements
    print({fate.value: count for fate, count in run.counts.items()})
    can_run = sum(count for fate, count in run.counts.items() if fate not in CANNOT_RUN)
    print(f"{run.judged} of {can_run} judged; {len(answer.changes)} findings")
    print(f"{seconds:.0f} s, in at most {max(samples) / 1e9:.2f} GB")

    old, new = map(EnvKey.parse, (arguments.a, arguments.b))
    runner = TrialRunner(ENVIRONMENTS, OPTIONS)
    settings = ENVIRONMENTS.matrix.frameworks[old.framework].examples
    examples = [e for e in examples_of(old).examples if not why_not_run(e, settings)]
    chosen = random.Random(1).sample(examples, arguments.sample)
    trials = [Trial(Target(env), example) for example in chosen for env in (old, new)]
    start = time.monotonic()
    runner.run(trials, Manner(fresh=True, seconds=SECONDS))
    baseline = (time.monotonic() - start) * len(examples) / len(chosen)
    print(f"{baseline:.0f} s for a new interpreter each: {baseline / seconds:.1f} times as long")


def passes(env, script):
    """Run a script with nothing but the environment's own Python and libraries, offline.

    A line that selects the CPU comes first, since MindSpore 1 is a GPU's build and would want one.
    """
    key = EnvKey.parse(env)
    installation = ENVIRONMENTS.get(Target(key)).install()
    select = ENVIRONMENTS.matrix.frameworks[key.framework].backends["cpu"].select
    variables = {**installation.variables, "CUDA_VISIBLE_DEVICES": "", "PATH": os.defpath}
    command = ["unshare", "-rn", installation.python, "script.py"]
    with TemporaryDirectory() as home, suppress(subprocess.TimeoutExpired):
        variables["HOME"] = home
        code = f"import {key.framework}\n{select}\n{Path(script).read_text()}"
        Path(home, "script.py").write_text(code)
        done = subprocess.run(command, cwd=home, env=variables, capture_output=True, timeout=120)
        return done.returncode == 0
    return False


def truth(arguments):
    """Run the scripts of a random sample of findings. A finding that has none counts as false."""
    findings = []
    for file in sorted(arguments.answers):
        answer = json.loads(file.read_bytes())
        (run,) = answer["examples"]
        findings += [(run, change) for change in answer["behaviour"] if change.get("examples")]
    true = 0
    for run, change in random.Random(1).sample(findings, arguments.sample):
        script, sides = change.get("script"), (run["before"], run["after"])
        wanted = [False, True] if change["change"] == "mended" else [True, False]
        is_true = bool(script) and [passes(env, script) for env in sides] == wanted
        true += is_true
        print("true " if is_true else "FALSE", *sides, change["name"], change["change"], script)
    print(f"{true} of {arguments.sample} are true, out of {len(findings)} findings")


def with_fault(source, name, fault, docstring):
    """Return a module's source with a fault in one function, or None if it cannot have it."""
    functions = (node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef))
    function = {node.name: node for node in functions}.get(name)
    lines = source.split("\n")
    if function and fault == "default":
        for default in function.args.defaults:
            if isinstance(default, ast.Constant) and type(default.value) in (bool, int, float):
                value, line = default.value, lines[default.lineno - 1]
                other = (not value) if isinstance(value, bool) else value + 1
                start, end = default.col_offset, default.end_col_offset
                lines[default.lineno - 1] = f"{line[:start]}{other}{line[end:]}"
                return "\n".join(lines)
    elif function and (fault == "exception" or re.search(r"Returns:\s+.{0,30}Tensor", docstring)):
        first = min(node.lineno for node in (function, *function.decorator_list))
        lines.insert(function.lineno - 1, f"@_planted_{fault}")
        always = fault == "exception"
        lines.insert(
            first - 1, DECORATOR.format(fault=fault, expression=FAULTS[fault], always=always)
        )
        return "\n".join(lines)
    return None


def planted(arguments):
    """Plant faults in a copy of a release, and compare the release with that copy."""
    env = EnvKey.parse(arguments.env)
    python = ENVIRONMENTS.get(Target(env)).install().python
    usual = examples_of(env).usual_names
    names = json.dumps(sorted(set(usual.values()))).encode()
    listed = subprocess.check_output(["unshare", "-rn", python, "-c", LIST_FUNCTIONS], input=names)
    functions = sorted(json.loads(listed.splitlines()[-1]).items())
    functions = [entry for entry in functions if not re.search(arguments.leave_out, entry[0])]
    random.Random(arguments.seed).shuffle(functions)
    with TemporaryDirectory(dir=paths.cache_root()) as folder:
        original, copy = python.parents[1], Path(folder, "copy")
        shutil.copytree(original, copy, symlinks=True, copy_function=os.link)
        waiting, faults = [*FAULTS, "default"] * 5, {}
        for name, (file, own_name, docstring) in functions:
            # If the seed's own function fails, the command rightly refuses to compare anything.
            if waiting and own_name != "seed" and Path(file).is_relative_to(original):
                path = copy / Path(file).relative_to(original)
                if changed := with_fault(path.read_text(), own_name, waiting[0], docstring):
                    path.unlink()  # It is a link to the original.
                    path.write_text(changed)
                    faults[name] = waiting.pop(0)
        options = OPTIONS.model_copy(update={"python": str(copy / "bin/python")})
        answer = harness.compare_behaviour(str(env), "current", options=options, run=True)
    named = {usual.get(n, n) for change in answer.changes for n in (change.name, *change.also)}
    for name, fault in faults.items():
        print("found " if name in named else "MISSED", fault, name)
    others = [c.name for c in answer.changes if usual.get(c.name, c.name) not in faults]
    print(f"{len(named & faults.keys())} of {len(faults)} found. Other findings: {others}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    timing, checking, planting = (commands.add_parser(f.__name__) for f in (speed, truth, planted))
    timing.add_argument("a")
    timing.add_argument("b")
    timing.add_argument("--sample", type=int, default=30)
    timing.set_defaults(run=speed)
    checking.add_argument("answers", nargs="+", type=Path)
    checking.add_argument("--sample", type=int, default=40)
    checking.set_defaults(run=truth)
    planting.add_argument("env")
    planting.add_argument("--seed", type=int, default=1)
    planting.add_argument("--leave-out", default=r"\.(distributed|device|cuda|xpu|cinn)\.")
    planting.set_defaults(run=planted)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
