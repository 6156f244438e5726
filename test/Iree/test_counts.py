"""Counts of what the real iree-compile makes of a program."""

import functools
import json
import subprocess
import sys

import perf_opt
import pytest
from harness import ROOT, report, run
from perf_opt import iree

PHASES = ["flow", "executable-sources"]
FLAGS = ["--iree-hal-target-device=hip", "--iree-rocm-target=mi300x"]
PROGRAMS = ROOT / "test/Iree/Inputs/programs.mlir"
MODELS = ROOT / "examples/models"


@functools.cache
def dump(model, phase):
    return iree.dump(model, phase, FLAGS).decode()


def count(phase, entry, bind=None):
    return perf_opt.analyze(dump(PROGRAMS, phase), None, bind, entry=entry).functions[0]


SCORES = 4 * 128 * 256
ATTENTION_FLOPS = SCORES * (2 * 64 + 2 * 32 + 6)
ATTENTION_BYTES = 2 * 4 * (128 * 64 + 256 * 64 + 256 * 32 + 128 * 32)
ROWS, INDICES = 8 * 64 * 4, 8 * 4


@pytest.mark.parametrize("phase", PHASES)
@pytest.mark.parametrize(
    ("entry", "flops", "size"),
    [
        # The product is never stored, since the exponential is fused with it.
        ("fused", 2 * 64**3 + 64**2, 3 * 64 * 64 * 4),
        ("thrice", 3 * (2 * 64**3 + 64**2), 3 * 3 * 64 * 64 * 4),
        ("attention", ATTENTION_FLOPS, ATTENTION_BYTES),
        ("gather", 0, INDICES + 2 * ROWS),
        ("scan", 8 * 63, 2 * ROWS),
        ("concat", 0, 4 * ROWS),
    ],
)
def test_programs(phase, entry, flops, size):
    function = count(phase, entry)
    assert (function.flops, function.bytes, function.uncounted) == (flops, size, [])


@pytest.mark.parametrize("phase", PHASES)
def test_scatter_pays_for_the_rows_that_it_updates(phase):
    (dispatch,) = (op for op in count(phase, "scatter").ops if op.op.endswith("dispatch"))
    assert (dispatch.flops, dispatch.bytes) == (8 * 64, INDICES + 3 * ROWS)


@pytest.mark.parametrize("phase", PHASES)
def test_fused_bytes_leave_out_what_passes_between_dispatches(phase):
    assert count(phase, "thrice").fused_bytes == 3 * 64 * 64 * 4


@pytest.mark.parametrize("phase", PHASES)
def test_dynamic_sizes(phase):
    function = count(phase, "dynamic", {"arg0.d0": 32})
    assert (function.flops, function.bytes) == (32 * 64, 2 * 32 * 64 * 4)
    with pytest.raises(perf_opt.PerfError, match="2048 is outside its assumed range"):
        count(phase, "dynamic", {"arg0.d0": 2048})


def test_unbound_size_is_a_formula():
    assert count("flow", "dynamic").flops_formula == "64*arg0.d0"


@pytest.mark.parametrize("phase", PHASES)
def test_chip_and_entries_come_from_the_dump(phase):
    found = perf_opt.analyze(dump(PROGRAMS, phase), None).to_dict()
    assert found["target"]["name"] == "mi300x"
    assert not any("dispatch" in function["name"] for function in found["functions"])


def test_executable_with_no_host_code(tmp_path):
    flags = [*FLAGS, f"--iree-hal-dump-executable-sources-to={tmp_path}"]
    iree.dump(PROGRAMS, "executable-configurations", flags)
    (source,) = tmp_path.glob("*attention*")
    (function,) = report(source.read_text())["functions"]
    assert (function["flops"], function["bytes"]) == (ATTENTION_FLOPS, ATTENTION_BYTES)


@pytest.mark.parametrize("phase", PHASES)
def test_gpt2(phase):
    reference = json.loads((MODELS / "reference.json").read_text())["gpt2.mlir"]
    (before,) = report((MODELS / "gpt2.mlir").read_text())["functions"]
    (after,) = report(dump(MODELS / "gpt2.mlir", phase))["functions"]
    assert after["uncounted"] == []
    for function in (before, after):
        products = (kind["flops"] for kind in function["flops_by_kind"] if kind["unit"] == "matrix")
        assert sum(products) == reference["flops"]
    assert after["fused_bytes"] < after["bytes"] < before["bytes"]
    run("perf-opt", "--annotate-roofline=strict=true", text=dump(MODELS / "gpt2.mlir", phase))


def test_command(tmp_path):
    spec = tmp_path / "spec.mlir"
    command = [sys.executable, "-m", "perf_opt.iree", PROGRAMS, "--target=mi300x", f"--spec={spec}"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "attention_dispatch_0" in done.stdout
    assert "programs.mlir:8:8: this contraction is left to IREE" in spec.read_text()
