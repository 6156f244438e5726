"""Guards the model's accuracy with H100 and H200 timings."""

import csv
import gzip
import statistics

import harness
import perf_opt
import pytest
from perf_opt.calibration.choices import list_choices
from perf_opt.calibration.scores import combine, score, score_times
from perf_opt.calibration.timings import read_sweep

from tools.calibrate import fitting
from tools.calibrate.priors import DATA
from tools.calibrate.programs.lone_calls import get_function


def test_the_shipped_constants_are_the_fits_own():
    # The fit writes this digest of its priors, its timings and its result.
    (digest,) = fitting.read_field("sha256").values()
    assert digest == fitting.get_digest(fitting.read_field("calibration"))


@pytest.mark.parametrize(
    "name, dtype, chip, top1, error",
    [
        ("h100-bf16", "bf16", "h100-sxm", 0.96, 0.06),
        ("h100-f8", "f8E4M3FN", "h100-sxm", 0.95, 0.08),
        ("h100-tf32", "tf32", "h100-sxm", 0.95, 0.07),
        ("h100-split-k", "bf16", "h100-sxm", 0.94, 0.09),
        ("h100-group", "bf16", "h100-sxm", 0.95, 0.08),
        ("h200-bf16", "bf16", "h200", 0.94, 0.09),
    ],
)
def test_ranks_and_times_measured_tilings(name, dtype, chip, top1, error):
    target, sweep = perf_opt.Target(chip), read_sweep(DATA / f"{name}.csv.gz", dtype)
    scores = [score(each, target) for each in list_choices(sweep)]
    assert combine(scores).top1 >= top1 and combine(scores).error <= error
    assert min(each.top1 for each in scores) >= 0.75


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
    scores = combine([score_times([1, 2], [4, 1]), score_times([3, 9], [2, 8])])
    assert (scores.top1, scores.top3, scores.error) == pytest.approx((0.5, 1, (1 + 0.5) / 2))


def test_a_convolution_of_three_channels():
    """ResNet's first layer, on 128 images, took cuDNN 918.9 us on the H100."""
    ir = get_function("f", "conv2d", "bf16", [128, 3, 224, 64, 7, 2, 1])
    assert perf_opt.analyze(ir, "h100-sxm").functions[0].estimate_s == pytest.approx(
        918.9e-6, rel=0.3
    )
