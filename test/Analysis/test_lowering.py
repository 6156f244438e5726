"""A matmul keeps its flops and fused bytes at every step of a lowering by stock mlir-opt."""

import pytest
from harness import report, run

M, N, K = 48, 40, 24
BUFFERIZE = [
    "--one-shot-bufferize=bufferize-function-boundaries "
    "function-boundary-type-conversion=identity-layout-map",
    "--cse",
    "--canonicalize",
]
ANY = "!transform.any_op"


def script(*steps, on="linalg.matmul"):
    """Applies transform ops in turn. Each takes %op and defines %next."""
    lines = [f'%op0 = transform.structured.match ops{{["{on}"]}} in %root : ({ANY}) -> {ANY}']
    for i, step in enumerate(steps):
        lines.append(step.replace("%op", f"%op{i}").replace("%next", f"%op{i + 1}"))
        lines[-1] = lines[-1].replace("%loops", f"%loops{i}")
    return f"""module attributes {{transform.with_named_sequence}} {{
      transform.named_sequence @__transform_main(%root: {ANY}) {{
        {" ".join(lines)}
        transform.yield
      }}
    }}"""


def tile(*sizes):
    loops = sum(size > 0 for size in sizes)
    return (
        f"%next, %loops:{loops} = transform.structured.tile_using_for %op "
        f"tile_sizes {list(sizes)} : ({ANY}) -> ({', '.join([ANY] * (loops + 1))})"
    )


def forall(*sizes, by="tile_sizes"):
    return (
        f"%next, %loops = transform.structured.tile_using_forall %op {by} {list(sizes)} "
        f": ({ANY}) -> ({ANY}, {ANY})"
    )


def vectorize(*sizes, contract=False):
    return (
        f"transform.structured.vectorize %op {f'vector_sizes {list(sizes)}' if sizes else ''} "
        f"{'{create_named_contraction}' if contract else ''} : {ANY}"
    )


VECTORIZE_ALL = f"""
  %f = transform.structured.match ops{{["func.func"]}} in %root : ({ANY}) -> {ANY}
  %g = transform.structured.vectorize_children_and_apply_patterns %f : ({ANY}) -> {ANY}"""

SCHEDULES = {
    "whole": [],
    "for": [tile(16, 8, 8)],
    "for-partial": [tile(32, 16, 7)],
    "forall": [forall(16, 8)],
    "forall-partial": [forall(32, 16), tile(0, 0, 7)],
    "forall-threads": [forall(5, 3, by="num_threads")],
    "two-levels": [forall(32, 16), tile(5, 6, 7)],
    "vector": [vectorize()],
    "vector-contract": [VECTORIZE_ALL],
    "vector-tiles": [tile(16, 8, 8), VECTORIZE_ALL],
    "vector-forall": [forall(16, 8), tile(0, 0, 8), VECTORIZE_ALL],
    "vector-masked": [tile(32, 16, 7), vectorize(32, 16, 7)],
    "vector-masked-contract": [tile(32, 16, 7), vectorize(32, 16, 7, contract=True)],
}
LOWERINGS = {
    "tensors": [],
    "generic": ["--linalg-generalize-named-ops", "--canonicalize"],
    "buffers": BUFFERIZE,
    "scf": [*BUFFERIZE, "--convert-linalg-to-loops"],
    "parallel": [*BUFFERIZE, "--convert-linalg-to-parallel-loops", "--lower-affine"],
}


def matmul(name, element, wide, is_filled):
    a, b, c = f"tensor<{M}x{K}x{element}>", f"tensor<{K}x{N}x{element}>", f"tensor<{M}x{N}x{wide}>"
    return f"""
    func.func @{name}(%a: {a}, %b: {b}, %c: {c}) -> {c} {{
      %zero = arith.constant {"0" if wide == "i32" else "0.0"} : {wide}
      %empty = tensor.empty() : {c}
      {f"%init = linalg.fill ins(%zero : {wide}) outs(%empty : {c}) -> {c}" * is_filled}
      %r = linalg.matmul ins(%a, %b : {a}, {b}) outs({"%init" if is_filled else "%c"} : {c}) -> {c}
      return %r : {c}
    }}"""


VARIANTS = [("f32", 4, "f32", False), ("f16", 2, "f32", True), ("i8", 1, "i32", False)]


def lower(tmp_path, steps, passes):
    ir = "".join(
        matmul(element, element, wide, is_filled) for element, _, wide, is_filled in VARIANTS
    )
    (tmp_path / "script.mlir").write_text(script(*steps))
    library = f"--transform-preload-library=transform-library-paths={tmp_path / 'script.mlir'}"
    return run("mlir-opt", library, "--transform-interpreter", *passes, text=ir)


def check(ir, is_one_kernel=False):
    for function, (_, size, _, is_filled) in zip(
        report(ir, "--strict")["functions"], VARIANTS, strict=True
    ):
        num_bytes = size * (M * K + K * N) + 4 * M * N * (1 if is_filled else 2)
        assert (function["flops"], function["fused_bytes"]) == (2 * M * N * K, num_bytes), ir
        assert not function["fused_approximate"], ir
        assert not is_one_kernel or function["bytes"] == num_bytes, ir


@pytest.mark.parametrize("lowering", LOWERINGS)
@pytest.mark.parametrize("schedule", SCHEDULES)
def test_matmul(tmp_path, schedule, lowering):
    is_one_kernel = schedule.startswith(("whole", "forall")) and lowering not in ("scf", "parallel")
    check(lower(tmp_path, SCHEDULES[schedule], LOWERINGS[lowering]), is_one_kernel)


@pytest.mark.parametrize(
    "passes",
    [
        "--convert-linalg-to-affine-loops",
        "--convert-linalg-to-affine-loops --affine-loop-tile=tile-size=7",
        "--convert-linalg-to-affine-loops --affine-parallelize",
        "--convert-linalg-to-affine-loops --affine-loop-coalescing",
        "--convert-linalg-to-loops --scf-for-to-while",
        "--convert-linalg-to-loops --convert-scf-to-cf",
        "--convert-linalg-to-parallel-loops "
        "--scf-parallel-loop-tiling=parallel-loop-tile-sizes=7,16 "
        "--gpu-map-parallel-loops --convert-parallel-loops-to-gpu",
        "--convert-linalg-to-parallel-loops --gpu-map-parallel-loops "
        "--convert-parallel-loops-to-gpu --gpu-kernel-outlining",
    ],
    ids=lambda passes: passes.split("--")[-1],
)
def test_loops(tmp_path, passes):
    check(lower(tmp_path, [], [*BUFFERIZE, *passes.split()]))
