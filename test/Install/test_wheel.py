"""The wheel in dist/, as installed in the environment that runs this test."""

import subprocess
import sys
from pathlib import Path

import perf_opt.triton
from harness import ROOT


def test_one_small_wheel_serves_every_python():
    (wheel,) = (ROOT / "dist").glob("*.whl")
    assert "-py3-none-" in wheel.name and wheel.stat().st_size < 30e6


def test_it_needs_no_llvm():
    library = Path(perf_opt.__file__).with_name("libPerfCAPI.so")
    assert library.is_relative_to(sys.prefix)
    for binary in [library, Path(sys.prefix, "bin/perf-opt"), Path(sys.prefix, "bin/perf-report")]:
        needed = subprocess.check_output(["ldd", binary], text=True)
        assert "libc.so" in needed and "LLVM" not in needed and "MLIR" not in needed


def test_the_tools_are_on_the_path(tmp_path):
    def run(*command):
        path = {"PATH": f"{sys.prefix}/bin"}
        return subprocess.check_output(command, cwd=tmp_path, env=path, text=True)

    model = ROOT / "examples/models/resnet50.mlir"
    assert "perf.tiling" in run("perf-opt", model, "--select-tiles=target=sm_90")
    layer = ROOT / "examples/linalg/gated.mlir"
    source = run("perf-translate", layer, "--mlir-to-triton", "--target=sm_90")
    assert "tl.dot" in source and "tl.dot" in perf_opt.triton.lower(layer, "sm_90").source
    assert "fully fused" in run("perf-report", model, "--target=sm_90")
