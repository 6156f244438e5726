"""Reports on traces. The H100 has 989.4 TFLOP/s in bf16, 3.352 TB/s and 50 MiB of L2."""

import csv
import gzip
import io
import json
import subprocess
import sys

import perf_opt
import pytest
from harness import ROOT, report, run, tool
from pytest import approx
from traces import H100, Trace, attempt, tensor, tensors

BANDWIDTH, PEAK = 3.352e12, 989.4e12
SQUARE, LARGE = tensor(4096, 4096), tensor(1 << 28)
PRODUCT_S = 2 * 4096**3 / PEAK
LLAMA = ROOT / "examples/traces/llama-prefill-h200.json.gz"


def product(us=200, trace=None, **args):
    return (trace or Trace()).run(us, "aten::mm", SQUARE, SQUARE, **args)


def pick(rows, *keys):
    return [tuple(row.get(key) for key in keys) for row in rows]


def test_rows_fold_and_are_ranked_by_time_lost():
    trace = product(trace=product()).run(900, "aten::exp", LARGE)
    function = trace.report()
    exp, mm = function["ops"]
    assert pick([exp, mm], "op", "executions", "bytes", "limit") == [
        ("aten.exp", 1, 4 << 28, "memory"),
        ("aten.mm", 2, 2 * 3 * 2 * 4096**2, "compute"),
    ]
    assert mm["flops"] == 2 * 2 * 4096**3
    assert mm["lost_s"] == approx(400e-6 - 2 * PRODUCT_S, rel=1e-3)
    assert exp["roof_share"] == approx((4 << 28) / BANDWIDTH / 900e-6, rel=1e-3)
    assert function["mfu"] == approx(2 * PRODUCT_S / 1300e-6, rel=1e-3)
    assert function["gain_s"] == approx(mm["lost_s"] + exp["lost_s"])
    assert (function["measured_s"], function["idle_s"]) == (approx(1300e-6), 0)


def test_a_real_trace():
    """Four layers of Llama 3 8B on 2,048 tokens, and the head for the last one."""
    whole = perf_opt.analyze_run(LLAMA)
    (function,) = whole.functions
    events = json.loads(gzip.decompress(LLAMA.read_bytes()))["traceEvents"]
    on_gpu = [e["dur"] for e in events if e.get("cat") in ("kernel", "gpu_memcpy", "gpu_memset")]
    weights = 2 * 4096 * 4096 + 2 * 4096 * 1024 + 3 * 4096 * 14336
    flops = sum(op.flops for op in function.ops if op.op == "aten.mm")
    assert flops == 2 * (4 * 2048 * weights + 4096 * 128256)
    assert function.measured_s == approx(sum(on_gpu) * 1e-6) == function.counted_s
    assert function.predicted_s == approx(function.measured_s, rel=0.15)
    assert whole.to_dict()["target"]["name"] == "h200" and "most to gain" in whole.render()


def test_an_op_has_the_kernels_of_those_within_it():
    trace, image, weight = Trace(), tensor(8, 16, 32, 32), tensor(64, 16, 3, 3)
    sizes = [2, 2], [1, 1], [1, 1], False, [0, 0], 1
    with (
        trace.op("aten::conv2d", image),
        trace.op("aten::convolution", image, weight, None, *sizes),
    ):
        with trace.op("aten::cudnn_convolution", image, weight):
            trace.kernel(1, "Memset (Device)", "gpu_memset", bytes=4)
            trace.kernel(10, "void cudnn::(anonymous namespace)::convolve<float, 3>(float*)")
        trace.run(2, "aten::add_", image, image, 1)
    (op,) = trace.report()["ops"]
    assert (op["op"], op["executions"], op["measured_s"]) == ("aten.convolution", 1, approx(13e-6))
    assert op["flops"] == 2 * (8 * 64 * 16 * 16) * (16 * 9)
    assert op["kernel_names"] == ["Memset (Device)", "convolve", "kernel"]


