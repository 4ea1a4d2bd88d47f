"""Write docs/modules.md from the first line of each module of the harness.

Run `python tools/module_map.py` after adding, moving or removing a module or its tests.
"""

import ast
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs/modules.md"
_INTRODUCTION = """# Every module

This page lists each module of `harness/` with the first line of its description, and its own tests if it has any.
[How it works](architecture.md) explains how the modules fit together. `tools/module_map.py` writes this page.
"""  # noqa: E501


def page() -> str:
    lines = [_INTRODUCTION.rstrip()]
    files = [*ROOT.glob("harness/*/**/*.py"), *ROOT.glob("harness/**/*.js")]
    for folder in sorted({file.parent for file in files}):
        lines += ["", f"## {folder.relative_to(ROOT).as_posix()}", ""]
        lines += [_entry(file) for file in sorted(files) if file.parent == folder]
    return "\n".join(lines) + "\n"


def _entry(file: Path) -> str:
    text, path = file.read_text("utf-8"), file.relative_to(ROOT)
    description = ast.get_docstring(ast.parse(text)) if file.suffix == ".py" else text[3:]
    summary = (description or "").partition("\n")[0]
    tests = Path("tests", *path.parts[1:-1], f"test_{file.name}")
    link = f" [Tests](../{tests.as_posix()})" if (ROOT / tests).exists() else ""
    return f"- [`{file.name}`](../{path.as_posix()}): {summary}{link}"


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
