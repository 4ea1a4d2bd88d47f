"""Turn what a user brings into a script: a Python file, an issue's text, or a notebook."""

from harness.scripts.names import frameworks_of, imports
from harness.scripts.reading import Script, read_script

__all__ = ["Script", "frameworks_of", "imports", "read_script"]