def test_autocast_counts_the_types_that_ran():
    trace, wide = Trace(), tensor(4096, 4096, type="float")
    with trace.op("aten::mm", wide, wide):
        trace.run(50, "aten::copy_", SQUARE, wide, False)
        product(trace=trace)
    assert sorted(pick(trace.report()["ops"], "op", "bytes")) == [
        ("aten.copy_", 6 * 4096**2),
        ("aten.mm", 6 * 4096**2),
    ]


@pytest.mark.parametrize(
    ("name", "inputs", "kernel", "num_bytes"),
    [
        # A broadcast operand counts at its own size, and a number of Python's is free.
        ("add", [tensor(64, 32), tensor(64, 32, strides=[0, 1]), 1], "", 2 * (2 * 2048 + 32)),
        ("mul", [tensor(64, 32), tensor(type="double")], "", 2 * 2 * 2048),
        ("mul", [tensor(64, type="int"), tensor(type="double")], "", (4 + 4) * 64),
        ("add", [tensor(64), tensor(64, type="c10::Half"), 1], "", (2 + 2 + 4) * 64),
        ("add", [tensor(64), tensor(64), 1, tensor(64, type="float")], "", (2 + 2 + 4) * 64),
        ("div", [tensor(64, type="int"), tensor(1, type="int"), tensor(64)], "", (4 + 2) * 64 + 4),
        ("scatter_", [SQUARE, 1, tensor(64, 1, type="long int"), SQUARE], "", (8 + 2 + 2) * 64),
        ("lt", [tensor(64), 0.5], "", (2 + 1) * 64),
        ("neg", [tensor(64, 16, strides=[32, 1])], "", 2 * 2 * 1024),
        ("addmm", [tensor(8), tensor(4, 2), tensor(2, 8), 1, 1, tensor(4, 8)], "", 2 * 64),
        ("cat", [tensors([0], [4, 8], [4, 2]), -1], "CatArrayBatchedCopy<OpaqueType<4u>, 2>", 320),
        (
            "_foreach_copy_",
            [tensors([10], [20]), tensors([10], [20]), False],
            "multi_tensor_apply_kernel<M<2>, UnaryOpFunctor<float, 2, 1, 1>, Copy<float> >",
            2 * 4 * 30,
        ),
    ],
)
def test_bytes(name, inputs, kernel, num_bytes):
    (op,) = Trace().run(5, f"aten::{name}", *inputs, kernel=kernel).report()["ops"]
    assert op["bytes"] == num_bytes


def test_indices_are_read_from_the_view_that_pytorch_makes():
    trace, table = Trace(), tensor(1000, 64)
    with trace.op("aten::index", table, None):
        with trace.op("aten::as_strided", table, [5, 20, 64], [0, 0, 1], None):
            pass
        trace.kernel(5)
    assert trace.report()["ops"][0]["bytes"] == 2 * 2 * 100 * 64 + 8 * 100


def test_copies_and_collectives_are_bound_by_their_links():
    trace = Trace()
    with trace.op("aten::copy_", LARGE, LARGE, True):
        trace.kernel(20000, "Memcpy HtoD (Pinned -> Device)", "gpu_memcpy", bytes=1 << 29)
    sizes = {"In msg nelems": 1 << 28, "Out msg nelems": 1 << 28, "Group size": 8}
    with trace.op(
        "record_param_comms", LARGE, **sizes | {"Collective name": "allreduce"}, dtype="Half"
    ):
        trace.kernel(3000, "ncclDevKernel_AllReduce")
    function = trace.report()
    # PCIe 5 moves 64 GB/s each way, and NVLink 450 GB/s.
    assert pick(function["ops"], "limit", "time_s") == [
        ("pcie", approx((1 << 29) / 64e9)),
        ("link", approx((1 << 29) / (450e9 + 64e9))),
    ]
    assert function["host_link_bytes"] == 1 << 29
    trace.events[2]["dur"] = 4000
    assert pick(trace.report()["ops"], "limit", "roof_share", "approximate")[1] == ("pcie", 1, True)


