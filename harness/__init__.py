"""Run documented framework errors and their fixes on real releases, and judge what happens.

`__all__` is the whole public API. It is imported on first use, so `import harness` stays cheap.
"""

import importlib
from typing import TYPE_CHECKING, Any

from harness.common.errors import HarnessError as HarnessError

if TYPE_CHECKING:
    from harness.api.accepting import record_from as record_from
    from harness.api.auditing.audit import audit as audit
    from harness.api.authoring.check import check as check
    from harness.api.authoring.export import export as export
    from harness.api.authoring.new import new as new
    from harness.api.bisecting.bisect import bisect as bisect
    from harness.api.catalog import cases as cases
    from harness.api.catalog import compare as compare
    from harness.api.catalog import match as match
    from harness.api.catalog import search as search
    from harness.api.catalog import show as show
    from harness.api.environments import build_envs as build_envs
    from harness.api.environments import doctor as doctor
    from harness.api.environments import list_envs as list_envs
    from harness.api.environments import lock_envs as lock_envs
    from harness.api.environments import prune_envs as prune_envs
    from harness.api.environments import run_in_env as run_in_env
    from harness.api.indexing import index as index
    from harness.api.names import lookup as lookup
    from harness.api.names import match_names as match_names
    from harness.api.nightly.nightly import nightly as nightly
    from harness.api.packing import pack_envs as pack_envs
    from harness.api.packing import unpack_envs as unpack_envs
    from harness.api.reducing.reduce import reduce as reduce
    from harness.api.reporting import report as report
    from harness.api.scanning import scan as scan
    from harness.api.timing import save_times as save_times
    from harness.api.trying.try_script import try_script as try_script
    from harness.api.verifying import Verifier as Verifier
    from harness.api.verifying import record as record
    from harness.api.verifying import verify as verify
    from harness.common.keys import EnvKey as EnvKey
    from harness.project.options import Options as Options
    from harness.verdicts.results.model import Flaky as Flaky
    from harness.verdicts.results.model import NotRun as NotRun
    from harness.verdicts.results.model import Ran as Ran
    from harness.verdicts.results.stored import Run as Run

_MODULES = {
    "api.accepting": "record_from",
    "api.auditing.audit": "audit",
    "api.authoring.check": "check",
    "api.authoring.export": "export",
    "api.authoring.new": "new",
    "api.bisecting.bisect": "bisect",
    "api.catalog": "cases compare match search show",
    "api.environments": "build_envs doctor list_envs lock_envs prune_envs run_in_env",
    "api.indexing": "index",
    "api.names": "lookup match_names",
    "api.nightly.nightly": "nightly",
    "api.packing": "pack_envs unpack_envs",
    "api.reducing.reduce": "reduce",
    "api.trying.try_script": "try_script",
    "api.reporting": "report",
    "api.scanning": "scan",
    "api.timing": "save_times",
    "api.verifying": "Verifier record verify",
    "common.errors": "HarnessError",
    "common.keys": "EnvKey",
    "project.options": "Options",
    "verdicts.results.model": "Flaky NotRun Ran",
    "verdicts.results.stored": "Run",
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names.split()}
__all__ = sorted(_HOMES)

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> Any:
        if name not in _HOMES:
            raise AttributeError(f"module 'harness' has no attribute {name!r}")
        return getattr(importlib.import_module(f"harness.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return __all__
