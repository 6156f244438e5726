"""IREE takes our tiles. It is silent where a matcher misses, so its tiles are read back."""

import json
import math
import os
import re
import shlex
import subprocess
import sys

import perf_opt
import pytest
from harness import BUILD, ROOT, run
from perf_opt import iree

from tools.calibrate.iree.problems import Convolution, Matmul

TARGETS = {
    "mi300x": ["--iree-hal-target-device=hip", "--iree-rocm-target=mi300x"],
    "sm_80": ["--iree-hal-target-device=cuda", "--iree-cuda-target=sm_80"],
}
MATMULS = [
    Matmul(2048, 2048, 2048, batch=2),
    Matmul(80, 12288, 4096, "nt"),
    Matmul(1024, 1024, 1024, batch=12),
    Matmul(512, 8192, 1024, "nt"),
    Matmul(77, 12000, 4096, "nt"),
]
MODEL = "".join(matmul.to_mlir() for matmul in MATMULS)
GROUPED = """
!image = tensor<8x30x30x4x32xf16>
!filters = tensor<4x32x3x3x32xf16>
!out = tensor<8x28x28x4x32xf32>
func.func @grouped(%a: !image, %b: !filters, %c: !out) -> !out {
  %r = linalg.conv_2d_nhwgc_gfhwc ins(%a, %b : !image, !filters) outs(%c : !out) -> !out
  return %r : !out
}"""
WIDENED = """
#all = affine_map<(i, j) -> (i, j)>
!bytes = tensor<4096x4096xi8>
!half = tensor<4096x4096xf16>
!out = tensor<4096x4096xf32>
func.func @widened(%a: !half, %bytes: !bytes, %c: !out) -> !out {
  %empty = tensor.empty() : !half
  %b = linalg.generic {indexing_maps = [#all, #all], iterator_types = ["parallel", "parallel"]}
      ins(%bytes : !bytes) outs(%empty : !half) {
  ^bb0(%x: i8, %unused: f16):
    %wide = arith.sitofp %x : i8 to f16
    %scale = arith.constant 0.5 : f16
    %y = arith.mulf %wide, %scale : f16
    linalg.yield %y : f16
  } -> !half
  %r = linalg.matmul ins(%a, %b : !half, !half) outs(%c : !out) -> !out
  return %r : !out
}"""


def get_configs(text):
    """Each contraction's tiles, in order."""
    return re.findall(r"#iree_gpu.lowering_config<(\{.*?mma_kind.*?\})>", text)


def configure(model, flags):
    return iree.run_compiler(model, [*flags, "--compile-to=executable-configurations"]).decode()


def write_spec(model, flags):
    sources = iree.dump(model, "executable-sources", flags).decode()
    return run("perf-report", "-", "--format=iree-spec", text=sources)


@pytest.mark.parametrize("target", TARGETS)
def test_tiles_reach_the_compiler(target, tmp_path):
    spec = write_spec(MODEL, TARGETS[target])
    assert len(get_configs(spec)) == len(MATMULS)
    assert "padding" in get_configs(spec)[-1]
    (tmp_path / "spec.mlir").write_text(spec)
    flags = [*TARGETS[target], iree.get_spec_flag(target, tmp_path / "spec.mlir")]
    assert get_configs(configure(MODEL, flags)) == get_configs(spec)
    assert get_configs(configure(MODEL, TARGETS[target])) != get_configs(spec)
    assert iree.run_compiler(MODEL, flags)


def test_tiles_of_convolutions_reach_the_compiler(tmp_path):
    # The first two differ only in their strides, and the last has a batch that IREE drops.
    convolutions = [
        Convolution(16, 28, 256, 256),
        Convolution(16, 28, 256, 256, stride=2),
        Convolution(5, 37, 160, 200, "nhwc_fhwc", window=5),
        Convolution(8, 30, 192, 320, "nchw_fchw"),
        Convolution(1, 96, 320, 320, "nchw_fchw"),
    ]
    model = "".join(convolution.to_mlir() for convolution in convolutions)
    tuning = iree.tune(model, "h100-sxm")
    assert len(get_configs(tuning.spec)) == len(convolutions)
    (tmp_path / "spec.mlir").write_text(tuning.spec)
    flags = [*tuning.flags, iree.get_spec_flag("h100-sxm", tmp_path / "spec.mlir")]
    assert get_configs(configure(model, flags)) == get_configs(tuning.spec)
    assert b"mma.sync" in iree.run_compiler(model, flags)