def test_an_op_in_the_cache_never_reads_as_more_than_its_roof():
    trace = Trace().run(5, "aten::neg", tensor(6_000_000))
    (op,) = trace.report()["ops"]
    assert op["time_s"] == approx(24e6 / BANDWIDTH, rel=1e-3) and op["time_s"] > 1.3 * 5e-6
    assert pick([op], "limit", "roof_share", "lost_s") == [("cache", 1, 0)]
    assert trace.report()["bandwidth_use"] == 1


def test_what_a_trace_hides_is_taken_from_the_time():
    wide = tensor(4096, 4096, type="float")
    square = Trace().run(360, "aten::mul", LARGE, LARGE).report()
    assert square["ops"][0]["bytes"] == 4 << 28 and "one tensor" in square["notes"][0]["message"]
    for us, kernel, peak in (3000, "ffma", 66.9e12), (3000, "tf32", 494.7e12), (400, "", 494.7e12):
        (op,) = Trace().run(us, "aten::mm", wide, wide, kernel=kernel).report()["ops"]
        assert op["peak_flops_per_s"] == approx(peak, rel=1e-3)


def test_a_little_help_from_the_cache_does_not_make_two_tensors_one():
    """An H100 took 45 us over this gradient of a ReLU, whose 154 MB take 46 us from DRAM."""
    image = tensor(64, 128, 56, 56)
    function = Trace().run(45, "aten::threshold_backward", image, image, 0).report()
    assert pick(function["ops"], "bytes", "limit") == [(3 * 2 * 64 * 128 * 56 * 56, "cache")]


def test_what_has_no_count_has_its_time_and_reason():
    trace = (
        product().run(5, "aten::novel", LARGE).run(4, "triton_poi_0", LARGE, kernel="triton_poi_0")
    )
    trace.run(3, "aten::_foreach_sqrt", tensors())
    trace.kernel(2, "replayed", ids=trace.call("cudaGraphLaunch"))
    trace.run(1, "aten::bmm", tensor(1, 4096, 4096), tensor(1, 4096, 4096))
    function = trace.report()
    expected = [
        ("aten.novel", 5, "no cost model"),
        ("triton_poi_0", 4, "perf_opt profile"),
        ("aten._foreach_sqrt", 3, "more than 30"),
        ("replayed", 2, "CUDA graph"),
        ("aten.bmm", 1, "beat the bound"),
    ]
    for row, (name, us, reason) in zip(function["uncounted"], expected, strict=True):
        assert (row["op"], row["measured_s"]) == (name, approx(us * 1e-6))
        assert reason in row["reason"]
    assert function["partial"] and function["measured_s"] == approx(215e-6)
    assert attempt(trace.to_json().encode(), "--strict").returncode == 1


def test_updates_of_an_unknown_type_leave_a_scatter_uncounted():
    index, updates = tensor(type="long int"), tensor(4, 4, type="?")
    trace = Trace().run(5, "aten::scatter_", tensor(4, 4), 0, index, updates)
    assert pick(trace.report()["uncounted"], "op", "measured_s") == [
        ("aten.scatter_", approx(5e-6))
    ]


def test_streams_devices_and_steps():
    trace = Trace(H100, H100)
    for start in 1000, 2000:
        with trace.range("user_annotation", f"ProfilerStep#{start}"):
            product(trace=trace, at=start)
            product(trace=trace, at=start + 100, stream=8)
            product(trace=trace, at=start, device=1)
    keys = "steps", "devices", "measured_s", "busy_s", "idle_s"
    assert pick([trace.report()], *keys) == [
        approx((2, 2, 1200e-6, 1000e-6, 2 * 1300e-6 - 1000e-6))
    ]
    assert pick([trace.report("--device=1")], *keys) == [approx((2, 1, 400e-6, 400e-6, 800e-6))]
    trace.devices = [H100, {"name": "NVIDIA L4"}]
    assert "--device" in attempt(trace.to_json().encode()).stderr
    assert trace.report("--device=0")["devices"] == 1


