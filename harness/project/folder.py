"""List, hash and copy the files of a case."""

import hashlib
import os
import re
import shutil
from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path

from harness.common.disk import read_file
from harness.common.errors import FileError
from harness.common.layout import CASE_FILE, PINS_FILE, RECORDS_FILE
from harness.common.paths import as_text

_LITTER = re.compile(
    r".*~|#.*#|\.#.*|\..*\.sw[a-p]|.*\.(bak|orig|rej)|\._.*|\.DS_Store|Thumbs\.db|desktop\.ini"
    r"|.*:Zone\.Identifier|\..*\.[0-9a-f]{8}\.tmp|__pycache__|\.\w+_cache|\.ipynb_checkpoints"
    r"|\.git|\.idea|\.vscode"
)
_MOST_COMBINED = 8
_NOTE = re.compile(r"(?i).*\.(md|rst)|(readme|notes?|todo)\b.*|\.git\w+|\.editorconfig")


def listing(folder: Path) -> dict[str, Path]:
    """Return files and folders by relative name, following links, without editors' litter."""
    return dict(_walk(folder, "", (folder,)))


def without_notes(files: Mapping[str, Path]) -> dict[str, Path]:
    """Return the files that can change a verdict. A note counts only if a script names it."""
    regular = {name: path for name, path in files.items() if path.is_file()}
    notes = {name for name in regular if _NOTE.fullmatch(name.rpartition("/")[2])}
    scripts = (read_file(path) for name, path in regular.items() if notes and name.endswith(".py"))
    code = b"".join(scripts)
    unused = {name for name in notes if os.fsencode(regular[name].name) not in code}
    return {name: path for name, path in regular.items() if name not in unused}


def hashes(files: Mapping[str, Path], ending: bytes | None = b"\n") -> dict[str, str]:
    """Return each file's SHA-256, as if data files had this line ending and scripts had LF."""
    by_name = {}
    for name, path in files.items():
        content = read_file(path)
        if name.endswith(".py"):
            content = content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
        elif ending and b"\0" not in content:
            content = content.replace(b"\r\n", b"\n").replace(b"\n", ending)
        by_name[as_text(name)] = hashlib.sha256(content).hexdigest()
    return by_name


def format_1_hashes(folder: Path, files: Mapping[str, Path]) -> Iterator[dict[str, str]]:
    """Yield each set of hashes that format 1 can have stored for these files.

    It left out dotfiles and linked folders, but took in notes and backups. This can be slow, so
    ask only about a fingerprint that is not the present one.
    """
    every = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    visible = {
        name: path
        for name, path in every.items()
        if path.is_file()
        and name not in (CASE_FILE, RECORDS_FILE, PINS_FILE)
        and not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
    }
    for kept in (visible, files, without_notes(files)):
        chosen = {name: path for name, path in visible.items() if name in kept}
        lf, crlf = hashes(chosen), hashes(chosen, b"\r\n")
        yield from (hashes(chosen, None), lf, crlf)
        # It hashed data files with the endings that each happened to have.
        either = [name for name in lf if lf[name] != crlf[name]][:_MOST_COMBINED]
        for mixed in product(*((lf[name], crlf[name]) for name in either)):
            yield lf | dict(zip(either, mixed, strict=True))


def copy(files: Mapping[str, Path | bytes], target: Path) -> None:
    for name, source in files.items():
        path = target / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(source, bytes):
            path.write_bytes(source)
        elif source.is_dir():
            path.mkdir(exist_ok=True)
        else:
            shutil.copyfile(source, path)
            with path.open("rb") as file:  # an archive or a wheel may have lost the execute bit
                is_program = file.read(2) == b"#!" or source.stat().st_mode & 0o111
            path.chmod(0o755 if is_program else 0o644)


def _walk(folder: Path, prefix: str, above: tuple[Path, ...]) -> Iterator[tuple[str, Path]]:
    for last in sorted(os.listdir(folder), key=os.path.normcase):
        name = prefix + last
        if name in (CASE_FILE, RECORDS_FILE, PINS_FILE) or _LITTER.fullmatch(last):
            continue
        path = folder / last
        is_folder = path.is_dir()
        if not (is_folder or path.is_file()):
            raise FileError(path, None, "is a broken link or a special file; remove it")
        if not os.access(path, os.R_OK | (os.X_OK if is_folder else 0)):
            raise FileError(path, None, "cannot be read: Permission denied")
        if not is_folder:
            yield name, path
        elif any(parent.resolve().is_relative_to(path.resolve()) for parent in above):
            raise FileError(path, None, "links to a folder that holds it; remove the link")
        elif not (path / "pyvenv.cfg").exists():
            yield name, path
            yield from _walk(path, f"{name}/", (*above, path))
