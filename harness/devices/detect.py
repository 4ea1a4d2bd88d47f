"""What accelerators this host has, according to the vendors' own tools."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

VISIBLE = {"gpu": "CUDA_VISIBLE_DEVICES", "ascend": "ASCEND_RT_VISIBLE_DEVICES"}
_NVIDIA_QUERY = (
    "--query-gpu=index,name,driver_version,memory.total",
    "--format=csv,noheader,nounits",
)


@dataclass(frozen=True)
class Card:
    id: str
    """The value of the device's VISIBLE variable that selects this card."""
    name: str
    memory_mb: int | None = None


@dataclass(frozen=True)
class Hardware:
    cards: tuple[Card, ...] = ()
    driver: str | None = None
    toolkit: str | None = None
    """The newest CUDA that the driver supports, or the installed CANN."""
    problem: str | None = None
    """Why the device cannot be used."""


class _NoAnswer(Exception):
    pass


@cache
def detect(device: str) -> Hardware:
    if device == "cpu":
        return Hardware()
    try:
        return _nvidia() if device == "gpu" else _ascend()
    except _NoAnswer as reason:
        return Hardware(problem=f"this host has no usable {device}: {reason}")


def _nvidia() -> Hardware:
    listing = _ask("nvidia-smi", *_NVIDIA_QUERY)
    rows = re.findall(r"^(\d+), (.+), (\S+), (.+?)\s*$", listing, re.MULTILINE)
    cards = [Card(n, name, int(mb) if mb.isdigit() else None) for n, name, _, mb in rows]
    visible = _visible("gpu", cards)
    cuda = re.search(r"CUDA Version: ([\d.]+)", _ask("nvidia-smi"))
    return Hardware(visible, rows[0][2], f"CUDA {cuda[1]}" if cuda else None)


def _ascend() -> Hardware:
    listing = _ask("npu-smi", "info")
    # Two rows per chip; the second has a bus address. A process table follows.
    chips = re.findall(
        r"^\|\s*\d+\s+(\S+)\s*\|\s*(\w+)\s*\|.*\n\|[^|]*\|\s*(?:\w{4}:\w\w:\w\w\.\w|NA)\s*\|(.*)",
        listing,
        re.MULTILINE,
    )
    # The table numbers cards, but the runtime numbers chips, from 0.
    cards = [
        Card(str(number), name, next(map(int, re.findall(r"/\s*(\d+)", usage)[::-1]), None))
        for number, (name, health, usage) in enumerate(chips)
        if health.lower() in ("ok", "warning")
    ]
    visible = _visible("ascend", cards)
    driver = re.search(r"Version:\s*([^\s|]+)", listing)
    home = os.environ.get("ASCEND_HOME_PATH") or os.environ.get("ASCEND_AICPU_PATH")
    problem = None if home else "CANN's variables are not set; source its set_env.sh"
    return Hardware(visible, driver[1] if driver else None, _cann(home), problem)


def _cann(home: str | None) -> str | None:
    for pattern in ("*-linux/ascend_toolkit_install.info", "compiler/version.info"):
        for path in Path(home).glob(pattern) if home else ():
            if found := re.search(r"(?im)^version=(\S+)", path.read_text(errors="replace")):
                return f"CANN {found[1]}"
    return None


def _visible(device: str, cards: list[Card]) -> tuple[Card, ...]:
    """The cards that the user, or a job scheduler, has left to this run."""
    if not cards:
        raise _NoAnswer("its tool lists no working card")
    if VISIBLE[device] not in os.environ:
        return tuple(cards)
    allowed = [each.strip() for each in os.environ[VISIBLE[device]].split(",")]
    names = " or ".join(dict.fromkeys(card.name for card in cards))
    by_uuid = [Card(each, names) for each in allowed if each.startswith(("GPU-", "MIG-"))]
    if visible := (*(card for card in cards if card.id in allowed), *by_uuid):
        return visible
    raise _NoAnswer(f"{VISIBLE[device]} hides every card")


def _ask(tool: str, *arguments: str) -> str:
    if not shutil.which(tool):
        raise _NoAnswer(f"{tool} is not on PATH")
    try:
        done = subprocess.run([tool, *arguments], capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _NoAnswer(f"{tool} did not answer: {error}") from None
    said = (done.stdout + done.stderr).decode(errors="replace")
    if done.returncode:
        raise _NoAnswer(f"{tool} says: {' '.join(said.split())[:200]}")
    return said
