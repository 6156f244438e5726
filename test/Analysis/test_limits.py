"""Programs that a walk over every trip or call would never finish."""

import math
import subprocess

import pytest
from harness import report, run, tool


def doubling_calls(levels, container):
    t = f"{container}<4xf32>"
    if container == "tensor":
        leaf = f"%r = math.exp %x : {t}"
        calls = f"%a = call @fN(%x) : ({t}) -> {t} %r = call @fN(%a) : ({t}) -> {t}"
        template = f"func.func @fI(%x: {t}) -> {t} {{ BODY return %r : {t} }}\n"
    else:
        leaf = f"linalg.exp ins(%x : {t}) outs(%x : {t})"
        calls = f"call @fN(%x) : ({t}) -> () " * 2
        template = f"func.func @fI(%x: {t}) {{ BODY return }}\n"
    return "".join(
        template.replace("@fI", f"@f{i}").replace("BODY", calls.replace("@fN", f"@f{i + 1}"))
        for i in range(levels)
    ) + template.replace("@fI", f"@f{levels}").replace("BODY", leaf)


@pytest.mark.parametrize("container", ["tensor", "memref"])
def test_a_call_graph_that_doubles(container):
    ir = doubling_calls(50, container)
    (entry,) = report(ir, "--strict")["functions"]
    assert (entry["flops"], entry["bytes"], entry["fused_bytes"]) == (4 * 2**50, 32 * 2**50, 32)
    assert entry["ops"][0]["executions"] == 2**50
    annotated = run("perf-opt", "--annotate-roofline=target=h100-sxm", text=ir)
    assert all(f"perf.flops = {4 * 2**level} :" in annotated for level in range(51))


def test_a_call_graph_that_doubles_past_63_bits():
    (entry,) = report(doubling_calls(70, "tensor"))["functions"]
    assert "exceeds 2^63 - 1" in entry["uncounted"][0]["reason"]


def test_many_calls_with_their_own_weights():
    t, n = "tensor<4xf32>", 100
    weights = ", ".join(f"%w{i}: {t}" for i in range(n))
    calls = "\n".join(
        f"%x{i + 1} = call @layer(%x{i}, %w{i}) : ({t}, {t}) -> {t}" for i in range(n)
    )
    (entry,) = report(f"""
      func.func private @layer(%x: {t}, %w: {t}) -> {t} {{
        %r = arith.mulf %x, %w : {t}
        return %r : {t}
      }}
      func.func @main(%x0: {t}, {weights}) -> {t} {{ {calls} return %x{n} : {t} }}""")["functions"]
    assert (entry["flops"], entry["bytes"], entry["fused_bytes"]) == (4 * n, 48 * n, 16 * (n + 2))


def test_many_calls_in_a_loop_nest():
    """Scalar helpers are part of the nest that calls them, however often it does."""
    calls = "\n".join(f"%v{i + 1} = func.call @twice(%v{i}) : (f32) -> f32" for i in range(40))
    (entry,) = report(f"""
      func.func private @twice(%x: f32) -> f32 {{
        %r = arith.addf %x, %x : f32
        return %r : f32
      }}
      func.func @main(%x: memref<100xf32>) {{
        affine.for %i = 0 to 100 {{
          %v0 = affine.load %x[%i] : memref<100xf32>
          {calls}
          affine.store %v40, %x[%i] : memref<100xf32>
        }}
        return
      }}""")["functions"]
    assert (entry["flops"], entry["bytes"]) == (4000, 800)


@pytest.mark.parametrize("depth, size", [(3, 10**6), (12, 100), (30, 60)])
def test_a_triangular_nest(depth, size):
    loops = "".join(
        f"affine.for %i{i + 1} = 0 to affine_map<(d) -> (d)>(%i{i}) {{" for i in range(depth - 1)
    )
    (entry,) = report(f"""func.func @main(%x: f32) {{
      affine.for %i0 = 0 to {size} {{ {loops} %y = arith.addf %x, %x : f32 {"}" * depth}
      return
    }}""")["functions"]
    assert (entry["flops"], entry["partial"]) == (math.comb(size, depth), False)


def test_a_footprint_past_the_budget_is_marked():
    (entry,) = report("""func.func @main(%x: memref<1000003xf32>) {
      affine.for %i = 0 to 1000000000 {
        %square = arith.muli %i, %i : index
        %j = affine.apply affine_map<(d) -> (d mod 1000003)>(%square)
        %v = memref.load %x[%j] : memref<1000003xf32>
      }
      return
    }""")["functions"]
    assert entry["ops"][0]["approximate"] and entry["fused_approximate"]


@pytest.mark.parametrize(
    "depth, message", [(600, "nest deeper than 512"), (20000, "deeper than the limit of 1000")]
)
def test_too_deep_a_nest_is_refused(depth, message):
    ir = f"func.func @f(%c: i1) {{ {'scf.if %c {' * depth}{'}' * depth} return }}"
    done = subprocess.run([tool("perf-report"), "-"], input=ir, capture_output=True, text=True)
    assert done.returncode == 1 and message in done.stderr
