"""The command that fits the model to a user's timings."""

import json
import subprocess
import sys

import perf_opt
import pytest
from harness import ROOT
from perf_opt.calibration.choices import list_choices
from perf_opt.calibration.plan import make_plan
from perf_opt.calibration.scores import combine, score
from perf_opt.calibration.timings import LIBRARY, read_sweep, write_sweep
from perf_opt.library import matmul_time

DATA = ROOT / "tools/calibrate/data"


@pytest.mark.parametrize("chip", ["h100-sxm", "mi300x", "rx-7900-xtx"])
def test_plans_only_tilings_that_launch(chip):
    target = perf_opt.Target(chip)
    for gemm, tilings in make_plan(target).items():
        assert max(perf_opt.gemm_times(*gemm[:4], target, tilings)) < 1


def calibrate(*arguments):
    command = [sys.executable, "-m", "perf_opt.calibration", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_calibration_finds_a_slower_launch(tmp_path):
    sweep = list(read_sweep(DATA / "h100-bf16.csv.gz").items())
    slower = [(shape, [(t, s + 5e-6) for t, s in timings[::5]]) for shape, timings in sweep]
    timings, chip = tmp_path / "timings.csv", tmp_path / "chip.json"
    write_sweep(timings, dict(slower[::4]))
    done = calibrate("--timings", timings, "--target", "h100-sxm", "-o", chip)
    assert done.returncode == 0, done.stderr

    before = perf_opt.Target("h100-sxm").to_dict()["calibration"]["launch_ns"]
    after = json.loads(chip.read_text())["calibration"]["launch_ns"]
    assert after - before == pytest.approx(5000, rel=0.15)
    unseen = list_choices(dict(slower[1::4]))
    assert combine(score(each, perf_opt.Target(chip)) for each in unseen).error < 0.07


@pytest.mark.parametrize("has_library", [True, False])
def test_a_slower_chip_gets_a_slower_prediction(tmp_path, has_library):
    sweep = list(read_sweep(DATA / "h100-bf16.csv.gz").items())[::4]
    slower = {gemm: [(tiling, 1.5 * s) for tiling, s in timings[::5]] for gemm, timings in sweep}
    if has_library:
        for gemm, timings in slower.items():
            timings.append((LIBRARY, 1.5 * matmul_time(*gemm[:4], "h100-sxm", cold=True)))
    timings, chip = tmp_path / "timings.csv", tmp_path / "chip.json"
    write_sweep(timings, slower)
    assert calibrate("--timings", timings, "--target", "h100-sxm", "-o", chip).returncode == 0
    before, after = (
        perf_opt.analyze(ROOT / "examples/linalg/matmul.mlir", each).functions[0].predicted_s
        for each in ("h100-sxm", chip)
    )
    assert after / before == pytest.approx(1.5, rel=0.15)


@pytest.mark.parametrize(
    "text, message",
    [
        ("", "has no timings"),
        ("m,n,k\n1,2,3\n", "timings.csv:2: expected numbers"),
        ("m,n,k,time_us\n1,2,3,0\n", "must be positive"),
        ("m,n,k,time_us\n1,2,3,4\n", "block_m"),
        ("m,n,k,block_m,block_n,block_k,num_warps,num_stages,time_us\n1,2,3,7,7,7,4,2,5", "launch"),
    ],
)
def test_calibration_explains_bad_timings(tmp_path, text, message):
    (tmp_path / "timings.csv").write_text(text)
    chip = tmp_path / "chip.json"
    done = calibrate("--timings", tmp_path / "timings.csv", "--target", "h100-sxm", "-o", chip)
    assert done.returncode == 1 and message in done.stderr and "Traceback" not in done.stderr
    assert not chip.exists()
