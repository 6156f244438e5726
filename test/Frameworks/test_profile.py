"""The profiler's real records, and the hooks of `perf_opt.profile`, with no GPU."""

import gzip
import json
import subprocess
import sys
from types import SimpleNamespace

import perf_opt
import pytest
import torch
import triton
import triton.language as tl
from perf_opt._profile.session import Session
from traces import H100, attempt
from triton.backends.compiler import GPUTarget

aten = torch.ops.aten


def report_as_on_gpu(run, is_launcher):
    """Gives a kernel to each event that `is_launcher` picks."""
    for event in [each for each in run["traceEvents"] if each["ph"] == "X" and is_launcher(each)]:
        args = {"External id": event["args"]["External id"]}
        run["traceEvents"].append(
            event | dict(cat="kernel", name="kernel", pid=0, dur=1e3, args=args)
        )
    done = attempt(json.dumps(run | {"deviceProperties": [H100]}).encode(), "--format=json")
    assert done.returncode == 0, done.stderr
    (function,) = json.loads(done.stdout)["functions"]
    assert not function["uncounted"]
    return function["ops"]


def draw(*sizes):
    return torch.rand(sizes)


IMAGE, MATRIX, CHANNELS = draw(2, 4, 9, 11), draw(6, 8), draw(4)
WINDOW = [3, 2], [2, 2], [1, 0]
# Each reads all of its tensors, and writes all of its results.
CALLS = [
    (aten.add.Tensor, MATRIX.half(), draw(8).double()),
    (aten.div.Tensor, MATRIX.int(), MATRIX.int() + 1),
    (aten.where.self, MATRIX > 0, MATRIX, draw(6, 1)),
    (aten.ge.Scalar, MATRIX, 0.5),
    (aten.abs.default, MATRIX.cfloat()),
    (aten.glu.default, MATRIX, 1),
    (aten.native_dropout.default, MATRIX, 0.5, True),
    (aten.sum.dim_IntList, IMAGE.int(), [0, -1], True),
    (aten.max.dim, MATRIX, 0),
    (aten.argmin.default, MATRIX, 1),
    (aten.any.dim, MATRIX, 1),
    (aten.var_mean.correction, MATRIX, [1]),
    (aten.linalg_vector_norm.default, IMAGE, 2, [1, 2]),
    (aten.cumsum.default, MATRIX.short(), 1),
    (aten.topk.default, MATRIX, 3, 0),
    (aten.sort.default, MATRIX, 0, True),
    (aten._log_softmax.default, MATRIX, 1, False),
    (aten.native_layer_norm.default, IMAGE, [9, 11], draw(9, 11), None, 1e-5),
    (aten.native_group_norm.default, IMAGE, CHANNELS, None, 2, 4, 99, 2, 1e-5),
    (aten.native_batch_norm.default, IMAGE, CHANNELS, None, None, None, True, 0.1, 1e-5),
    (aten.max_pool2d_with_indices.default, IMAGE, *WINDOW, [1, 2], True),
    (aten.avg_pool2d.default, IMAGE, *WINDOW, True),
    (aten._adaptive_avg_pool2d.default, IMAGE, [2, 3]),
    (aten.upsample_bilinear2d.default, IMAGE, [18, 20], False),
    (aten.upsample_nearest2d_backward.default, IMAGE, [9, 11], [2, 4, 3, 5]),
    (aten.grid_sampler_2d.default, IMAGE, draw(2, 10, 10, 2), 0, 0, False),
    (aten.reflection_pad2d.default, IMAGE, [1, 2, 3, 0]),
    (aten.im2col.default, IMAGE, [3, 2], [1, 2], [1, 0], [2, 1]),
    (aten.col2im.default, draw(2, 8, 9), [4, 4], [2, 2], [1, 1], [0, 0], [1, 1]),
    (aten.baddbmm.default, draw(1, 5), draw(3, 4, 2), draw(3, 2, 5)),
    (aten.mv.default, MATRIX, draw(8)),
    (
        aten.convolution.default,
        IMAGE,
        draw(6, 2, 3, 3),
        draw(6),
        *WINDOW[1:],
        [1, 2],
        False,
        [0],
        2,
    ),
    (aten.convolution.default, IMAGE, draw(4, 3, 3, 3), None, *WINDOW[1:], [1, 2], True, [1], 2),
    (aten.embedding_dense_backward.default, MATRIX, torch.arange(6), 20, -1, False),
    (aten._fft_r2c.default, IMAGE, [2, 3], 0, True),
    (aten._fft_c2r.default, MATRIX.cfloat(), [1], 0, 14),
    (aten.linalg_solve_triangular.default, torch.eye(6), MATRIX),
]


