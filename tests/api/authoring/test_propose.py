"""The symptom that is proposed for a failure."""

import pytest

from harness.api.authoring.propose import propose_symptom
from harness.execution.running.job import Observation, Raised


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cannot open the shard file /tmp/x1/a.bin at 0x7f00ab", "cannot open the shard file"),
        (
            "\n----\n- Kernel build failed:\n----\nshape [2, 3] does not fit the kernel",
            "does not fit the kernel",
        ),
        ("(InvalidArgument) The shape is not divisible.", "The shape is not divisible"),
        ("Unsupported op kernel found on GPU", "Unsupported op kernel found on"),
    ],
)
def test_the_proposed_symptom_is_the_stable_part(text, message):
    seen = Observation("fresh", exit_code=1, raised=Raised(("builtins.OSError",), text))
    assert propose_symptom(seen, "").message == message
