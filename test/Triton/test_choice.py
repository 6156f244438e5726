"""Prediction, the autotuner and saved TTIR, on real Triton with a stand-in for the driver."""

import json
import math
import subprocess
import sys
from pathlib import Path

import perf_opt.triton
import pytest
import triton
from harness import report, run
from perf_opt.triton import autotune, predict
from stand_ins import F16, F32, SQUARE, Recorded, attach, get_tile, tile, tiles

from examples.triton import kernels

# Two stages of the last are 512 KiB, and the first moves eight times the bytes of the best.
TINY, SMALL, BEST, TOO_BIG = CONFIGS = [
    tile(16, 16, 32),
    tile(32, 32, 32),
    tile(128, 128, 64, warps=8),
    tile(256, 256, 256, warps=8, stages=3),
]


@pytest.fixture(params=[90, "gfx942"])
def gpu(request, monkeypatch):
    attach(monkeypatch, request.param)
    return {90: "h100-sxm", "gfx942": "mi300x"}[request.param]


def test_the_chip_is_the_devices(gpu):
    assert perf_opt.triton.current_target().name == gpu


def test_predict_ranks_and_stays_above_the_bound(gpu):
    tiny, small, best, too_big = predict(kernels.matmul, tiles, SQUARE, CONFIGS, gpu)
    assert 2 * 4096**3 / perf_opt.Target(gpu).peak_flops("f16") < best < small < tiny < too_big
    assert too_big == math.inf


def test_a_kernel_and_its_tiling_share_one_model():
    tiling = dict(block_m=128, block_n=128, block_k=64, num_warps=8, num_stages=2)
    (from_ir,) = predict(kernels.matmul, tiles, SQUARE, [BEST], "h100")
    (closed_form,) = perf_opt.gemm_times(4096, 4096, 4096, "f16", "h100", [tiling])
    assert from_ir == pytest.approx(closed_form, rel=0.1)


def test_unaligned_rows_are_slower():
    def time(k):
        return predict(kernels.matmul, tiles, dict(SQUARE, K=k), [BEST], "h100")[0]

    assert time(4095) > 1.3 * time(4096)


def test_ttir_is_reused_across_shapes(monkeypatch):
    predict(kernels.matmul, tiles, SQUARE, [BEST], "h100")
    monkeypatch.delattr(triton.compiler.ASTSource, "make_ir")
    other = tile(128, 128, 64, warps=4, stages=3)
    assert predict(kernels.matmul, tiles, dict(SQUARE, M=512), [other], "h100")[0] < math.inf


@pytest.mark.parametrize(
    "top_k, timed", [(1, []), (0.5, [BEST, SMALL]), (1.0, [BEST, SMALL, TINY])]
)
def test_autotune_times_only_the_best(gpu, top_k, timed):
    recorded = Recorded(kernels.matmul, lambda options: 1 / options["BLOCK_M"])
    tuned = recorded.tune(CONFIGS, ["M"], autotune, top_k=top_k)
    for _ in range(2):
        tuned[tiles](F16, F16, F16, 4096, 4096, K=4096)
    assert [*map(get_tile, recorded.timed)] == [get_tile(each.kwargs) for each in timed]
    assert [*map(get_tile, recorded.launched)] == [get_tile(BEST.kwargs)] * 2


def test_the_chosen_config_compiles_and_fits(gpu):
    (compiled,) = autotune(CONFIGS, ["M"], top_k=1)(kernels.matmul).warmup(**SQUARE, grid=tiles)
    limit = perf_opt.Target(gpu).to_dict()["shared_kib_per_block"] * 1024
    assert compiled.metadata.num_warps == 8 and compiled.metadata.shared <= limit


def test_perf_model_for_the_stock_autotuner(gpu):
    pruning = {"perf_model": perf_opt.triton.perf_model(kernels.matmul), "top_k": 2}
    tuned = triton.autotune(CONFIGS, ["M"], pruning)(kernels.matmul)
    tuned.nargs = SQUARE
    assert tuned.prune_configs({"grid": tiles, "warmup": False}) == [BEST, SMALL]