def test_rocm():
    """Its GPUs may be numbered after the CPUs, and its calls be on a thread of their own."""
    trace = Trace(
        {"name": "AMD Instinct MI250X/MI250", "numSms": 104}, launch="hipExtModuleLaunchKernel"
    )
    product(2000, trace, device=2)
    image, channels = tensor(8, 16, 32, 32, type="float"), tensor(16, type="float")
    trace.run(5, "aten::miopen_batch_norm", image, *[channels] * 4, False, 0.1, 1e-5, device=2)
    for event in trace.events:
        event["tid"] += 99 * (event["cat"] == "cuda_runtime")
        if event["cat"] == "kernel":
            del event["args"]["External id"]
    whole = json.loads(attempt(trace.to_json().encode(), "--format=json").stdout)
    assert whole["target"]["name"] == "mi250"
    assert pick(whole["functions"][0]["ops"], "op", "bytes") == [
        ("aten.mm", 6 * 4096**2),
        ("aten.miopen_batch_norm", 4 * (2 * 8 * 16 * 1024 + 4 * 16)),
    ]


@pytest.mark.parametrize("keys", [["External id", "correlation"], ["External id"]])
def test_old_profilers_give_a_launch_its_correlation_id_for_that_of_its_op(keys):
    """The second form is ROCm's. Here each such id is also that of another op."""
    trace = product().run(400, "aten::exp", LARGE)
    trace.kernel(7, "extension")
    with trace.op("aten::neg", LARGE):
        pass
    mm, exp, neg = (e["args"]["External id"] for e in trace.events if e["cat"] == "cpu_op")
    for category in "cuda_runtime", "kernel":
        events = [each for each in trace.events if each["cat"] == category]
        for event, number in zip(events, (exp, neg, mm), strict=True):
            event["args"] = dict.fromkeys(keys, number)
    function = trace.report()
    assert pick(function["ops"] + function["uncounted"], "op", "measured_s") == [
        ("aten.exp", approx(400e-6)),
        ("aten.mm", approx(200e-6)),
        ("extension", approx(7e-6)),
    ]


def test_old_profilers_round_to_microseconds_and_give_a_copy_no_size():
    trace = Trace().run(0, "aten::exp", tensor(64))
    trace.run(9, "aten::copy_", LARGE, LARGE, kernel="CopyHostToDevice", category="gpu_memcpy")
    copy, exp = (row["reason"] for row in trace.report()["uncounted"])
    assert "how much it moves" in copy and "too coarse" in exp


def test_a_trace_that_is_trimmed_of_its_launches():
    trace = product()
    trace.events = [each for each in trace.events if each["cat"] != "cuda_runtime"]
    del trace.events[-1]["args"]["correlation"]
    assert pick(trace.report()["ops"], "op") == [("aten.mm",)]


def test_layers_fold_by_module_and_gradients_have_their_forward_place():
    trace, sequence = Trace(), "Sequence number"
    for number in 0, 1:
        with (
            trace.range("python_function", "nn.Module: Block_0"),
            trace.range("python_function", "app/model.py(12): forward"),
            trace.range("python_function", f"nn.Module: Linear_{number}"),
            trace.range("python_function", "torch/nn/modules/linear.py(130): forward"),
            trace.op("aten::linear", **{sequence: number}),
        ):
            product(trace=trace)
    trace.thread = 2
    with trace.op("autograd::engine::evaluate_function: MmBackward0", **{sequence: 1}):
        product(trace=trace)
    assert pick(trace.report()["ops"], "label", "loc", "executions") == [
        ("Block.Linear", "app/model.py:12", 3)
    ]


def test_advice():
    def list_kinds(trace):
        return [each["kind"] for each in trace.report()["advice"]]

    assert list_kinds(product(trace=product())) == []
    assert list_kinds(product(trace=product(), at=1500)) == ["cuda-graph"]
    assert list_kinds(product(trace=product(), at=90000)) == ["host"]
    unaligned = Trace().run(900, "aten::mm", tensor(4096, 4097), tensor(4097, 4099))
    assert list_kinds(unaligned) == ["alignment"]


