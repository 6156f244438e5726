"""The exports in examples/models against the counts of their own front ends."""

import json
from types import SimpleNamespace

import pytest
from harness import ROOT, report

MODELS = ROOT / "examples/models"
REFERENCE = json.loads((MODELS / "reference.json").read_text())


def count(name, *options):
    (entry,) = report((MODELS / name).read_text(), "--strict", *options)["functions"]
    return entry


def flops_on(unit, entry):
    return sum(kind["flops"] for kind in entry["flops_by_kind"] if kind["unit"] == unit)


@pytest.mark.parametrize("name", [name for name in REFERENCE if "torch" in REFERENCE[name]["tool"]])
def test_products_equal_flop_counter_mode(name):
    reference = REFERENCE[name]
    entry = count(name, *([f"--bind={reference['bind']}"] if "bind" in reference else []))
    assert flops_on("matrix", entry) == reference["flops"]
    assert not entry["fused_approximate"] and not any(op["approximate"] for op in entry["ops"])
    assert sum(op["time_s"] for op in entry["ops"]) == pytest.approx(entry["time_s"])
    assert entry["fused_time_s"] < entry["time_s"]


def test_bound_gpt2_equals_the_static_export():
    dynamic = count("gpt2-dynamic.mlir", "--bind=arg0.d0=1,arg0.d1=128")
    assert flops_on("matrix", dynamic) == flops_on("matrix", count("gpt2.mlir"))


def test_formulas_of_gpt2_equal_its_bound_counts():
    free, bound = (
        count("gpt2-dynamic.mlir"),
        count("gpt2-dynamic.mlir", "--bind=arg0.d0=3,arg0.d1=50"),
    )
    for key in ["flops", "bytes", "fused_bytes"]:
        assert eval(free[f"{key}_formula"], {"arg0": SimpleNamespace(d0=3, d1=50)}) == bound[key]


def test_decoding_is_bound_by_reading_the_weights():
    entry = count("llama-decode.mlir")
    weights = 4 * (2 * 4096 * 4096 + 2 * 4096 * 1024 + 3 * 4096 * 14336) + 4096 * 128256
    cache = 4 * 2 * 8 * 128 * (2047 + 2048)
    assert entry["fused_bytes"] == pytest.approx(2 * (weights + cache), rel=1e-3)
    assert entry["bound"] == "memory"


def test_jax_block_agrees_with_xla():
    entry, reference = count("jax-block.mlir"), REFERENCE["jax-block.mlir"]
    tokens, width, scores = 8 * 512, 1024, 8 * 16 * 512 * 512
    assert flops_on("matrix", entry) == 2 * tokens * 12 * width * width + 2 * 2 * scores * 64
    assert flops_on("special", entry) == reference["transcendentals"]
    # XLA also charges for each element of the causal mask and of the select that applies it. It
    # takes n - 1 steps for a reduction of n values, where linalg starts from an initial value.
    reductions = 4 * tokens + 2 * scores // 512
    ours = flops_on("matrix", entry) + flops_on("vector", entry)
    assert ours + 512 * 512 + scores - reductions == reference["flops"]