def count_results_per_thread(config):
    # An intrinsic's 16 x 8 results are 4 for each of 32 threads.
    return 4 * math.prod(map(int, re.search(r"subgroup = \[(.*?), 0\]", config)[1].split(",")))


def test_a_short_product_keeps_its_epilogue_off_the_stack():
    # With more than 64 results for each thread, IREE makes a loop of the epilogue.
    plain = Matmul(8192, 4096, 256, "nt")
    (config,) = get_configs(iree.tune(plain.to_mlir(), "h100-sxm").spec)
    assert count_results_per_thread(config) > 64
    fused = get_configs(iree.tune(plain._replace(epilogue="gate").to_mlir(), "h100-sxm").spec)
    assert all(count_results_per_thread(config) <= 64 for config in fused)


def test_a_matcher_serves_each_epilogue_of_its_sizes():
    # A matcher cannot see what is fused, and the plain product's tile would slow the other.
    plain = Matmul(8192, 4096, 256, "nt")
    model = plain.to_mlir() + plain._replace(epilogue="gate").to_mlir()
    configs = get_configs(iree.tune(model, "h100-sxm").spec)
    assert all(count_results_per_thread(config) <= 64 for config in configs)


@pytest.mark.parametrize("target", TARGETS)
def test_as_a_step_of_the_compile(target, monkeypatch):
    monkeypatch.setenv("PATH", str(BUILD / "bin"), prepend=os.pathsep)
    step = (
        "perf-opt --select-iree-tiles --annotate-roofline"
        " --mlir-print-op-generic --mlir-print-local-scope"
    )
    flags = ["--mlir-print-op-generic", f"--iree-hal-preprocess-executables-with={step}"]
    model = MATMULS[2].to_mlir()
    (expected,) = get_configs(write_spec(model, TARGETS[target]))
    assert expected in get_configs(configure(model, TARGETS[target] + flags))
    assert iree.run_compiler(model, TARGETS[target] + flags)


@pytest.mark.parametrize(
    ("model", "target", "reason"),
    [
        (Matmul(2, 512, 512).to_mlir(), "mi300x", "too narrow"),
        (Matmul(64, 64, 64).to_mlir().replace("f16", "f32"), "h100-sxm", "no matrix intrinsic"),
        (Matmul(64, 64, 64).to_mlir(), "h100-sxm", "times as fast as IREE's"),
        (Matmul(8, 512, 512).to_mlir(), "mi300x", "that we do not model"),
        (Matmul(64, 64, 77).to_mlir().replace("x77x", "x?x"), "sm_80", "dynamic"),
        (Convolution(8, 28, 128, 128).to_mlir(), "mi300x", "no convolution has been timed"),
        (GROUPED, "h100-sxm", "with groups"),
        (WIDENED, "h100-sxm", "a factor is computed"),
    ],
    ids=["narrow", "f32", "no gain", "sparse intrinsic", "dynamic", "ROCm", "groups", "widened"],
)
def test_left_to_iree(model, target, reason, tmp_path):
    tuning = iree.tune(model, target)
    (remark,) = tuning.remarks
    assert reason in remark
    (tmp_path / "spec.mlir").write_text(tuning.spec)
    flags = [*tuning.flags, iree.get_spec_flag(target, tmp_path / "spec.mlir")]
    assert get_configs(configure(model, flags)) == get_configs(configure(model, tuning.flags))


