"""Reports on what `perf_opt.profile` saves.

In the step of Inputs/recorded-h200.json.gz, Inductor's kernel maps a 1024 x 1024 matrix of bf16, an
op scales 40 tensors of 1,000 floats, and a Triton kernel sums 4 rows whose lengths it loads. They
add up to 1,000 floats, and are doubled before each of two replays of a graph, which has that kernel
and a product.
"""

import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest
from harness import ROOT
from pytest import approx
from traces import Trace, attempt, tensor

RECORDED = (Path(__file__).parent / "Inputs/recorded-h200.json.gz").read_bytes()
SMALL = tensor(1024)


def test_a_recorded_run():
    (function,) = json.loads(attempt(RECORDED, "--format=json").stdout)["functions"]
    assert {op["op"]: (op["executions"], op["bytes"]) for op in function["ops"]} == {
        "triton_poi_fused_mul_relu_0": (1, 2 * 2 * 1024**2),
        "aten._foreach_mul_": (1, 2 * 4 * 40 * 1000),
        "sum_rows": (3, 4 * (1000 + 2000 + 4000) + 3 * (16 + 16)),
        "aten.mul_": (2, 2 * 2 * 16),
        "aten.mm": (2, 2 * 3 * 2 * 1024**2),
    }
    assert not function["uncounted"] and function["left_out_s"] > 0


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda added: added.update(format=2), "a later release"),
        (lambda added: added.update(programs=[]), "does not have"),
        (lambda added: added["calls"][0].update(grid=[1, -1, 1]), "perf_opt.calls[0]"),
    ],
)
def test_bad_recordings(change, message):
    run = json.loads(gzip.decompress(RECORDED))
    change(run["perf_opt"])
    assert message in attempt(json.dumps(run).encode()).stderr


def test_zero_registers_are_an_unknown_number():
    run, reports = json.loads(gzip.decompress(RECORDED)), []
    for registers in None, 0:
        for call in run["perf_opt"]["calls"]:
            call["registers"] = registers
        reports.append(json.loads(attempt(json.dumps(run).encode(), "--format=json").stdout))
    assert reports[0] == reports[1] and not reports[0]["functions"][0]["uncounted"]


def record(**added):
    trace = Trace()
    trace.more = {"perf_opt": {"format": 1} | added}
    return trace


def test_own_work_and_compilation_are_not_in_the_times():
    trace = record().run(10, "aten::neg", SMALL, at=100)
    trace.now = 150
    for name in "perf_opt:own", "entire_frame_compile_data: compile_id=0/0":
        with trace.range("user_annotation", name):
            trace.run(7, "aten::exp", SMALL, at=trace.now + 10)
            trace.now += 95
    function = trace.run(10, "aten::neg", SMALL, at=400).report()
    own_us = sum(event["dur"] for event in trace.events if event["cat"] == "user_annotation")
    assert (function["measured_s"], function["left_out_s"]) == approx((20e-6, 14e-6))
    assert function["idle_s"] == approx((290 - own_us) * 1e-6)


def test_a_step_has_the_hosts_work_before_its_first_kernel():
    trace = record()
    with trace.range("user_annotation", "perf_opt:step"):
        trace.now = 100_000
        trace.run(2000, "aten::neg", SMALL, at=100_000)
    function = trace.report()
    assert function["idle_s"] == approx(0.1) and function["advice"][0]["kind"] == "host"


def test_a_graph_that_forks_is_matched_by_its_kernels():
    trace, ops = record(replays=[{"graph": 0, "calls": {}}]), {"neg": 1024, "exp": 2048}
    for name, size in ops.items():
        trace.run(1, f"aten::{name}", tensor(size), kernel=name)
    with trace.range("cpu_op", "perf_opt:capture 0"):
        pass
    for name, size in ops.items():
        with trace.op(f"aten::{name}", tensor(size)):
            trace.call("cudaLaunchKernel")
        trace.call("cudaStreamWaitEvent")
    trace.call("cudaStreamEndCapture")
    with trace.range("user_annotation", "perf_opt:step"):
        with trace.range("cpu_op", "perf_opt:replay 0"):
            ids = trace.call("cudaGraphLaunch")
        trace.kernel(5, "exp", ids=ids)
        trace.kernel(3, "neg", ids=ids)
        trace.kernel(2, "older", ids=trace.call("cudaGraphLaunch"))
    function = trace.report()
    assert {op["op"]: op["measured_s"] for op in function["ops"]} == approx(
        {"aten.exp": 5e-6, "aten.neg": 3e-6}
    )
    assert "before the recording began" in function["uncounted"][0]["reason"]


@pytest.mark.parametrize(("generated", "kinds"), [(False, ["tune"]), (True, [])])
def test_a_users_kernel_with_a_poor_config_is_to_be_tuned(generated, kinds):
    """With one stage, 128 programs of one warp wait for each load of a long product."""
    launch = dict(name="matmul", program=0, grid=[128, 1, 1], bindings=["K=4096"], arrays={})
    launch |= dict(num_warps=1, num_stages=1, generated=generated)
    program = (ROOT / "examples/triton/matmul.mlir").read_text()
    trace = record(programs=[program], calls=[launch], marks=[0])
    with trace.range("cpu_op", "perf_opt:call 0"):
        trace.kernel(200, "matmul")
    function = trace.report()
    assert function["flops"] == 2 * 8192 * 64 * 4096
    assert [each["kind"] for each in function["advice"]] == kinds


@pytest.mark.parametrize("arguments", [["--help"], ["profile", "-h"]])
def test_the_help_names_the_script(arguments):
    text = subprocess.check_output([sys.executable, "-m", "perf_opt", *arguments], text=True)
    assert "script ..." in text and "--with-stack" in text
