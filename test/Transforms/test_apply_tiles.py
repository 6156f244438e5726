"""Tiled code computes what untiled code does, on sizes that the tiles do not divide."""

import math
import re
from array import array

import pytest
from harness import LLVM_TOOLS, report, run

LOWERING = (
    "--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries},"
    "convert-linalg-to-loops,scf-forall-to-for,expand-strided-metadata,lower-affine,"
    "convert-scf-to-cf,convert-to-llvm,reconcile-unrealized-casts)"
)
TILING = (
    "perf.tiling = {{block_m = 16, block_n = 32, block_k = 16, num_warps = 4, num_stages = 2, "
    "group_m = 8, split_k = {}}}"
)
CASES = {
    "matmul": ("mk,kn,mn", dict(m=37, n=45, k=101)),
    "batched and transposed": ("bkm,bnk,bmn", dict(b=3, m=18, n=33, k=50)),
    "several loops a side": ("amjk,jkn,amn", dict(a=5, m=7, n=9, j=6, k=11)),
    "dot": ("k,k,", dict(k=77)),
}


def program(spec, sizes, attribute):
    """Prints a contraction of small integers, whose sums are exact in any order."""
    operands = spec.split(",")
    types = ["tensor<" + "".join(f"{sizes[d]}x" for d in dims) + "f32>" for dims in operands]
    maps = ", ".join(f"affine_map<({','.join(sizes)}) -> ({','.join(d)})>" for d in operands)
    lines = []
    for i, (dims, kind) in enumerate(zip(operands, types, strict=True)):
        count = math.prod(sizes[d] for d in dims)
        data = array("f", [(j * j + i) % 13 - 5 for j in range(count)]).tobytes().hex()
        lines.append(f'%{i} = arith.constant dense<"0x{data}"> : {kind}')
    body = "\n".join(lines)
    return f"""
    func.func private @printMemrefF32(tensor<*xf32>)
    func.func @main() {{
      {body}
      %r = linalg.contract indexing_maps = [{maps}] {{{attribute}}}
          ins(%0, %1 : {types[0]}, {types[1]}) outs(%2 : {types[2]}) -> {types[2]}
      %u = tensor.cast %r : {types[2]} to tensor<*xf32>
      call @printMemrefF32(%u) : (tensor<*xf32>) -> ()
      return
    }}"""


def execute(ir):
    libraries = [LLVM_TOOLS.parent / f"lib/libmlir_{n}runner_utils.so" for n in ("", "c_")]
    options = ["--entry-point-result=void", "--shared-libs=" + ",".join(map(str, libraries))]
    printed = run("mlir-runner", *options, text=run("mlir-opt", LOWERING, text=ir))
    return re.findall(r"-?\d+", printed.split("data =")[1])


@pytest.mark.parametrize("split", [1, 3])
@pytest.mark.parametrize("case", CASES)
def test_results_are_equal(case, split):
    ir = program(*CASES[case], TILING.format(split))
    tiled = run("perf-opt", "--apply-tiles", text=ir)
    assert "scf.for " in tiled and "perf.tiling" not in tiled
    assert ("linalg.reduce" in tiled) == (split > 1)
    expected = execute(ir)
    assert any(map(int, expected)) and execute(tiled) == expected


def test_selected_tiles_keep_results_and_bound():
    ir = program("mk,kn,mn", dict(m=150, n=70, k=90), "")
    tiled = run("perf-opt", "--select-tiles=target=sm_90 split-k=false", "--apply-tiles", text=ir)
    assert "#gpu.block<x>" in tiled and execute(tiled) == execute(ir)
    (after,) = report(tiled)["functions"]
    assert after["flops"] == 2 * 150 * 70 * 90
    assert after["bytes"] == 4 * (150 * 90 + 90 * 70 + 2 * 150 * 70)
