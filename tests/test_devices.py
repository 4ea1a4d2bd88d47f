"""Detection is tested on the vendors' documented output, since CI has no accelerator."""

import pytest
import toy
from workspace import edit

from harness.devices.detect import Card, detect

NVIDIA = """
case "$1" in
  --query*) echo '0, Tesla T4, 470.82.01, 15109'; echo '1, NVIDIA GB10, 470.82.01, [N/A]';;
  *) echo '| NVIDIA-SMI 470.82.01  Driver Version: 470.82.01  CUDA Version: 11.4 |';;
esac"""
ASCEND = """cat <<'END'
| npu-smi 23.0.3                   Version: 23.0.3                                 |
| NPU   Name    | Health        | Power(W)    Temp(C)     Hugepages-Usage(page)    |
| Chip          | Bus-Id        | AICore(%)   Memory-Usage(MB)  HBM-Usage(MB)      |
+===============+===============+==================================================+
{rows}
+===============+===============+==================================================+
| NPU     Chip  | Process id    | Process name            | Process memory(MB)     |
| 0       0     | 4242          | python                  | 113                    |
| 0       0     | 4243          | python                  | 113                    |
END"""
ONE_CHIP_CARDS = """\
| 4     910B4-1 | Critical      | 91.3        33          0    / 0                 |
| 0             | 0000:C1:00.0  | 0           0    / 0          3197 / 65536       |
| 5     910B4-1 | OK            | 91.3        33          0    / 0                 |
| 0             | 0000:C2:00.0  | 0           0    / 0          3197 / 65536       |"""
TWO_CHIP_CARD = """\
| 224   310P3   | OK            | NA          71          0    / 0                 |
| 0     0       | 0000:04:00.0  | 0           1263 / 44280                         |
+---------------+---------------+--------------------------------------------------+
| 224   310P3   | OK            | NA          70          0    / 0                 |
| 1     1       | 0000:04:00.0  | 0           1263 / 43693                         |"""


@pytest.fixture
def cann(space, tmp_path, monkeypatch):
    (tmp_path / "cann/aarch64-linux").mkdir(parents=True)
    (tmp_path / "cann/aarch64-linux/ascend_toolkit_install.info").write_text("version=8.3.RC1\n")
    monkeypatch.setenv("ASCEND_HOME_PATH", str(tmp_path / "cann"))


def test_nvidia_cards(space, tool):
    tool("nvidia-smi", NVIDIA)
    found = detect("gpu")
    assert found.cards == (Card("0", "Tesla T4", 15109), Card("1", "NVIDIA GB10"))
    assert (found.driver, found.toolkit, found.problem) == ("470.82.01", "CUDA 11.4", None)


@pytest.mark.parametrize(
    ("visible", "ids"), [("1", ["1"]), ("", []), ("-1", []), ("GPU-ab", ["GPU-ab"])]
)
def test_only_visible_cards_are_used(space, tool, monkeypatch, visible, ids):
    tool("nvidia-smi", NVIDIA)
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", visible)
    assert [card.id for card in detect("gpu").cards] == ids


@pytest.mark.parametrize(
    ("rows", "cards"),
    [
        (ONE_CHIP_CARDS, (Card("1", "910B4-1", 65536),)),
        (TWO_CHIP_CARD, (Card("0", "310P3", 44280), Card("1", "310P3", 43693))),
    ],
    ids=["910B", "310P"],
)
def test_ascend_chips(tool, cann, rows, cards):
    tool("npu-smi", ASCEND.format(rows=rows))
    found = detect("ascend")
    assert (found.cards, found.driver, found.toolkit) == (cards, "23.0.3", "CANN 8.3.RC1")


def test_doctor_says_what_is_missing(space, tool):
    tool("npu-smi", ASCEND.format(rows=TWO_CHIP_CARD))
    output = space.repro("doctor").output
    assert "nvidia-smi says: No devices were found" in output
    assert "310P3" in output
    assert "source its set_env.sh" in output


def test_an_absent_device_is_skipped_and_never_recorded_unless_named(space, tool):
    folder = space.case()
    assert "gpu: skipped" in space.repro("record", "--device", "all").output
    assert "gpu" not in (folder / "recorded.yaml").read_text()
    assert "gpu was asked for" in space.repro("record", "--device", "gpu", code=2).output


def test_a_silent_fall_back_to_the_cpu_is_blocked(space, tool, monkeypatch):
    tool("nvidia-smi", NVIDIA)
    moved = space.case(fixed=f"{toy.FIXED}toy.set_device('cpu')\n")
    assert space.verify(moved, device="gpu").reason == "fixed.py ran on cpu, not on gpu"
    monkeypatch.setenv("TOY_FALLS_BACK", "1")
    assert space.verify(space.case(), device="gpu").status == "blocked"


def test_each_card_runs_one_script_at_a_time_and_all_are_used(space, tool, tmp_path):
    tool("nvidia-smi", NVIDIA)
    exclusive = (
        "import os, time\n"
        f"card = {str(tmp_path)!r} + '/card' + os.environ['CUDA_VISIBLE_DEVICES']\n"
        "os.mkdir(card); open(card + '.used', 'w'); time.sleep(0.15); os.rmdir(card)\n"
    )
    for name in "abc":
        space.case(name, broken=exclusive + toy.BROKEN)
    space.repro("record", "--env", "toy-1.0", "--device", "gpu", "-n", "3")
    cells = space.latest_run()["cells"]
    assert {(each["error"], each["broken"]["start"]) for each in cells} == {("reproduced", "fresh")}
    assert len(list(tmp_path.glob("card*.used"))) == 2
    assert "driver 470.82.01, CUDA 11.4" in (space.root / "repros/a/recorded.yaml").read_text()


def test_ascend_runs_through_current_with_cann_s_variables(space, tool, cann):
    tool("npu-smi", ASCEND.format(rows=ONE_CHIP_CARDS))
    wanted = (
        "import os\nassert os.environ['ASCEND_HOME_PATH']\n"
        "assert os.environ['ASCEND_RT_VISIBLE_DEVICES'] == '1'\n"
    )
    folder = space.case(fixed=wanted + toy.FIXED)
    assert "only with --repro-env current" in space.verify(folder, device="ascend").reason
    python = str(space.python())
    result = space.verify(folder, "current", "ascend", python=python)
    assert (result.passed, result.host.toolkit) == (True, "CANN 8.3.RC1")


def test_a_gpu_can_have_its_own_packages(space, tool):
    tool("nvidia-smi", NVIDIA)
    edit(space.matrix, "    python: host\n", "    python: host\n    gpu: {packages: [gear==2.0]}\n")
    assert "gear 2 is incompatible" in space.verify(space.case(), device="gpu").reason
    assert space.verify(space.case()).passed
