"""The kernels that perf_opt.triton.lower writes: their results, and that they compile."""

import os
import re
import subprocess
import sys
from pathlib import Path

import perf_opt.triton
import pytest
import torch
import triton
from harness import ROOT
from perf_opt import Target
from random_products import TYPES
from stand_ins import attach

from tools.calibrate.lowerings.problems import Problem
from tools.calibrate.resources import read_figures


def interpret(*arguments):
    """Triton looks for its interpreter as it is imported, so that needs a process of its own."""
    environment = os.environ | {"TRITON_INTERPRET": "1"}
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-20:] + done.stderr
    return done.stdout


def test_random_products_agree_with_numpy():
    script = Path(__file__).with_name("random_products.py")
    assert interpret(script, "cpu", 150).count("seed") == 150


def test_the_readmes_kernel(tmp_path):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "README.md").read_text(), re.S)
    (code,) = (each.replace('"cuda"', '"cpu"') for each in blocks if ".lower(" in each)
    code += "expected = torch.nn.functional.silu(gate.float()) * (x.float() @ weights.float().T)\n"
    code += "torch.testing.assert_close(y.float(), expected, rtol=2e-3, atol=1e-3)"
    (tmp_path / "example.py").write_text(code.replace("examples/", f"{ROOT}/examples/"))
    interpret(tmp_path / "example.py")


def run_main(ir, lines, folder):
    """Runs `lines` with the `main` of `ir`, which they import from the written file."""
    (folder / "kernels.py").write_text(perf_opt.triton.lower(ir, "h100-sxm", library=False).source)
    (folder / "user.py").write_text("\n".join(["import torch", "from kernels import main", *lines]))
    interpret(folder / "user.py")


def test_offsets_past_32_bits(tmp_path):
    # Row 32 starts at element 2^31. The pages between the rows are never touched.
    ir = """!all = tensor<40x67108864xi8>
    func.func @main(%all: !all, %b: tensor<64x16xi8>) -> tensor<40x16xi32> {
      %a = tensor.extract_slice %all[0, 0] [40, 64] [1, 1] : !all to tensor<40x64xi8>
      %zero = arith.constant dense<0> : tensor<40x16xi32>
      %c = linalg.matmul {perf.tiling = {block_m = 16, block_n = 16, block_k = 32, num_warps = 4,
          num_stages = 2, group_m = 8, split_k = 1}}
          ins(%a, %b : tensor<40x64xi8>, tensor<64x16xi8>) outs(%zero : tensor<40x16xi32>)
          -> tensor<40x16xi32>
      return %c : tensor<40x16xi32>
    }"""
    lines = [
        "a, b = torch.randint(-9, 9, (40, 64)), torch.randint(-9, 9, (64, 16))",
        "whole = torch.empty(40, 1 << 26, dtype=torch.int8)",
        "whole[:, :64] = a",
        "assert torch.equal(main(whole, b.to(torch.int8)).long(), a @ b)",
    ]
    run_main(ir, lines, tmp_path)


def test_every_range_of_a_dynamic_size_on_memrefs(tmp_path):
    ir = """func.func @main(%a: memref<?x96xf32>, %b: memref<96x40xf32>, %c: memref<?x40xf32>) {
      linalg.matmul ins(%a, %b : memref<?x96xf32>, memref<96x40xf32>) outs(%c : memref<?x40xf32>)
      return
    }"""
    lines = [
        "for m in 0, 1, 16, 17, 129, 1025:",
        "    a, b, c = torch.randn(96, m).T, torch.randn(96, 40), torch.randn(m, 40)",
        "    expected = c + a @ b",
        "    main(a, b, c)",
        "    torch.testing.assert_close(c, expected, atol=1e-4, rtol=1e-4)",
    ]
    run_main(ir, lines, tmp_path)


@pytest.mark.parametrize(
    ("constant", "ops"),
    [
        # Twice the least f32 is no f32.
        (
            "-3.40282347e38",
            "%y = arith.addf %x, %c : f32 %s = arith.addf %y, %c : f32 "
            "%z = arith.subf %s, %c : f32",
        ),
        ("-0.0", "%z = arith.divf %x, %c : f32"),
        (
            "0.0",
            "%y = arith.mulf %x, %c : f32 %s = arith.negf %y : f32 %z = arith.divf %x, %s : f32",
        ),
    ],
)
def test_constants_at_the_ends_of_f32(constant, ops, tmp_path):
    ir = f"""!m = tensor<16x16xf32>
    func.func @main(%a: !m) -> !m {{
      %c = arith.constant {constant} : f32
      %zeros = arith.constant dense<0.0> : !m
      %sums = linalg.matmul ins(%a, %a : !m, !m) outs(%zeros : !m) -> !m
      %r = linalg.map ins(%sums : !m) outs(%zeros : !m) (%x: f32, %unused: f32) {{
        {ops}
        linalg.yield %z : f32
      }}
      return %r : !m
    }}"""
    run_main(ir, ["assert (main(torch.ones(16, 16)) == -torch.inf).all()"], tmp_path)


def test_an_operand_of_another_shape_or_type_is_refused():
    main = perf_opt.triton.lower(Problem(8, 16, 32).to_mlir(), "h100-sxm").main
    lhs, rhs = torch.ones(1, 8, 32).bfloat16(), torch.ones(1, 16, 32).bfloat16()
    for wrong in rhs[:, :8], rhs.half():
        with pytest.raises(ValueError, match="expected a tensor of"):
            main(lhs, wrong)


PROBLEMS = [
    Problem(4096, 4096, 4096, epilogue="gate"),
    Problem(6144, 3072, 768, layout="nn", epilogue="gelu"),
    Problem(8, 4096, 14336, epilogue="residual"),
    Problem(1000, 2001, 1030, layout="tn", epilogue="bias"),
    Problem(387, 1795, 4615),
    Problem(3072, 9216, 1152, layout="nn", epilogue="residual"),
    Problem(512, 512, 64, batch=48),
    Problem(16, 11008, 4096, rhs_dtype="i8", epilogue="scales"),
]
NARROW = Problem(2048, 4096, 4096, dtype="f8E4M3FN", rhs_dtype="f8E4M3FN", epilogue="scales")


@pytest.mark.parametrize("arch", ["sm_80", "sm_90", "sm_100", "gfx942", "gfx950"])
def test_kernels_compile_within_the_chip(arch, monkeypatch):
    attach(monkeypatch, int(arch[3:]) if arch.startswith("sm") else arch)
    compiled = []

    def compile_only(kernel, grid):
        return lambda *values, **options: compiled.append(
            kernel.run(*values, grid=grid, warmup=True, **options)
        )

    monkeypatch.setattr(triton.JITFunction, "__getitem__", compile_only, raising=False)
    problems = PROBLEMS + [NARROW] * (arch not in ("sm_80", "gfx942"))
    for problem in problems:
        inputs = [
            torch.empty(problem.get_shape(axes), dtype=TYPES[element], device="meta")
            for axes, element in problem.list_operands()[:-1]
        ]
        perf_opt.triton.lower(problem.to_mlir(), arch, library=False).main(*inputs)
    assert len(compiled) >= len(problems)
    for kernel in compiled:
        assert kernel.metadata.shared <= Target(arch).to_dict()["shared_kib_per_block"] * 1024, (
            kernel.name
        )
        assert (getattr(kernel.metadata, "tmem_size", 0) or 0) <= 512, kernel.name
        # A few spills outside the loop cost nothing.
        assert read_figures(kernel).spilled_bytes <= 512, kernel.name
