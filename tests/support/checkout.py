"""Where the checkout under test keeps its files."""

from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
FORMATS = CHECKOUT / "tests/formats"
