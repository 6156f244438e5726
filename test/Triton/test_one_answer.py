"""One kernel on one chip gets one answer, whichever way it is asked for."""

import csv
import gzip
import math

import perf_opt.triton
import pytest
import triton
import triton.language as tl
from harness import ROOT, report
from perf_opt.calibration.gemm_kernel import gemm
from stand_ins import F16, F32, attach
from triton.runtime.jit import MockTensor

from examples.triton import kernels

BF16 = MockTensor(tl.bfloat16)


@pytest.mark.parametrize("chip", ["a100", "rtx-4090", "h100-sxm", "b200", "mi300x", "mi355x"])
@pytest.mark.parametrize(
    "m, n, k, layout",
    [
        (4096, 4096, 4096, "nt"),
        (16, 4096, 4096, "nn"),
        (8192, 8192, 64, "tn"),
        (1000, 1001, 1003, "nt"),
    ],
)
def test_a_tiling_takes_the_time_of_its_kernel(chip, m, n, k, layout):
    (tiling,) = perf_opt.select_gemm(m, n, k, "bf16", chip, layout=layout, split_k=False)
    blocks = {key.upper(): tiling[key] for key in ("block_m", "block_n", "block_k", "group_m")}
    config = triton.Config(blocks, tiling["num_warps"], tiling["num_stages"])
    grid = triton.cdiv(m, tiling["block_m"]) * triton.cdiv(n, tiling["block_n"]), 1
    args = dict(a=BF16, b=BF16, c=BF16, M=m, N=n, K=k, a_pitch=k if layout[0] == "n" else m)
    args |= dict(LAYOUT=layout, DIVISORS=(1, 1, 1), IS_SPLIT=False)
    (as_kernel,) = perf_opt.triton.predict(gemm, grid, args, [config], chip)
    (as_tiling,) = perf_opt.gemm_times(m, n, k, "bf16", chip, [tiling], layout=layout)
    assert as_kernel < math.inf and as_tiling == pytest.approx(as_kernel, rel=0.05)


def test_resources_are_those_that_the_compiler_gave():
    with gzip.open(ROOT / "tools/calibrate/data/gemm-resources.csv.gz", "rt") as lines:
        rows = list(csv.DictReader(lines))
    wrong_sizes = wrong_spills = 0
    for row in rows:
        chip = perf_opt.Target(row.pop("arch"))
        tiling = {key: int(value) for key, value in row.items()}
        shared_bytes, _, spills = map(tiling.pop, ("shared_bytes", "registers", "spills"))
        ours = chip.tile_resources("bf16", tiling)
        assert ours.fits and shared_bytes <= chip.to_dict()["shared_kib_per_block"] * 1024
        wrong_sizes += ours.shared_bytes != pytest.approx(shared_bytes, rel=0.02)
        wrong_spills += (ours.spills > 0) != (spills > 0)
    assert wrong_sizes < 0.02 * len(rows) and wrong_spills < 0.1 * len(rows)


# Each kernel with its arrays, sizes, constexprs and grid. The last size is left free.
LAUNCHES = [
    (kernels.vector_add, [F16] * 3, dict(n=1000), dict(BLOCK=256), "4"),
    (kernels.softmax, [F32] * 2, dict(width=100), dict(BLOCK=128), "37"),
    (kernels.layer_norm, [F16] * 3, dict(width=300), dict(BLOCK=128), "10"),
    (kernels.transpose, [F16] * 2, dict(M=50, N=70), dict(BLOCK_M=16, BLOCK_N=32), "4,3"),
    (kernels.column_sums, [F32] * 2, dict(M=90, N=70), dict(BLOCK_M=16, BLOCK_N=32), "3"),
    (
        kernels.matmul,
        [F16, F16, F32],
        dict(M=200, N=90, K=70),
        dict(BLOCK_M=64, BLOCK_N=32, BLOCK_K=32),
        "12",
    ),
]


@pytest.mark.parametrize("launch", LAUNCHES, ids=lambda each: each[0].__name__)
def test_formulas_give_the_counts_that_numbers_do(launch, monkeypatch):
    kernel, arrays, sizes, constexprs, grid = launch
    attach(monkeypatch)
    compiled = kernel.warmup(*arrays, **sizes, **constexprs, grid=(1,))
    ir = perf_opt.triton.to_generic(compiled.asm["ttir"])
    *given, last = (f"{name}={size}" for name, size in sizes.items())
    (bound,) = report(ir, f"--grid={grid}", f"--bind={','.join([*given, last])}")["functions"]
    (free,) = report(ir, f"--grid={grid}", *(f"--bind={each}" for each in given))["functions"]
    values = {f"arg{len(arrays) + len(given)}": [*sizes.values()][-1]}
    assert free["bytes"] is None
    for key in "flops", "bytes":
        assert bound[key] == eval(free.get(f"{key}_formula", str(free[key])), values)