def test_errors():
    with pytest.raises(AssertionError, match="--compile-to=executable-sources"):
        run("perf-report", "-", "--format=iree-spec", "--target=mi300x", text=MODEL)
    sources = iree.dump(MATMULS[0].to_mlir(), "executable-sources", TARGETS["sm_80"]).decode()
    with pytest.raises(AssertionError, match="code for sm_80 does not run on mi300x"):
        run("perf-report", "-", "--format=iree-spec", "--target=mi300x", text=sources)
    with pytest.raises(perf_opt.PerfError, match="iree-compile failed"):
        iree.tune("not MLIR", "mi300x")


LAYER = """
#all = affine_map<(i, j) -> (i, j)>
#column = affine_map<(i, j) -> (j)>
!out = tensor<3000x4040xOUT>
func.func @layer(%a: tensor<3000xDEPTHxIN>, %b: tensor<DEPTHx4040xIN>, %c: !out,
                 %bias: tensor<4040xOUT>) -> !out {
  %sum = linalg.matmul ins(%a, %b : tensor<3000xDEPTHxIN>, tensor<DEPTHx4040xIN>)
      outs(%c : !out) -> !out
  %empty = tensor.empty() : !out
  %r = linalg.generic {indexing_maps = [#all, #column, #all],
                       iterator_types = ["parallel", "parallel"]}
      ins(%sum, %bias : !out, tensor<4040xOUT>) outs(%empty : !out) {
  ^bb0(%x: OUT, %y: OUT, %unused: OUT):
    %z = arith.ADD %x, %y : OUT
    linalg.yield %z : OUT
  } -> !out
  return %r : !out
}"""


@pytest.mark.parametrize(
    ("target", "element", "depth"),
    [
        ("mi300x", "i8", 1032),
        ("mi300x", "f16", 1028),
        ("h100-sxm", "bf16", 1024),
    ],
)
def test_padded_product_with_an_accumulator_and_a_bias(target, element, depth, tmp_path):
    out, add = ("i32", "addi") if element == "i8" else ("f32", "addf")
    model = LAYER.replace("IN", element).replace("OUT", out).replace("ADD", add)
    model = model.replace("DEPTH", str(depth))
    flags = iree.get_target_flags(target)
    spec = perf_opt.render(iree.dump(model, "executable-sources", flags), target, "iree-spec")
    (tmp_path / "spec.mlir").write_text(spec)
    flags.append(iree.get_spec_flag(target, tmp_path / "spec.mlir"))
    (expected,) = get_configs(spec)
    assert get_configs(configure(model, flags)) == [expected]
    assert iree.run_compiler(model, flags)


def test_one_command_compiles_with_the_spec(tmp_path):
    model, output = tmp_path / "my model.mlir", tmp_path / "model.vmfb"
    model.write_text(MATMULS[2].to_mlir())
    command = [sys.executable, "-m", "perf_opt.iree", model, "--target=mi300x"]
    subprocess.run([*command, "-o", output], check=True)
    # The command that it prints is quoted for the shell, and makes the same.
    hint = subprocess.run([*command, f"--spec={tmp_path / 'a b'}"], capture_output=True, text=True)
    _, source, *flags, _, _ = shlex.split(hint.stderr.removeprefix("Compile with:"))
    assert output.read_bytes() == iree.run_compiler(source, flags)
    assert output.read_bytes() != iree.run_compiler(source, flags[:-1])
    with pytest.raises(perf_opt.PerfError, match="-o cannot be passed on"):
        iree.tune(model, "mi300x", flags=["-o", str(output)])


def test_direct_loads_on_gfx950_are_left_to_iree():
    tuning = iree.tune(MATMULS[0].to_mlir(), "mi355x")
    assert not get_configs(tuning.spec)
    assert "straight into shared memory" in tuning.remarks[0]


def test_a_split_reduction_is_counted():
    flags = ["--iree-dispatch-creation-enable-split-reduction"]
    tuning = iree.tune(Matmul(64, 64, 131072).to_mlir(), "mi300x", flags=flags)
    (function,) = tuning.report.to_dict()["functions"]
    # Adding up the parts is under 1% more.
    assert 1 < function["flops"] / (2 * 64 * 64 * 131072) < 1.01