@pytest.mark.parametrize("as_report", [False, True])
def test_baseline(tmp_path, as_report):
    before = product(200).run(400, "aten::exp", LARGE).to_json().encode()
    path = tmp_path / "before.json"
    path.write_bytes(attempt(before, "--format=json").stdout.encode() if as_report else before)
    after = Trace()
    for step in 0, 1:
        with after.range("user_annotation", f"ProfilerStep#{step}"):
            product(300, after).run(360, "aten::neg", LARGE)
    changes = after.report(f"--baseline={path}")["baseline"]["changes"]
    assert pick(changes, "op", "before_s", "after_s") == [
        ("aten.exp", approx(400e-6), 0),
        ("aten.neg", 0, approx(360e-6)),
        ("aten.mm", approx(200e-6), approx(300e-6)),
    ]
    passed, failed = (
        attempt(after.to_json().encode(), f"--baseline={path}", f"--threshold={percent}")
        for percent in (11, 9)
    )
    assert passed.returncode == 0 and "+60.0 us" in passed.stdout
    assert failed.returncode == 1 and "from 600 us to 660 us" in failed.stderr
    # A trace may be the only copy of a run.
    done = attempt(after.to_json().encode(), f"--baseline={path}", "-o", path)
    assert (done.returncode, path.read_bytes() == before) == (not as_report, not as_report)


def test_work_left_from_the_warm_up_is_in_no_step(tmp_path):
    late = Trace()
    late.kernel(70)
    late.kernel(30, "Memset (Device)", "gpu_memset", bytes=1 << 20)
    late.events = [each for each in late.events if each["cat"] != "cuda_runtime"]
    function = product(trace=late).report()
    assert function["measured_s"] == approx(300e-6)
    assert pick(function["uncounted"], "measured_s", "reason") == [
        (approx(100e-6), "it was launched before the trace began")
    ]
    for before, after in (late, product()), (product(), late):
        (path := tmp_path / "before.json").write_text(before.to_json())
        baseline = after.report(f"--baseline={path}", "--threshold=1")["baseline"]
        assert pick([baseline], "measured_s", "after_s") == [approx((200e-6, 200e-6))]
        assert pick(baseline["changes"], "op") == [("aten.mm",)]


def test_a_trace_times_the_ops_of_a_saved_model(tmp_path):
    (path := tmp_path / "trace.json").write_text(product(300, product(200)).to_json())
    ir = """!square = tensor<4096x4096xbf16>
    func.func @main() -> !square {
      %0 = "aten.input"() : () -> !square
      %1 = "aten.mm"(%0, %0) : (!square, !square) -> !square
      return %1 : !square
    }"""
    assert report(ir, f"--measured={path}")["functions"][0]["ops"][0]["measured_s"] == approx(
        250e-6
    )


def test_csv_keeps_names_as_text():
    trace = product()
    trace.kernel(5, "=cmd()")
    mm, other = csv.DictReader(
        io.StringIO(attempt(trace.to_json().encode(), "--format=csv").stdout)
    )
    assert float(mm["lost_s"]) == approx(200e-6 - PRODUCT_S, rel=1e-2) and mm["limit"] == "compute"
    assert (other["op"], other["executions"], float(other["measured_s"])) == ("'=cmd()", "1", 5e-6)


TEXT = product().to_json()
SAVED = {
    "gzipped in two parts": gzip.compress(TEXT[:99].encode()) + gzip.compress(TEXT[99:].encode()),
    "with a mark and CRLF": json.dumps(json.loads(TEXT), indent=2)
    .replace("\n", "\r\n")
    .encode("utf-8-sig"),
    "with its devices last": json.dumps(dict(reversed(json.loads(TEXT).items()))).encode(),
    "with rates that are no numbers": TEXT.replace(
        '"stream": 7', '"blocks per SM": inf,\n"warps per SM": -nan\n, "GB/s": N/A'
    ).encode(),
    "with bytes that are no UTF-8": TEXT.encode().replace(b"cudaLaunchKernel", b'\xffLaunch\\"]'),
}


