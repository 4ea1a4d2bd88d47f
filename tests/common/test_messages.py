import json

import pytest

from harness.common.errors import Skipped
from harness.common.keys import CellKey, EnvKey, Target
from harness.common.messages import coded, message
from harness.common.text import printable
from harness.verdicts.results.model import NotRun
from harness.verdicts.results.stored import Run

NO_GPU = message("reason.no-device", device="gpu", why=message("reason.no-card"))


def stored(reason):
    key = CellKey("paddle/a", Target(EnvKey.parse("paddle-3.0.0")))
    run = Run(cells=(NotRun(key=key, status="skipped", reason=reason),))
    return json.loads(run.model_dump_json())


def test_a_reason_keeps_its_code_from_the_error_to_the_file_and_back():
    written = stored(printable(str(Skipped(NO_GPU))))
    (cell,) = written["cells"]
    assert cell["reason"] == "this host has no usable gpu: its tool lists no working card"
    assert cell["codes"]["reason"] == {
        "code": "reason.no-device",
        "values": {"device": "gpu", "why": {"code": "reason.no-card", "values": {}}},
    }
    assert coded(Run.model_validate(written).cells[0].reason) == cell["codes"]["reason"]


@pytest.mark.parametrize(
    "codes",
    [
        {},
        {"reason": {"code": "reason.of-a-newer-version", "values": {}}},
        {"reason": {"code": "reason.no-device", "values": {"device": "gpu"}}},
        {"reason": {"code": "reason.not-on-path", "values": {"tool": "edited out of the text"}}},
    ],
)
def test_a_reason_without_a_usable_code_is_shown_as_it_was_stored(codes):
    written = stored(NO_GPU)
    written["cells"][0]["codes"] = codes
    assert coded(Run.model_validate(written).cells[0].reason) == NO_GPU


def test_a_secret_that_is_taken_out_of_a_reason_does_not_stay_among_its_values():
    reason = message("reason.installs-nothing", package="a @ https://me:hunter2@example.org/a.whl")
    assert "hunter2" not in json.dumps(stored(reason))
