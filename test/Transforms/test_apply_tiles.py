"""Tiled code computes what untiled code does, on sizes that the tiles do not divide."""

import math
import re
from array import array
from pathlib import Path

import pytest
from harness import LLVM_TOOLS, report, run

LOWERING = (
    "--pass-pipeline=builtin.module(one-shot-bufferize{bufferize-function-boundaries "
    "function-boundary-type-conversion=identity-layout-map},"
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
    "loops that are apart": ("amk,bnk,abmn", dict(a=2, b=3, m=20, n=35, k=19)),
    "summed loops that are apart": ("jmk,jkn,mn", dict(j=2, m=17, n=33, k=70)),
    "three batch loops": ("abcmk,cbakn,abcmn", dict(a=2, b=3, c=2, m=17, n=9, k=40)),
    "dot": ("k,k,", dict(k=77)),
}


def constant(shape, seed):
    """Small integers, whose sums are exact in any order."""
    data = array("f", [(j * j + seed) % 13 - 5 for j in range(math.prod(shape))])
    return f'arith.constant dense<"0x{data.tobytes().hex()}"> : {tensor(shape)}'


def tensor(shape):
    return "tensor<" + "".join(f"{size}x" for size in shape) + "f32>"


def program(spec, sizes, attribute):
    """Prints a contraction."""
    operands = spec.split(",")
    shapes = [[sizes[d] for d in dims] for dims in operands]
    types = [tensor(shape) for shape in shapes]
    maps = ", ".join(f"affine_map<({','.join(sizes)}) -> ({','.join(d)})>" for d in operands)
    body = "\n".join(f"%{i} = {constant(shape, i)}" for i, shape in enumerate(shapes))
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
    return re.findall(r"-?\d+", re.sub("Unranked .* data =", "", printed))


@pytest.mark.parametrize("split", [1, 3])
@pytest.mark.parametrize("case", CASES)
def test_results_are_equal(case, split):
    ir = program(*CASES[case], TILING.format(split))
    tiled = run("perf-opt", "--apply-tiles", text=ir)
    assert "scf.for " in tiled and "perf.tiling" not in tiled
    assert tiled.count("scf.forall (") == (case != "dot" or split > 1)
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


LAYER = (Path(__file__).parent / "Inputs/layer.mlir.in").read_text()


def make_layer(rows, tiling, **sizes):
    """`sizes` replaces the layer's own, as in `n45=2048`."""
    words = {key[1:]: str(size) for key, size in sizes.items()}
    words |= {"ROWS": str(rows), "SIZES": "%rows" * (rows == "?"), "TILING": tiling}
    layer = re.sub("|".join(words), lambda word: words[word[0]], LAYER)
    return layer if rows == "?" else re.sub(r"%static = .*", "", layer).replace("%static", "%size")


def call_layer(rows, split):
    """Prints both results of the layer on 3 x 14 tokens, with `rows` for their number."""
    shapes = [(42, 50), (45, 50), (45,), (45,), (3, 14, 45)]
    constants = "\n".join(f"%{i} = {constant(shape, i)}" for i, shape in enumerate(shapes))
    tokens, sums = tensor((rows, 50)), tensor((rows, 45))
    types = ", ".join([tokens, *map(tensor, shapes[1:])])
    layer = make_layer(rows, TILING.format(split) if split else "")
    return f"""{layer}
    func.func private @printMemrefF32(tensor<*xf32>)
    func.func @main() {{
      {constants}
      %x = tensor.cast %0 : {tensor(shapes[0])} to {tokens}
      %r:2 = call @layer(%x, %1, %2, %3, %4) : ({types}) -> ({sums}, {tensor((45, 3, 14))})
      %u = tensor.cast %r#0 : {sums} to tensor<*xf32>
      call @printMemrefF32(%u) : (tensor<*xf32>) -> ()
      %v = tensor.cast %r#1 : {tensor((45, 3, 14))} to tensor<*xf32>
      call @printMemrefF32(%v) : (tensor<*xf32>) -> ()
      return
    }}"""


