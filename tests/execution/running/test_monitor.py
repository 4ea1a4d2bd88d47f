"""What a script did is what is judged: no more, and no less."""

import sys

import pytest
import toy

from harness.execution.running.quoting import without_source_lines

QUOTING = '"""The post shows:\n\n    toy cannot total a set\n"""\n'
CATCHING = "import toy\ntry:\n    toy.total({1})\nexcept TypeError as error:\n    "
ELSEWHERE = {
    "thread": "import threading\nthreading.Thread(target=toy.total, args=({1},)).start()",
    "process": "import multiprocessing as m\nm.Process(target=toy.total, args=({1},)).start()",
    "fork": "import os, traceback\nos.wait() if os.fork() else toy.total({1})",
    "program": "import subprocess\nsubprocess.run(['python', '-c', 'import toy; toy.total({1})'])",
    "exit handler": "import atexit\natexit.register(toy.total, {1})",
    "cause in a thread": "import threading\ndef work():\n    try: toy.total({1})\n"
    "    except TypeError as error: raise KeyError from error\n"
    "threading.Thread(target=work).start()",
    "thread in a long log": "import sys, threading\nnoise = 'noise\\n' * 100_000\n"
    "sys.stderr.write(noise); thread = threading.Thread(target=toy.total, args=({1},))\n"
    "thread.start(); thread.join(); sys.stderr.write(noise)",
}
GROUP = pytest.mark.skipif(sys.version_info < (3, 11), reason="exception groups came with 3.11")


def verdict(space, broken, fixed=toy.FIXED, **case):
    result = space.record(space.case(broken=broken, fixed=fixed, **case))
    return result.error, result.fix


def test_a_quotation_in_a_docstring_hides_nothing(space):
    assert verdict(space, QUOTING + toy.BROKEN) == ("reproduced", "holds")
    prints = f"{QUOTING}{CATCHING}print(error)"
    assert verdict(space, prints, prints, symptom="prints: cannot total") == ("reproduced", "fails")


def test_only_the_code_under_a_warning_is_hidden(space):
    warns = "import warnings\nwarnings.warn('first\\n  the ' + 'second line')  # in the code\n"
    assert verdict(space, warns, symptom="prints: the second line")[0] == "reproduced"
    assert verdict(space, warns, symptom="prints: in the code")[0] == "absent"


def test_a_compiler_s_quotation_ends_with_the_quoted_lines():
    message = "# In file /a/broken.py(3)\n  y = f(\n  x)\nwhat went wrong\nx)"
    assert without_source_lines(message, "y = f(\nx)").split("\n")[1:] == [
        "",
        "",
        "what went wrong",
        "x)",
    ]


@pytest.mark.parametrize("body", ELSEWHERE.values(), ids=ELSEWHERE)
def test_an_uncaught_exception_counts_wherever_it_is(space, body):
    script = f"import toy\n{body}\n"
    assert verdict(space, script, script) == ("reproduced", "fails")


@pytest.mark.parametrize(
    "handler",
    ["import traceback; traceback.print_exc()", "import logging; logging.exception('handled')"],
)
def test_an_exception_that_was_caught_and_shown_does_not_count(space, handler):
    assert verdict(space, CATCHING + handler, CATCHING + handler) == ("absent", "holds")


@pytest.mark.parametrize(
    ("handler", "error"),
    [
        ("raise KeyError from error", "reproduced"),
        ("{}[1]", "reproduced"),
        ("raise KeyError from None", "different"),
        pytest.param(
            "kept = error\nraise ExceptionGroup('', [OSError(), ExceptionGroup('', [kept])])",
            "reproduced",
            marks=GROUP,
        ),
        pytest.param(
            "kept = error\nimport threading\ndef work(): raise "
            "ExceptionGroup('', [OSError(), kept])\nthreading.Thread(target=work).start()",
            "reproduced",
            marks=GROUP,
        ),
    ],
    ids=["cause", "context", "suppressed", "group", "group in a thread"],
)
def test_causes_and_members_count(space, handler, error):
    assert verdict(space, CATCHING + handler)[0] == error


@pytest.mark.parametrize(
    ("script", "symptom"),
    [
        (
            "import resource\nresource.setrlimit(resource.RLIMIT_NOFILE, (64, 64))\n"
            "held = []\nwhile True: held.append(open(__file__))",
            "{raises: OSError, message: Too many open files}",
        ),
        (
            "import resource\nresource.setrlimit(resource.RLIMIT_AS, (300_000_000,) * 2)\n"
            "held = None\nwhile True: held = (held, b'x' * 100 + bytes(1))",
            "raises: MemoryError",
        ),
        (
            "import builtins, os, sys\nos.getpid = os.open = sys.exit = None\n"
            "for name in ('open', 'str', 'ascii', 'len', 'type', 'eval', 'getattr', 'reversed'):\n"
            "    setattr(builtins, name, None)\nraise KeyError('after all that')",
            "{raises: KeyError, message: after all that}",
        ),
    ],
    ids=["descriptors", "memory", "builtins"],
)
def test_a_script_cannot_starve_or_confuse_the_launcher(space, script, symptom):
    result = space.record(space.case(broken=f"import toy\n{script}", symptom=symptom))
    assert (result.error, result.broken.exit_code) == ("reproduced", 1)
    assert "launcher" not in result.broken.stderr


def test_a_server_that_has_printed_its_error_is_not_waited_for(space):
    script = "import time\nprint('cannot ' + 'listen')\ntime.sleep(600)"
    folder = space.case(broken=script, symptom="prints: cannot listen", extra="timeout: 500\n")
    result = space.verify(folder)
    assert (result.passed, result.broken.stopped) == (True, "symptom")
