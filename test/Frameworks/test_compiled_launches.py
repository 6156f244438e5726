"""Autotuned kernels under torch.compile. Inductor writes its code, and the interpreter runs it."""

import random

import perf_opt.triton
import pytest
import torch
import triton
import triton.language as tl
from interpreted import InductorKernel, make_kernel
from stand_ins import H100, attach
from torch._inductor import config
from torch._inductor.async_compile import AsyncCompile

pytestmark = pytest.mark.filterwarnings("error:perf_opt")

WIDTH = 8192
CONFIGS = [triton.Config({"BLOCK": 2**power}) for power in range(8, 14)]


def double_rows(x, y, width, BLOCK: tl.constexpr):
    column = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    at = tl.program_id(0) * width + column
    tl.store(y + at, 2 * tl.load(x + at, mask=column < width), mask=column < width)


@pytest.fixture
def offered(monkeypatch):
    """The distinct blocks that Inductor is given for each launch. Any of them may win."""
    offered, pick = [], random.Random(0)

    def choose(configs):
        offered.append({each["BLOCK"] for each in configs})
        return pick.choice(configs)

    def compile_kernel(self, name, source, device_str=None):
        return InductorKernel(double_rows, source, choose)

    attach(monkeypatch)
    monkeypatch.setattr(torch.utils._triton, "has_triton", lambda *args, **options: True)
    monkeypatch.setattr(AsyncCompile, "triton", compile_kernel)
    torch.compiler.reset()
    with config.patch(fx_graph_cache=False, compile_threads=1):
        yield offered
    perf_opt.triton.uninstall()


def tune(mode, top_k, **options):
    kernel = make_kernel(double_rows)
    options["do_bench"] = options.pop("timer", None)
    if mode == "decorator":
        return perf_opt.triton.autotune(CONFIGS, ["width"], top_k=top_k, **options)(kernel)
    if mode == "perf_model":
        options["prune_configs_by"] = {
            "perf_model": perf_opt.triton.perf_model(kernel),
            "top_k": top_k,
        }
    if mode == "install":
        perf_opt.triton.install(top_k, target=H100)
    return triton.autotune(CONFIGS, ["width"], **options)(kernel)


def double_each(kernel):
    def double(x):
        y = torch.empty_like(x)
        kernel[lambda meta: (len(x), triton.cdiv(WIDTH, meta["BLOCK"]))](x, y, WIDTH)
        return y

    return lambda *inputs: [double(x) for x in inputs]


def check_results(step, *row_counts):
    inputs = [torch.rand(count, WIDTH) for count in row_counts]
    for x, y in zip(inputs, step(*inputs), strict=True):
        assert torch.equal(y, 2 * x)


@pytest.mark.parametrize("mode", ["stock", "install", "decorator", "perf_model"])
@pytest.mark.parametrize("seed", range(4))
def test_launches_that_differ_in_their_grids_alone_are_all_right(offered, mode, seed):
    if mode == "perf_model" and torch.__version__ < "2.11":
        pytest.skip("PyTorch cannot trace two launches of any autotuner that prunes")
    pick, top_k = random.Random(seed), 1 + seed % 2
    step = torch.compile(double_each(tune(mode, top_k)), fullgraph=True, dynamic=seed == 3 or None)
    for _ in range(2):
        check_results(step, *pick.sample([2, 5, 60, 200], 2))
    assert [*map(len, offered)] == [len(CONFIGS) if mode == "stock" else top_k] * 4


def test_one_graph_may_run_a_kernel_with_two_sole_configs(offered):
    check_results(torch.compile(double_each(tune("install", 1)), dynamic=False), 1, 300)
    assert len(offered) == 2 and offered[0] != offered[1]


def test_inductor_keeps_two_configs_where_it_must_zero(offered):
    kernel = tune("install", 1, reset_to_zero=["y"])
    check_results(torch.compile(double_each(kernel), fullgraph=True), 2)
    assert [*map(len, offered)] == [2]


def test_a_kernel_outside_the_graph_is_tuned_as_in_eager_code(offered):
    # Dynamo cannot trace an autotuner with a hook of the user's.
    timings = []
    timer = lambda launch, quantiles: timings.append(launch) or [1.0] * 3  # noqa: E731
    kernel = tune("install", 2, timer=timer, post_hook=lambda arguments, exception: None)
    kernel.fn.run = torch.compiler.disable(kernel.fn.run)
    check_results(torch.compile(double_each(kernel)), 2)
    assert len(timings) == 2 and not offered
