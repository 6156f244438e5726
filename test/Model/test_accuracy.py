"""Guards the model's accuracy with H100 and H200 timings, and tests the calibration command."""

import csv
import gzip
import json
import statistics
import subprocess
import sys

import harness
import perf_opt
import pytest
from perf_opt.calibration.plan import make_plan
from perf_opt.calibration.scores import compare, score
from perf_opt.calibration.timings import read_sweep, write_sweep

from tools.bench.cross_validate_library import get_function

DATA = harness.ROOT / "tools/calibrate/data"


@pytest.mark.parametrize(
    "name, dtype, chip, top1, error",
    [
        ("h100-bf16", "bf16", "h100-sxm", 0.96, 0.05),
        ("h100-f8", "f8E4M3FN", "h100-sxm", 0.95, 0.07),
        ("h100-tf32", "tf32", "h100-sxm", 0.95, 0.07),
        ("h100-split-k", "bf16", "h100-sxm", 0.94, 0.07),
        ("h100-group", "bf16", "h100-sxm", 0.95, 0.07),
        ("h200-bf16", "bf16", "h200", 0.94, 0.09),
    ],
)
def test_ranks_and_times_measured_tilings(name, dtype, chip, top1, error):
    scores = score(compare(read_sweep(DATA / f"{name}.csv.gz"), dtype, perf_opt.Target(chip)))
    assert scores.top1 >= top1 and scores.error <= error and scores.worst >= 0.75, scores


def test_estimates_cublas():
    with gzip.open(DATA / "h100-cublas-bf16.csv.gz", "rt") as file:
        rows = list(csv.DictReader(file))
    function = """func.func @f{i}(%a: {a}, %b: {b}) -> {c} {{
      %zero = arith.constant dense<0.0> : {c}
      %c = linalg.matmul ins(%a, %b : {a}, {b}) outs(%zero : {c}) -> {c}
      return %c : {c}
    }}"""
    types = {"a": "tensor<{m}x{k}xbf16>", "b": "tensor<{k}x{n}xbf16>", "c": "tensor<{m}x{n}xbf16>"}
    ir = "\n".join(
        function.format(i=i, **{name: text.format(**row) for name, text in types.items()})
        for i, row in enumerate(rows)
    )
    estimates = {f["name"]: f["estimate_s"] * 1e6 for f in harness.report(ir)["functions"]}
    errors = [abs(estimates[f"f{i}"] / float(row["time_us"]) - 1) for i, row in enumerate(rows)]
    assert statistics.mean(errors) <= 0.08


def test_scores_by_hand():
    # The first shape's pick takes 4 against a best of 1; the second's is the best.
    scores = score([([1, 2], [4, 1]), ([3, 9], [2, 8])])
    assert (scores.top1, scores.worst, scores.top5) == pytest.approx((0.5, 0.25, 1))
    assert scores.error == pytest.approx((1 + 0.5) / 2)


@pytest.mark.parametrize("chip", ["h100-sxm", "mi300x", "rx-7900-xtx"])
def test_plans_only_tilings_that_launch(chip):
    target = perf_opt.Target(chip)
    for shape, tilings in make_plan(target).items():
        assert max(perf_opt.gemm_times(*shape, "bf16", target, tilings)) < 1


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
    assert score(compare(dict(slower[1::4]), "bf16", perf_opt.Target(chip))).error < 0.06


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


def test_a_convolution_of_three_channels():
    """ResNet's first layer, on 128 images, took cuDNN 918.9 us on the H100."""
    ir = get_function("f", "conv2d", "bf16", [128, 3, 224, 64, 7, 2, 1])
    assert perf_opt.analyze(ir, "h100-sxm").functions[0].estimate_s == pytest.approx(
        918.9e-6, rel=0.3
    )
