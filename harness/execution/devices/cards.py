"""Give each script a card to itself, across workers and runs."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.common.cancelling import raise_if_cancelled
from harness.common.disk import locked
from harness.execution.devices.detect import VISIBLE, Card, detect

_RETRY_SECONDS = 0.1


@contextmanager
def reserve(device: str, folder: Path) -> Iterator[Card | None]:
    """Wait for whichever card is free first. None on the CPU, or where there is no card."""
    if not detect(device).cards:
        yield None
        return
    folder.mkdir(parents=True, exist_ok=True)
    while True:
        for card in detect(device).cards:
            name = (card.identity or card.id).replace("/", "-")
            with locked(folder / f"{device}-{name}", wait=False) as free:
                if free:
                    yield card
                    return
        raise_if_cancelled()
        time.sleep(_RETRY_SECONDS)


def selecting(device: str, card: Card | None) -> dict[str, str]:
    """Return variables under which the card is the only one, and so is number 0."""
    if card is None:
        return {}
    # CUDA otherwise numbers cards by speed, and nvidia-smi by bus.
    order = {"CUDA_DEVICE_ORDER": "PCI_BUS_ID"} if device == "gpu" else {}
    return {VISIBLE[device]: card.id} | order