@pytest.mark.parametrize("call", CALLS, ids=lambda call: str(call[0]))
def test_results_have_the_sizes_that_pytorch_gives(call, tmp_path):
    op, *args = call
    with torch.profiler.profile(record_shapes=True) as profiler:
        results = op(*args, **{"upper": True} if "triangular" in str(op) else {})
    profiler.export_chrome_trace(str(path := tmp_path / "trace.json"))
    run, name = json.loads(path.read_text()), op.name().partition(".")[0]
    innermost = max((e for e in run["traceEvents"] if e["name"] == name), key=lambda e: e["ts"])
    (row,) = report_as_on_gpu(run, lambda event: event is innermost)
    tensors = [*args, *(results if isinstance(results, tuple) else [results])]
    assert row["bytes"] == sum(each.nbytes for each in tensors if torch.is_tensor(each))


def finish(session, tmp_path):
    session.finish(path := tmp_path / "run.json.gz")
    run = json.loads(gzip.decompress(path.read_bytes()))
    return report_as_on_gpu(run, lambda event: event["name"].startswith("perf_opt:call"))


def test_long_lists_are_recorded_and_their_results_unchanged(tmp_path):
    weights, gradients = ([torch.full((10,), n).double() for _ in range(40)] for n in (5, 2))
    options = dict(weight_decay=0, momentum=0, lr=1, dampening=0, nesterov=False, maximize=False)
    session = Session(with_stack=False, device_type="cpu")
    torch._fused_sgd_(weights, gradients, [], **options, is_first_step=False)
    (row,) = finish(session, tmp_path)
    assert row["bytes"] == 3 * 8 * 400 and torch.cat(weights).tolist() == [3] * 400
    assert not torch.autograd.profiler._is_profiler_enabled


def test_the_programs_own_profiler_takes_over(tmp_path):
    session = Session(with_stack=False, device_type="cpu")
    MATRIX.exp()
    with pytest.warns(UserWarning, match="recording ends"), torch.profiler.profile() as theirs:
        MATRIX.sin()
    session.finish(path := tmp_path / "cleared/run.json.gz")
    ours = {each["name"] for each in json.loads(gzip.decompress(path.read_bytes()))["traceEvents"]}
    assert ours & {"aten::exp", "aten::sin"} == {"aten::exp"}
    assert "aten::sin" in {each.name for each in theirs.events()}


@triton.jit
def copy_some(x, out, length, BLOCK: tl.constexpr):
    at = tl.arange(0, BLOCK)
    tl.store(out + at, tl.load(x + at, at < tl.load(length)), at < tl.load(length))


def test_a_launch_is_counted_with_the_data_that_it_had(tmp_path):
    signature = dict(x="*fp32", out="*fp32", length="*i32", BLOCK="constexpr")
    source = triton.compiler.ASTSource(copy_some, signature, dict(BLOCK=1024))
    compiled, launches = triton.compile(source, target=GPUTarget("cuda", 90, 32)), []
    # These come from the driver.
    vars(compiled).update(_run=lambda *args: launches.append(args), n_regs=20, n_spills=0)
    x, length = draw(1024), torch.tensor([100], dtype=torch.int32)
    session = Session(with_stack=False, device_type="cpu")
    for _ in range(2):
        compiled.run(1, 1, 1, *[None] * 6, x, x.clone(), length, 1024)
        length *= 3
    (row,) = finish(session, tmp_path)
    assert (row["op"], row["executions"], len(launches)) == ("copy_some", 2, 2)
    assert row["bytes"] == 2 * 4 * (100 + 300) + 2 * 4
    assert compiled.run is compiled._run


def test_a_launch_that_cannot_be_read_still_runs(tmp_path):
    compiled = triton.compiler.CompiledKernel.__new__(triton.compiler.CompiledKernel)
    vars(compiled).update(_run=lambda *args: "ran", name="odd", src=SimpleNamespace(), module=None)
    session = Session(with_stack=False, device_type="cpu")
    assert compiled.run(1, 1, 1) == "ran"
    session.finish(path := tmp_path / "run.json.gz")
    (call,) = json.loads(gzip.decompress(path.read_bytes()))["perf_opt"]["calls"]
    assert call["name"] == "odd" and "cannot be recorded" in call["failure"]


@pytest.mark.skipif(torch.cuda.is_available(), reason="it is about a machine with no GPU")
def test_with_no_gpu(tmp_path):
    with pytest.raises(perf_opt.PerfError, match="needs a GPU"), perf_opt.profile():
        pass
    (script := tmp_path / "script.py").write_text(
        "import sys, torch\nprint(__name__, sys.argv[1:])"
    )

    def run(*options):
        command = [sys.executable, "-m", "perf_opt", "profile", *options, script, "-o", "x"]
        return subprocess.run(command, capture_output=True, text=True)

    done = run()
    assert done.stdout == "__main__ ['-o', 'x']\n" and "did not use a GPU" in done.stderr
    # What is plainly wrong is said before the script runs.
    for options in ["-o", tmp_path / "absent/r.html"], ["-o", script], ["--target", "z900"]:
        done = run(*options)
        assert done.returncode != 0 and not done.stdout and "error: " in done.stderr
