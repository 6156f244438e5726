"""What each release wrote for Inputs/layer.mlir still opens. These files are never regenerated."""

import json
from pathlib import Path

import perf_opt
import pytest
from harness import report, run

INPUTS = Path(__file__).parent / "Inputs"
LAYER = (INPUTS / "layer.mlir").read_text()
# The chip file and the annotated IR are for an H100 with 66 of its units.
PEAK = 4096 * 66 * 1830e6

pytestmark = pytest.mark.parametrize("release", sorted(INPUTS.glob("*/")), ids=lambda p: p.name)


def list_keys(value, prefix=""):
    if isinstance(value, list):
        return {key for part in value for key in list_keys(part, prefix)}
    if not isinstance(value, dict):
        return {prefix}
    return {key for name, part in value.items() for key in list_keys(part, f"{prefix}.{name}")}


def test_a_report_keeps_its_keys_and_serves_as_a_baseline(release):
    now = report(LAYER, f"--baseline={release / 'report.json'}")
    assert list_keys(json.loads((release / "report.json").read_text())) <= list_keys(now)


def test_a_chip_file_is_read_whole(release):
    chip = perf_opt.Target(release / "chip.json")
    stored, now = json.loads((release / "chip.json").read_text()), chip.to_dict()
    assert stored.pop("calibration").items() <= now["calibration"].items()
    assert stored.items() <= now.items()
    assert chip.peak_flops("f16") == PEAK


def test_annotated_ir_keeps_its_chip_and_tiling(release):
    (entry,) = json.loads(run("perf-report", release / "annotated.mlir", "--format=json"))[
        "functions"
    ]
    assert entry["ops"][1]["peak_flops_per_s"] == PEAK
    assert "scf.forall" in run("perf-opt", release / "annotated.mlir", "--apply-tiles")