@pytest.mark.parametrize("form", SAVED)
def test_saved_forms(form, tmp_path):
    (path := tmp_path / "trace").write_bytes(SAVED[form])
    assert run("perf-report", path) == attempt(SAVED[form]).stdout == attempt(TEXT.encode()).stdout


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (TEXT[:-30].encode(), "is truncated"),
        (TEXT[:-1].encode(), "is truncated"),
        (gzip.compress(TEXT.encode())[:-40], "is truncated"),
        (gzip.compress(TEXT.encode())[:-4], "is truncated"),
        (gzip.compress(TEXT.encode())[:-8] + bytes(8), "is damaged"),
        (TEXT.encode() * 2, "text follows the end"),
        (TEXT.encode("utf-16"), "UTF-8"),
        (TEXT.replace('"dur": 200', '\n"dur": -1').encode(), "needs a start"),
        (TEXT.replace('{"ph"', '\n{"ph"').replace('"dur": 200', '"dur": ,').encode(), "line 4: "),
        (b'{"traceEvents": [' + b"[" * 999, "nests deeper"),
        (b'{"a": 1}', "neither a trace"),
        (TEXT.replace('"cat": "kernel"', '"cat": ""').encode(), "no work on a GPU"),
        (TEXT.replace("H100 80GB HBM3", "Z900").encode(), "--target"),
        (TEXT.replace("132", "66").encode(), "has 66 of the 132 units"),
        (json.dumps(product().events).encode(), "does not name its GPU"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_traces(data, message):
    done = attempt(data)
    assert (done.returncode, done.stdout) == (1, "") and message in done.stderr


@pytest.mark.parametrize("name", ['load "train"', 'a 5" step', "tab\there"])
def test_the_profiler_does_not_escape_names(name):
    trace = Trace()
    with trace.range("user_annotation", "NAME"):
        product(trace=trace)
    text = trace.to_json().replace("NAME", name).replace('"ts"', '\n"ts"')
    done = attempt(text.encode(), "--format=json")
    assert json.loads(done.stdout)["functions"][0]["ops"][0]["loc"] == name


def test_numbers_that_were_not_recorded_are_not_guessed():
    trace = product().run(5, "aten::add", SQUARE, 1, 1).run(90, "aten::topk", SQUARE, 5, -1)
    for event in trace.events:
        event["args"].pop("Concrete Inputs", None)
    (row,) = trace.report()["uncounted"]
    assert row["op"] == "aten.topk" and "no value for its argument" in row["reason"]


def test_a_failed_export(tmp_path):
    (path := tmp_path / "trace.json").touch()
    done = subprocess.run([tool("perf-report"), path], capture_output=True, text=True)
    assert done.returncode == 1 and "is empty" in done.stderr


def test_a_trace_without_shapes_says_how_to_record_them():
    done = attempt(Trace().run(5, "aten::mm").to_json().encode())
    assert "record_shapes=True" in done.stderr and "5.00 us" in done.stdout


def test_options_for_ir_are_refused():
    assert "--bind is for MLIR" in attempt(TEXT.encode(), "--bind=n=1").stderr


def test_calibration_follows_a_run(tmp_path):
    """Copies at 55% of the peak bandwidth, with a size that the fit does not see."""
    trace = Trace()
    for size in 1 << 27, 3 << 26, 1 << 28, 1 << 30:
        trace.run(4 * size / (0.55 * BANDWIDTH) * 1e6, "aten::neg", tensor(size))
    (path := tmp_path / "run.json.gz").write_bytes(gzip.compress(trace.to_json().encode()))
    command = [sys.executable, "-m", "perf_opt.calibration", "--timings", path, "-o"]
    subprocess.run([*command, chip := tmp_path / "chip.json"], check=True)
    unseen = Trace().run(1000, "aten::neg", tensor(1 << 29))
    assert unseen.report(f"--target={chip}")["predicted_s"] == approx(
        (4 << 29) / (0.55 * BANDWIDTH), rel=0.1
    )
    assert json.loads(chip.read_text())["fitted"]["kernels"]["timings"] == "the run in run.json.gz"