@pytest.mark.parametrize("split", [1, 2])
@pytest.mark.parametrize("rows", [42, "?"])
def test_fused_ops_keep_their_results(rows, split):
    tiled = run("perf-opt", "--apply-tiles", text=call_layer(rows, split))
    assert execute(tiled) == execute(call_layer(rows, 0))
    if (rows, split) == (42, 1):
        before, _, rest = tiled.partition("scf.forall (")
        assert "linalg." not in before + rest.partition("perf.schedule")[2]


def test_a_fused_product_keeps_its_predicted_time():
    ir = make_layer(4608, "", n42=4608, n14=1536, n45=2048, n50=1024)
    chosen = run("perf-opt", "--select-tiles=target=h100-sxm allow-tf32 split-k=false", text=ir)
    (expected_ns,) = re.findall(r"perf.tiling = {[^}]*predicted_ns = ([\d.]+)", chosen)
    (after,) = report(run("perf-opt", "--apply-tiles", text=chosen), "--allow-tf32")["functions"]
    assert after["predicted_s"] == pytest.approx(float(expected_ns) * 1e-9, rel=0.2)


def call_with_casts(function, shapes, types, result):
    """Prints what @f gives for constants of `shapes`, which are cast to its `types`."""
    lines = [
        f"%c{i} = {constant(shape, i)}\n%{i} = tensor.cast %c{i} : {tensor(shape)} to {kind}"
        for i, (shape, kind) in enumerate(zip(shapes, types, strict=True))
    ]
    return f"""{function}
    func.func private @printMemrefF32(tensor<*xf32>)
    func.func @main() {{
      {" ".join(lines)}
      %r = call @f(%0, %1, %2) : ({", ".join(types)}) -> {result}
      %u = tensor.cast %r : {result} to tensor<*xf32>
      call @printMemrefF32(%u) : (tensor<*xf32>) -> ()
      return
    }}"""


@pytest.mark.parametrize("split", [1, 3])
@pytest.mark.parametrize("dynamic", ["b,b,b", "bm,bn,bmn", "k,k,", "m,,", ",,bn"])
def test_dynamic_sizes(dynamic, split):
    sizes, operands = dict(b=3, m=18, n=33, k=50), ["bmk", "bkn", "bmn"]
    shapes = [[sizes[axis] for axis in axes] for axes in operands]
    a, b, c = types = [
        tensor(["?" if axis in unknown else sizes[axis] for axis in axes])
        for axes, unknown in zip(operands, dynamic.split(","), strict=True)
    ]
    function = f"""func.func @f(%a: {a}, %b: {b}, %c: {c}) -> {c} {{
      %r = linalg.batch_matmul {{{TILING.format(split)}}}
          ins(%a, %b : {a}, {b}) outs(%c : {c}) -> {c}
      return %r : {c}
    }}"""
    ir = call_with_casts(function, shapes, types, c)
    assert execute(run("perf-opt", "--apply-tiles", text=ir)) == execute(ir)


def test_a_dynamic_reshape_is_not_undone_by_another():
    a, b, c = types = [tensor("??"), tensor("?5"), tensor("?45")]
    function = f"""func.func @f(%a: {a}, %b: {b}, %c: {c}) -> {c} {{
      %zero = arith.constant 0 : index
      %m = tensor.dim %a, %zero : {a}
      %k = tensor.dim %b, %zero : {b}
      %x = tensor.expand_shape %a [[0], [1, 2]] output_shape [%m, 4, %k] : {a} into {tensor("?4?")}
      %r = linalg.contract indexing_maps = [affine_map<(m, h, n, k) -> (m, h, k)>,
          affine_map<(m, h, n, k) -> (k, n)>, affine_map<(m, h, n, k) -> (m, h, n)>]
          {{{TILING.format(1)}}} ins(%x, %b : {tensor("?4?")}, {b}) outs(%c : {c}) -> {c}
      return %r : {c}
    }}"""
    ir = call_with_casts(function, [(3, 24), (6, 5), (3, 4, 5)], types, c)
    assert execute(run("perf-opt", "--apply-tiles", text=ir)) == execute(ir)
