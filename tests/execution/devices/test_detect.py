"""Detection is tested on the vendors' documented output, since CI has no accelerator."""

import json
import shutil

import pytest
import toy
from workspace import edit

from harness.common import paths
from harness.common.keys import Target
from harness.execution.devices.cards import reserve
from harness.execution.devices.detect import Card, detect
from harness.execution.envs.recipes import recipe_for
from harness.execution.running import overtime
from harness.project.matrix import load_matrix

NVIDIA = """
case "$1" in
  --query-gpu=index,uuid,name,driver_version,memory.total)
    echo '0, GPU-ab12, Tesla T4, 470.82.01, 15109'; echo '1, [N/A], NVIDIA GB10, 470.82.01, [N/A]';;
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
BOARD_WITH_ALARM = """\
| 0       310B4 | Alarm         | 0.0         65          15   / 15                |
| 0       0     | NA            | 0           3628 / 15609                         |"""
ID_IN_ITS_OWN_COLUMN = """\
| 0 | Ascend950PR | OK           | 215.0  58     0 / 0         |
|   |             | 0000:61:00.0 | 0      0 / 0  5407 / 131072 |"""
KERNELS = "import os, time\nkernels = os.environ['CUDA_CACHE_PATH']\n"


@pytest.fixture
def cann(space, tmp_path, monkeypatch):
    (tmp_path / "cann/aarch64-linux").mkdir(parents=True)
    (tmp_path / "cann/aarch64-linux/ascend_toolkit_install.info").write_text("version=8.3.RC1\n")
    monkeypatch.setenv("ASCEND_HOME_PATH", str(tmp_path / "cann"))


@pytest.fixture
def gpu(space, tool):
    """A host with cards, on which no kernel has been compiled."""
    tool("nvidia-smi", NVIDIA)
    shutil.rmtree(paths.cache_root() / "kernels", ignore_errors=True)


def health(space, script):
    edit(space.matrix, "health: assert toy.add(1, 2) == 3", f"health: {json.dumps(script)}")


def test_nvidia_cards(space, tool):
    tool("nvidia-smi", NVIDIA)
    found = detect("gpu")
    assert found.cards == (Card("0", "Tesla T4", 15109, "GPU-ab12"), Card("1", "NVIDIA GB10"))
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
        (ONE_CHIP_CARDS, (Card("1", "910B4-1", 65536, "0000:C2:00.0-0"),)),
        (
            TWO_CHIP_CARD,
            (
                Card("0", "310P3", 44280, "0000:04:00.0-0"),
                Card("1", "310P3", 43693, "0000:04:00.0-1"),
            ),
        ),
        (BOARD_WITH_ALARM, (Card("0", "310B4", 15609),)),
        (ID_IN_ITS_OWN_COLUMN, (Card("0", "Ascend950PR", 131072, "0000:61:00.0-0"),)),
    ],
    ids=["910B", "310P", "310B", "950PR"],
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
    space.repro("record", "--env", "toy-1.0", "--device", "gpu", "-n3", f"--allow-write={tmp_path}")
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


def test_the_newer_banner_gives_the_cuda_version(space, tool):
    tool("nvidia-smi", NVIDIA.replace("CUDA Version: 11.4", "CUDA UMD Version: 13.3"))
    assert detect("gpu").toolkit == "CUDA 13.3"


def test_the_user_s_word_counts_over_detection(space, tool, monkeypatch):
    assert "REPRO_GPU_CARDS" in space.repro("doctor").output
    monkeypatch.setenv("REPRO_GPU_CARDS", "3")
    monkeypatch.setenv("REPRO_ASCEND_CARDS", "0， 1")
    tool("npu-smi", ASCEND.format(rows=ONE_CHIP_CARDS))
    found = detect("ascend")
    assert ([card.name for card in found.cards], found.problem) == (["910B4-1"] * 2, None)
    on_three = f"import os\nassert os.environ['CUDA_VISIBLE_DEVICES'] == '3'\n{toy.FIXED}"
    result = space.verify(space.case(fixed=on_three), device="gpu")
    assert (result.passed, result.host.card) == (True, "undetected card")


@pytest.mark.parametrize("typed", ["yes", ",", "0,../1", "-1"])
def test_a_bad_override_is_named(space, tool, monkeypatch, typed):
    monkeypatch.setenv("REPRO_GPU_CARDS", typed)
    said = space.repro("record", space.case(), "--device", "gpu", code=2).output
    assert f"REPRO_GPU_CARDS is {typed!r}" in said


def test_cards_are_locked_by_uuid_whatever_a_job_calls_them(space, tool, tmp_path, monkeypatch):
    def job_sees(*uuids):
        rows = (f"echo '{n}, GPU-{each}, T4, 470.82, 15109'" for n, each in enumerate(uuids))
        tool("nvidia-smi", "\n".join(rows))
        return reserve("gpu", tmp_path / "locks")

    with job_sees("aa11"):
        with job_sees("bb22", "cc33") as card:
            assert card.id == "0"  # another card 0
        with job_sees("aa11", "cc33") as card:
            assert card.id == "1"
        monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "GPU-aa,0")
        with job_sees("bb22", "aa11") as card:
            assert card.identity == "GPU-bb22"


def test_a_driver_that_is_only_on_the_library_path_is_found(space, gpu, tmp_path, monkeypatch):
    for name in ("driver/libcuda.so.1", "stubs/libcuda.so.1", "other/libother.so"):
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).touch()
    folders = (str(tmp_path / each) for each in ("other", "stubs", "driver"))
    monkeypatch.setenv("LD_LIBRARY_PATH", ":".join(folders))
    folder = space.case(fixed=f"import os\nprint(os.getenv('LD_LIBRARY_PATH'))\n{toy.FIXED}")
    assert space.verify(folder, device="gpu").fixed.stdout.strip() == str(tmp_path / "driver")
    assert space.verify(folder).fixed.stdout.strip() == "None"


def test_kernels_are_compiled_once_for_all_workers_and_runs(space, gpu, tmp_path):
    compiles = (
        f"{KERNELS}assert int(os.environ['CUDA_CACHE_MAXSIZE']) == 4 << 30\n"
        "if not os.path.exists(kernels + '/all'):\n"
        f"    open({str(tmp_path / 'compiles')!r}, 'a').write('x'); time.sleep(2)\n"
        "    open(kernels + '/all', 'w')\n"
    )
    health(space, compiles)
    for name in "abc":
        space.case(name)
    arguments = "record", "--env", "toy-1.0", "--device", "gpu", "-n3", f"--allow-write={tmp_path}"
    assert space.repro(*arguments).output.count("can take many minutes") == 1
    assert "can take many minutes" not in space.repro(*arguments).output
    assert (tmp_path / "compiles").read_text() == "x"


def test_pytest_s_terminal_is_told_of_the_wait_though_workers_have_none(space, gpu):
    space.case()
    output = space.pytest("repros", "--repro-env=toy-1.0", "--repro-device=gpu", "-n1")
    assert "compiling kernels can take many minutes" in output


def test_compiling_for_longer_than_the_limit_is_no_timeout(space, gpu, monkeypatch):
    monkeypatch.setattr(overtime, "_SAMPLE_SECONDS", 0.5)
    compiles = (
        f"{KERNELS}if not os.path.exists(kernels + '/late'):\n"
        "    end = time.monotonic() + 4\n"
        "    while time.monotonic() < end: pass\n"
        "    open(kernels + '/late', 'w')\n"
    )
    folder = space.case(broken=compiles + toy.BROKEN, extra="timeout: 2\n")
    result = space.verify(folder, device="gpu")
    assert (result.error, result.passed) == ("reproduced", True)
    assert result.broken.seconds < 4  # the run that counts found the kernel compiled


@pytest.mark.parametrize("hang", ["time.sleep(3600)", "while True: pass"])
def test_a_script_that_compiles_nothing_still_times_out(space, gpu, monkeypatch, hang):
    monkeypatch.setattr(overtime, "_SAMPLE_SECONDS", 0.3)
    if "while" in hang:
        monkeypatch.setattr(overtime, "_LONGEST_KERNEL_SECONDS", 1)
    folder = space.case(broken=f"{KERNELS}{hang}\n", extra="timeout: 0.5\n")
    result = space.verify(folder, device="gpu")
    assert (result.error, result.broken.stopped) == ("different", "timeout")


def test_compiling_that_never_ends_gives_no_verdict(space, gpu):
    endless = f"{KERNELS}open(kernels + '/' + str(time.time()), 'w'); time.sleep(0.8)\n"
    result = space.verify(space.case(broken=endless, extra="timeout: 0.5\n"), device="gpu")
    assert result.status == "blocked"
    assert "kernels were still being compiled" in result.reason


def test_a_build_with_no_code_for_the_card_says_so(space, gpu):
    edit(space.matrix, "reads_as: gpu}", "reads_as: gpu, no_code: [not supported by Toy]}")
    health(space, "print('capability 90 is not supported by Toy')\nassert toy.add(1, 2) == 0")
    result = space.verify(space.case(), device="gpu")
    assert (result.status, result.broken_install) == ("blocked", False)
    assert "toy-1.0 has no code for this host's Tesla T4" in result.reason
    assert "capability 90 is not supported by Toy" in result.reason


@pytest.mark.parametrize(
    ("script", "came", "expected"),
    [
        ("x = 1\nassert toy.add(x, 2) == 0", "AssertionError", "`assert toy.add(x, 2) == 0` to"),
        ("import os; os._exit(255)", "ended by exit 255", "it to exit 0"),
    ],
)
def test_a_failed_health_check_says_what_was_expected(space, gpu, script, came, expected):
    health(space, script)
    reason = space.verify(space.case(), device="gpu").reason
    assert came in reason
    assert f"Expected {expected}" in reason
    assert "repro doctor" in reason
    assert "prune" not in reason


def test_a_first_run_on_a_device_is_a_difference_and_a_later_change_is_not(space, gpu):
    on_cpu_only = "import toy\nif toy.state['device'] == 'cpu':\n    toy.total({1})\n"
    folder = space.case(broken=on_cpu_only)
    space.record(folder, "1.0")
    python = space.python()
    run = "repros", "--repro-env=toy-1.0", "--repro-device=gpu"
    output = space.pytest(*run, code=1)
    assert "differs between cpu and gpu: toy/total" in output
    assert "A+~" in output
    assert "no longer fails" not in output
    summary = space.repro("nightly", "--python", python, "--device", "gpu", code=1).stdout
    assert "# Nightly: differs between devices" in summary
    assert "## Differs between devices (1)" in summary
    assert "Fixed upstream" not in summary

    space.repro("record", "--env", "toy-1.0", "--device", "gpu")
    edit(folder / "broken.py", "'cpu'", "'gpu'")
    output = space.pytest(*run, code=1)
    assert "the error appeared: toy/total" in output
    assert "R+!" in output
    assert "differs between" not in output


def test_only_gpu_cells_get_cuda_11_8_and_it_is_locked():
    matrix = load_matrix(paths.SHIPPED / "matrix.yaml")
    for env in matrix.envs():
        on_cpu, on_gpu = (
            [request.name for request, _ in recipe_for(matrix, Target(env, device)).libraries]
            for device in ("cpu", "gpu")
        )
        assert "cuda-11-8" not in on_cpu
        assert "cuda-11" not in on_gpu
        assert env.framework != "mindspore" or on_gpu[0] == "cuda-11-8"
    assert "8.9.6.50" in (paths.SHIPPED / "locks/cuda-11-8-linux-x86_64.yaml").read_text()


def test_only_a_case_is_kept_from_falling_back_to_the_cpu(space, gpu):
    edit(space.matrix, "reads_as: gpu", "reads_as: gpu, no_fallback: {STRICT: '1'}")
    shows = "import os, toy\nprint('strict', os.getenv('STRICT'))\n"
    assert space.verify(space.case(fixed=shows), device="gpu").fixed.stdout == "strict 1\n"
    assert "strict None" in space.repro("try", "-", "--device=gpu", input=shows).stdout