def test_time_against_bound(capsys):
    args = dict(x=F16, y=F16, out=F16, n=1 << 28, BLOCK=1024)
    share = perf_opt.triton.time_against_bound(
        kernels.vector_add, (1 << 18,), args, target="h100", bench=lambda launch: 1.0
    )
    assert share == pytest.approx(6 * 2**28 / 3.352e12 / 1e-3)
    assert (
        "1000.0 us against a memory bound of 480.5 us: 48% of the roof" in capsys.readouterr().out
    )


def test_saved_ttir_reaches_the_tools(gpu, tmp_path):
    compiled = kernels.vector_add.warmup(F16, F16, F16, 1000, BLOCK=256, grid=(4,))
    saved = tmp_path / "add.ttir"
    saved.write_text(compiled.asm["ttir"])
    convert = [sys.executable, "-m", "perf_opt.triton", saved]
    generic = subprocess.run(convert, capture_output=True, text=True, check=True).stdout
    target = {"h100-sxm": "cuda:90", "mi300x": "hip:gfx942"}[gpu]
    generic = generic.replace("perf.generic = true", f'ttg.target = "{target}"')

    options = ["--grid=4", "--bind=n=1000", "--format=json"]
    found = json.loads(run("perf-report", "-", *options, text=generic))
    (function,) = found["functions"]
    assert (found["target"]["name"], function["flops"], function["bytes"]) == (gpu, 1024, 6000)
    annotated = run("perf-opt", "--annotate-roofline=grid=4 bind=arg3=1000", text=generic)
    assert "perf.bytes = 6000" in annotated
    (no_grid,) = json.loads(run("perf-report", "-", "--format=json", text=generic))["functions"]
    assert "grid is not known" in no_grid["uncounted"][0]["reason"]


def test_an_unsupported_version_says_so():
    script = "import triton; triton.__version__ = '3.1.0'; import perf_opt.triton"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "works with Triton 3.6 to 3.9, and this is Triton 3.1.0" in done.stderr


def test_a_real_proton_profile(gpu):
    """Proton wrote this file with Triton 3.6 on an H100: three launches in a scope, one outside."""
    n = 2**26
    compiled = kernels.vector_add.warmup(F32, F32, F32, n, BLOCK=1024, grid=(1,))
    ir = perf_opt.triton.to_generic(compiled.asm["ttir"])
    profile = Path(__file__).with_name("Inputs") / "vector-add.hatchet"
    options = [f"--grid={n // 1024}", f"--bind=n={n}", f"--measured={profile}"]
    (function,) = report(ir, *options)["functions"]
    seconds = (793265 + 265158) / 4 * 1e-9
    assert function["achieved_bytes_per_s"] == pytest.approx(12 * n / seconds)


def test_an_axis_that_the_grid_leaves_out_is_an_error(gpu):
    compiled = kernels.transpose.warmup(F16, F16, 64, 64, BLOCK_M=16, BLOCK_N=16, grid=(4, 4))
    ir = perf_opt.triton.to_generic(compiled.asm["ttir"])
    with pytest.raises(AssertionError, match="reads axis 1 of its grid"):
        report(ir, "--grid=4", "--bind=M=64,N=64")
    assert not report(ir, "--grid=4,4", "--bind=M=64,N=64")["functions"][0]["notes"]


@pytest.mark.parametrize("width", [513, 781, 1024])
def test_masked_rows_stay_above_the_bound(width):
    launch = (
        kernels.softmax,
        (2**20,),
        dict(zip(kernels.softmax.arg_names, [F32, F32, width], strict=False)),
    )
    config = triton.Config({"BLOCK": 1024})
    assert predict(*launch, [config], "h100")[0] > 2**20 * width * 8 / 3.352e12
