"""Select the device in a Python that `repro env run` has started, as the harness does for a case.

Python imports this file at start-up, since its folder comes first on PYTHONPATH.
"""

import os
import sys


def _select_on_import() -> None:
    here = os.path.dirname(__file__)
    path = os.path.join(os.path.dirname(here), "script.py")
    launcher = {"__name__": "launcher", "__file__": path}
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec"), launcher)
    job = {"module": os.environ["REPRO_MODULE"], "select": os.environ["REPRO_SELECT"]}
    job.update(cwd=os.getcwd(), events=os.devnull)
    sys.meta_path.insert(0, launcher["ImportHook"](job))  # type: ignore[operator]
    # The environment may have a sitecustomize of its own, which this one has hidden.
    sys.path.remove(here)
    own = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = own


_select_on_import()
