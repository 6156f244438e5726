"""Asks Triton's compiler what the plain GEMM takes on each architecture. Needs no GPU."""

import csv
import itertools
import multiprocessing
import random
import re
from pathlib import Path

import triton
from perf_opt import Target, select_gemm
from perf_opt._assembly import Figures, assemble_ptx, read_amdgcn
from perf_opt._capi import TILING_KEYS
from perf_opt.calibration.gemm_kernel import gemm
from triton.backends.compiler import GPUTarget

ARCHITECTURES = "sm_80", "sm_89", "sm_90", "sm_100", "sm_120", "gfx942", "gfx950"
SHAPES = list(itertools.product([16, 200, 1024, 8192], [768, 8192], [512, 8192]))
NUM_DRAWN = 16


def read_figures(kernel: triton.compiler.CompiledKernel) -> Figures:
    if "amdgcn" in kernel.asm:
        return read_amdgcn(kernel.asm["amdgcn"])[kernel.name]
    return assemble_ptx(kernel.asm["ptx"], re.findall(r"\.target (\w+)", kernel.asm["ptx"])[0])


def compile_gemm(arch: str, tiling: dict[str, int]) -> dict[str, int]:
    """The shared bytes, registers and spills in bf16, on aligned operands."""
    is_amd = arch.startswith("gfx")
    blocks = {key.upper(): tiling[key] for key in TILING_KEYS[:3]}
    constants = blocks | {"LAYOUT": "nt", "DIVISORS": (1, 1, 1), "GROUP_M": 8, "IS_SPLIT": False}
    signature = dict.fromkeys("abc", "*bf16") | dict.fromkeys([*"MNK", "a_pitch"], "i32")
    hints = {(i,): [["tt.divisibility", 16]] for i in (0, 1, 2, 4, 5, 6)}
    for i in range(3 if is_amd else 0):
        hints[(i,)].append(["tt.pointer_range", 32])
    kernel = triton.compile(
        triton.compiler.ASTSource(
            gemm, signature | dict.fromkeys(constants, "constexpr"), constants, hints
        ),
        target=GPUTarget("hip", arch, 64) if is_amd else GPUTarget("cuda", int(arch[3:]), 32),
        options={key: tiling[key] for key in TILING_KEYS[3:5]},
    )
    figures = read_figures(kernel)
    return {
        "shared_bytes": kernel.metadata.shared,
        "registers": figures.registers,
        "spills": figures.stack_bytes // 4,
    }


def _list_tilings(arch: str) -> list[dict[str, int]]:
    """Those that the search chooses, and some that fit the chip but may spill."""
    target = Target(arch)
    chosen = {
        tuple(each.values())[:5] for shape in SHAPES for each in select_gemm(*shape, "bf16", target)
    }
    every = itertools.product([64, 128, 256], [64, 128, 256], [32, 64, 128], [4, 8], [2, 3, 4])
    tilings = [dict(zip(TILING_KEYS, each, strict=False)) for each in [*sorted(chosen), *every]]
    others = [
        each
        for each in tilings[len(chosen) :]
        if target.tile_resources("bf16", each).fits and tuple(each.values()) not in chosen
    ]
    return tilings[: len(chosen)] + random.Random(0).sample(others, NUM_DRAWN)


def measure_resources(output: Path) -> None:
    jobs = [(arch, tiling) for arch in ARCHITECTURES for tiling in _list_tilings(arch)]
    with multiprocessing.Pool() as pool:
        found = pool.starmap(compile_gemm, jobs, 1)
    rows = [
        {"arch": arch, **tiling, **each} for (arch, tiling), each in zip(jobs, found, strict=True)
    ]
    with output.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