def test_the_intrinsics_of_gfx1250_are_priced():
    assert "times as fast as IREE's" in iree.tune(MATMULS[2].to_mlir(), "mi455x").spec


@pytest.mark.parametrize("target", ["h100-sxm", "mi300x"])
def test_any_name_of_a_function_finds_its_kernel(target):
    model = MATMULS[0].to_mlir().replace(MATMULS[0].name, '"größe$async.1"')
    assert len(get_configs(iree.tune(model, target).spec)) == 1


def test_a_matcher_that_misses_is_an_error(monkeypatch):
    # CUDA accepts the option for ROCm, and ignores it.
    monkeypatch.setattr(
        iree, "get_spec_flag", lambda _, spec, own=iree.get_spec_flag: own("mi300x", spec)
    )
    with pytest.raises(perf_opt.PerfError, match="did not take the spec's tile"):
        iree.tune(MATMULS[0].to_mlir(), "h100-sxm")


@pytest.mark.parametrize(
    ("target", "chosen", "doubt"),
    [
        ("h100-sxm", {}, None),
        ("h100-sxm", {"stack_bytes": 128}, None),
        ("h100-sxm", {"spilled_bytes": 16}, "spills 16 bytes"),
        ("h100-sxm", {"load_waits": 9}, "waits for loads 9 times"),
        ("mi300x", {"stack_bytes": 128}, "128 bytes of scratch"),
    ],
)
def test_doubtful_code_is_left_to_iree(target, chosen, doubt):
    sources = iree.dump(MATMULS[0].to_mlir(), "executable-sources", iree.get_target_flags(target))
    (tile,) = json.loads(perf_opt.render(sources, target, "iree-tuning"))["tiles"]
    compiled = {tile["function"]: {"chosen": {"registers": 32} | chosen, "own": {}}}
    spec = perf_opt.render(sources, target, "iree-spec", compiled=compiled)
    assert len(get_configs(spec)) == (doubt is None) and (doubt or "") in spec


def test_a_small_tile_with_a_stack_is_left_to_iree():
    # With 64 x 96 tiles this took 443 us on an H100, and with IREE's own 310.
    tuning = iree.tune(Matmul(8192, 4876, 64, "nt", epilogue="residual").to_mlir(), "h100-sxm")
    assert not any("workgroup = [1, 64, 96, 0]" in each for each in get_configs(tuning.spec))


def test_a_rocm_spec_takes_no_scratch_memory(tmp_path):
    model = Matmul(2048, 14336, 4096, epilogue="gate").to_mlir()
    tuning = iree.tune(model, "mi300x")
    (tmp_path / "spec.mlir").write_text(tuning.spec)
    flags = [iree.get_spec_flag("mi300x", tmp_path / "spec.mlir")]
    flags += [*tuning.flags, f"--iree-hal-dump-executable-intermediates-to={tmp_path}"]
    iree.run_compiler(model, flags)
    (assembly,) = tmp_path.glob("*.rocmasm")
    assert re.findall(r"\.private_segment_fixed_size:\s+(\d+)", assembly.read_text()) == ["0"]


def test_a_k_that_an_intrinsic_divides_is_not_padded():
    # 2000 = 125 * 16, so only a step of one intrinsic divides it.
    (config,) = get_configs(iree.tune(Matmul(4096, 4096, 2000).to_mlir(), "mi300x").spec)
    assert "reduction = [0, 0, 0, 1]" in config and "padding" not in config


@pytest.mark.parametrize("option", ["--spec", "-o"])
def test_the_model_is_not_overwritten(option, tmp_path):
    model = tmp_path / "model.mlir"
    model.write_text(MODEL)
    command = [sys.executable, "-m", "perf_opt.iree", model, "--target=mi300x", option, model]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1 and "would be overwritten" in done.stderr
    assert model.read_text() == MODEL


def test_aten_ops_are_kept_from_the_compiler():
    with pytest.raises(perf_opt.PerfError, match="export the module to linalg"):
        iree.tune(ROOT / "test/Analysis/Sources/Aten/everyday-ops.mlir", "mi300x")
