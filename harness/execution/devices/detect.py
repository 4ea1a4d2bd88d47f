"""What accelerators this host has, according to the vendors' own tools."""

import os
import re
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from harness.common.messages import message

VISIBLE = {"gpu": "CUDA_VISIBLE_DEVICES", "ascend": "ASCEND_RT_VISIBLE_DEVICES"}
OVERRIDE = {"gpu": "REPRO_GPU_CARDS", "ascend": "REPRO_ASCEND_CARDS"}
_NVIDIA_QUERY = (
    "--query-gpu=index,uuid,name,driver_version,memory.total",
    "--format=csv,noheader,nounits",
)
_NVIDIA_ROW = re.compile(r"^(\d+), (?:(GPU-\S+), |\[N/A\], )?(.+), (\S+), (.+?)\s*$", re.MULTILINE)
# Two rows per chip; the second has a bus address. Newer tools give the id a column of its own.
_ASCEND_ROWS = re.compile(
    r"^\| *\d+[ |]+(?P<name>[^\s|]+) *\| *(?P<health>\w+) *\|.*\n"
    r"\| *(?P<chip>\d*)(?:[^|\n]*\|){1,2}? *(?:(?P<bus>\w{4}:\w\w:\w\w\.\w)|NA) *\|(?P<usage>.*)",
    re.MULTILINE,
)
_CARD_ID = {"gpu": r"[0-9]+|(GPU|MIG)-[\w/-]+", "ascend": r"[0-9]+"}


@dataclass(frozen=True)
class Card:
    id: str
    """The value of the device's VISIBLE variable that selects this card."""
    name: str
    memory_mb: int | None = None
    identity: str | None = None
    """Its UUID or bus address. Unlike the id, that is the same in every pod and job."""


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
    override = OVERRIDE[device]
    try:
        found, working = _nvidia() if device == "gpu" else _ascend()
        if not os.environ.get(override):
            return replace(found, cards=_visible(device, working))
    except _NoAnswer as reason:
        if not os.environ.get(override):
            return Hardware(problem=message("reason.no-device", device=device, why=reason.args[0]))
        found = Hardware(toolkit=_cann(_cann_home()) if device == "ascend" else None)
    return _overridden(device, override, found)


def _overridden(device: str, variable: str, found: Hardware) -> Hardware:
    """Use the cards that the user has named. The health check will judge whether they work."""
    typed = os.environ[variable]
    ids = dict.fromkeys(re.findall(r"[^\s,，]+", typed))
    if not ids or not all(re.fullmatch(_CARD_ID[device], number) for number in ids):
        return Hardware(problem=f"{variable} is {typed!r}; give card numbers, such as 0,1")
    cards = (_named(number, found.cards) or Card(number, "undetected card") for number in ids)
    return replace(found, cards=tuple(cards), problem=None)


def _nvidia() -> tuple[Hardware, Sequence[Card]]:
    """Return all that the tool lists, and the cards among those that work."""
    rows = _NVIDIA_ROW.findall(_ask("nvidia-smi", *_NVIDIA_QUERY))
    cards = tuple(
        Card(number, name, int(mb) if mb.isdigit() else None, uuid or None)
        for number, uuid, name, _, mb in rows
    )
    cuda = re.search(r"CUDA (?:UMD )?Version: *([\d.]+)", _ask("nvidia-smi"))
    return Hardware(cards, rows[0][3] if rows else None, f"CUDA {cuda[1]}" if cuda else None), cards


def _ascend() -> tuple[Hardware, Sequence[Card]]:
    listing = _ask("npu-smi", "info")
    cards, working = [], []
    # The table numbers cards, but the runtime numbers chips, from 0.
    for number, row in enumerate(_ASCEND_ROWS.finditer(listing)):
        memory = next(map(int, re.findall(r"/\s*(\d+)", row["usage"])[::-1]), None)
        address = f"{row['bus']}-{row['chip'] or 0}" if row["bus"] else None
        cards.append(Card(str(number), row["name"], memory, address))
        health = row["health"].lower()
        # 310B boards commonly raise an alarm over a sensor.
        if health in ("ok", "warning") or (health == "alarm" and "310B" in row["name"]):
            working.append(cards[-1])
    driver, home = re.search(r"Version:\s*([^\s|]+)", listing), _cann_home()
    problem = None if home else "CANN's variables are not set; source its set_env.sh"
    return Hardware(tuple(cards), driver[1] if driver else None, _cann(home), problem), working


def _cann_home() -> str | None:
    return os.environ.get("ASCEND_HOME_PATH") or os.environ.get("ASCEND_AICPU_PATH")


def _cann(home: str | None) -> str | None:
    for pattern in ("*-linux/ascend_toolkit_install.info", "compiler/version.info"):
        for path in Path(home).glob(pattern) if home else ():
            if found := re.search(r"(?im)^version=(\S+)", path.read_text(errors="replace")):
                return f"CANN {found[1]}"
    return None


def _visible(device: str, cards: Sequence[Card]) -> tuple[Card, ...]:
    """Return the cards that the user, or a job scheduler, has left to this run."""
    if not cards:
        raise _NoAnswer(message("reason.no-card"))
    if VISIBLE[device] not in os.environ:
        return tuple(cards)
    allowed = [number.strip() for number in os.environ[VISIBLE[device]].split(",")]
    if visible := tuple(filter(None, (_named(number, cards) for number in allowed))):
        return visible
    raise _NoAnswer(message("reason.cards-hidden", variable=VISIBLE[device]))


def _named(typed: str, cards: Sequence[Card]) -> Card | None:
    """Find a card by its number or the start of its UUID. The tool lists no MIG parts."""
    if not typed.startswith(("GPU-", "MIG-")):
        return next((card for card in cards if card.id == typed), None)
    for card in cards:
        if card.identity and card.identity.startswith(typed):
            return replace(card, id=typed)
    names = " or ".join(dict.fromkeys(card.name for card in cards))
    return Card(typed, names) if names else None


def _ask(tool: str, *arguments: str) -> str:
    if not shutil.which(tool):
        raise _NoAnswer(message("reason.not-on-path", tool=tool))
    try:
        done = subprocess.run([tool, *arguments], capture_output=True, timeout=60)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise _NoAnswer(f"{tool} did not answer: {error}") from None
    output = (done.stdout + done.stderr).decode(errors="replace")
    if done.returncode:
        raise _NoAnswer(f"{tool} says: {' '.join(output.split())[:200]}")
    return output
