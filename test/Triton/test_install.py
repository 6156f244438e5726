"""install() and the autotuner, with launches that are only recorded."""

import math
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import perf_opt.triton
import pytest
import triton
import triton.language as tl
from harness import ROOT
from perf_opt import PerfError
from perf_opt.triton import autotune, install, uninstall
from stand_ins import F32, H100, SQUARE, Recorded, attach, blocks, get_tile, tile, tiles
from triton.experimental import gluon
from triton.experimental.gluon import language as gl

from examples.triton import kernels

SIDES = (32, 64, 128)
CONFIGS = [tile(m, n, k, 4, 3) for m in SIDES for n in SIDES for k in (32, 64)]
BLOCKS = [triton.Config({"BLOCK": 2**i}) for i in range(8, 14)]
VECTORS = dict(x=F32, y=F32, out=F32, n=1 << 22)


@pytest.fixture(autouse=True)
def h100(monkeypatch):
    attach(monkeypatch)
    yield
    uninstall()


@pytest.fixture
def matmul():
    """The later that a config is timed, the faster it is."""
    recorded = Recorded(kernels.matmul, lambda options: 1 / len(recorded.timed))
    return recorded


def test_autotuners_made_before_and_after_are_reached_until_uninstall(matmul):
    before = matmul.tune(CONFIGS, "M")
    install()
    for tuner in before, matmul.tune(CONFIGS, "M"):
        matmul.timed.clear()
        tuner[tiles](**SQUARE)
        assert len(matmul.timed) == 3 and matmul.launched[-1] == matmul.timed[-1]
        assert all(each["BLOCK_M"] * each["BLOCK_N"] >= 64 * 128 for each in matmul.timed)
    uninstall()
    matmul.timed.clear()
    before[tiles](**SQUARE | {"M": 64})
    assert len(matmul.timed) == len(CONFIGS)


@pytest.mark.parametrize("is_defined_first", [True, False])
def test_a_subclass_keeps_its_own_pruning(matmul, is_defined_first):
    if not is_defined_first:
        install()

    class Narrow(triton.runtime.Autotuner):
        def prune_configs(self, kwargs):
            return [each for each in self.configs if each.kwargs["BLOCK_N"] == 32]

    if is_defined_first:
        install()
    kernel = matmul.kernel
    Narrow(kernel, kernel.arg_names, CONFIGS, [], None, None, do_bench=matmul.bench)[tiles](
        **SQUARE
    )
    assert 1 < len(matmul.timed) <= 3 and {each["BLOCK_N"] for each in matmul.timed} == {32}


def test_heuristics_inside_and_outside_and_hooks_still_apply(matmul):
    install(top_k=1)
    hooked = []
    configs = [triton.Config({"BLOCK_M": m}, pre_hook=hooked.append) for m in (16, 128)]
    inner = triton.heuristics({"BLOCK_N": lambda args: args["BLOCK_M"]})(matmul.kernel)
    tuner = triton.autotune(configs, [], do_bench=matmul.bench)(inner)
    triton.heuristics({"BLOCK_K": lambda args: 64})(tuner)[tiles](**SQUARE)
    assert [*map(get_tile, matmul.launched)] == [(128, 128, 64)] and not matmul.timed
    assert [args["BLOCK_M"] for args in hooked] == [128]


def test_a_tuned_key_runs_none_of_our_code(matmul):
    install()
    tuner, files = matmul.tune(CONFIGS, "M"), set()
    tuner[tiles](**SQUARE)
    sys.setprofile(lambda frame, event, argument: files.add(frame.f_globals["__name__"]))
    try:
        tuner[tiles](**SQUARE)
    finally:
        sys.setprofile(None)
    assert "triton.runtime.autotuner" in files
    assert not any(name.startswith("perf_opt") for name in files)


def test_timings_on_disk_are_kept_to(matmul, monkeypatch, tmp_path):
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path))
    matmul.get_ms = lambda options: math.prod(get_tile(options))
    matmul.tune(CONFIGS, cache_results=True)[tiles](**SQUARE)
    install()
    matmul.tune(CONFIGS, cache_results=True)[tiles](**SQUARE)
    assert len(matmul.timed) == len(CONFIGS) and get_tile(matmul.launched[-1]) == (32, 32, 32)


def test_each_key_is_tuned_for_itself(matmul):
    install()
    tuner = matmul.tune(CONFIGS, "M")
    for tokens in 8000, 8016, 8000:
        tuner[tiles](**SQUARE | {"M": tokens})
    assert [each["M"] for each in matmul.timed] == [8000] * 3 + [8016] * 3


def test_ties_do_not_use_up_the_timings(matmul, monkeypatch):
    attach(monkeypatch, "gfx942")
    shapes = [tile(m, n, 64, 8).kwargs for m, n in [(128, 128), (256, 128), (128, 256)]]
    configs = [triton.Config(shape | {"kpack": k}, 8, 2) for shape in shapes for k in (1, 2)]
    matmul.tune(configs, decorator=autotune, top_k=3)[tiles](**SQUARE)
    assert len({*map(get_tile, matmul.timed)}) == 3
    assert {each["kpack"] for each in matmul.timed} == {1, 2}


def test_a_config_that_is_predicted_far_behind_is_still_timed(matmul):
    install()
    matmul.tune([tile(128, 128, 64, 8, 3), tile(16, 16, 16)])[tiles](**SQUARE)
    assert get_tile(matmul.launched[0]) == (16, 16, 16)


def test_a_float_is_a_share_of_what_pruning_leaves(matmul):
    pruning = {"early_config_prune": lambda configs, *args, **kwargs: configs[:8]}
    matmul.tune(CONFIGS, decorator=autotune, top_k=0.75, prune_configs_by=pruning)[tiles](**SQUARE)
    assert len(matmul.timed) == 6


@pytest.mark.parametrize("top_k", [0, -1, 1.5])
def test_a_bad_top_k_is_refused(top_k):
    with pytest.raises(PerfError, match="top_k"):
        install(top_k)


@pytest.mark.parametrize("top_k", [1, 3])
def test_configs_that_do_not_compile_give_way(matmul, top_k):
    install(top_k)
    matmul.compiles = lambda options: get_tile(options) == (32, 64, 32)
    tuner = matmul.tune(CONFIGS)
    for _ in range(2):
        tuner[tiles](**SQUARE)
    assert [*map(get_tile, matmul.launched)] == [(32, 64, 32)] * 2


def test_an_error_of_the_call_itself_reaches_the_caller(matmul):
    install(top_k=1)
    matmul.fails = lambda options: ValueError("a pointer is on the CPU")
    with pytest.raises(ValueError, match="on the CPU"):
        matmul.tune(CONFIGS)[tiles](**SQUARE)


@triton.jit
def require_small(BLOCK: tl.constexpr):
    tl.static_assert(BLOCK <= 512)


@triton.jit
def clear_small(out, n, BLOCK: tl.constexpr):
    require_small(BLOCK)
    tl.store(out + tl.program_id(0) * BLOCK + tl.arange(0, BLOCK), 0.0)


def test_an_assertion_in_a_called_function_fails_only_its_configs():
    times = perf_opt.triton.predict(clear_small, blocks, dict(out=F32, n=1 << 20), BLOCKS, H100)
    assert [time < math.inf for time in times] == [True, True, False, False, False, False]


def test_a_pruner_that_yields_is_shortened_too(matmul):
    class Lazy(triton.runtime.Autotuner):
        def prune_configs(self, kwargs):
            yield from self.configs

    install(2)
    kernel = matmul.kernel
    Lazy(kernel, kernel.arg_names, CONFIGS, [], None, None, do_bench=matmul.bench)[tiles](**SQUARE)
    assert len(matmul.timed) == 2


def test_threads_tune_side_by_side():
    def tune(tokens):
        recorded = Recorded(kernels.matmul)
        recorded.tune(CONFIGS)[tiles](**SQUARE | {"M": tokens})
        return [(each["M"], get_tile(each)) for each in recorded.timed]

    install()
    sizes = [16 << i for i in range(8)]
    with ThreadPoolExecutor(len(sizes)) as pool:
        assert [*pool.map(tune, sizes)] == [*map(tune, sizes)]


def expect_stock(kernel, reason):
    """Two keys get every config timed, and one warning."""
    recorded = Recorded(kernel)
    with pytest.warns(UserWarning, match=reason) as caught:
        install()
        tuner = recorded.tune(BLOCKS, "n")
        for n in 1 << 10, 1 << 20:
            tuner[blocks](**VECTORS | {"n": n})
    assert len(recorded.timed) == 2 * len(BLOCKS) and len(caught) == 1


@gluon.jit
def gluon_clear(x, y, out, n, BLOCK: gl.constexpr):
    gl.store(out + gl.arange(0, BLOCK, layout=gl.BlockedLayout([1], [32], [4], [0])), 0.0)


def test_gluon_is_left_to_triton():
    expect_stock(gluon_clear, "Gluon")


def test_the_interpreter_is_left_to_triton(monkeypatch):
    monkeypatch.setenv("TRITON_INTERPRET", "1")
    expect_stock(triton.jit(kernels.vector_add.fn), "interpreter")


def test_an_unknown_chip_is_left_to_triton(monkeypatch):
    attach(monkeypatch, 990)
    expect_stock(kernels.vector_add, "unknown target 'sm_990'")


def test_a_newer_triton_is_left_alone(monkeypatch):
    monkeypatch.setattr(triton, "__version__", "4.0.0")
    expect_stock(kernels.vector_add, "this is Triton 4.0.0")


def test_a_bug_of_ours_is_survived(monkeypatch):
    monkeypatch.delattr(perf_opt._capi, "launch_create")
    expect_stock(kernels.vector_add, "AttributeError")


@triton.jit
def noise(out, seed: tl.uint32, n, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + at, tl.rand(seed, at))


def test_unsigned_arguments_and_default_stages_are_predicted(recwarn):
    install(top_k=1)
    recorded = Recorded(noise)
    configs = [triton.Config(each.kwargs, num_stages=None) for each in BLOCKS]
    recorded.tune(configs)[blocks](F32, 2**32 - 1, 1 << 22)
    assert len(recorded.launched) == 1 and not recorded.timed and not recwarn


def test_run_reaches_a_script_and_its_workers(tmp_path):
    script = """
        import multiprocessing, sys
        import perf_opt.triton
        import pytest
        from examples.triton import kernels
        from stand_ins import SQUARE, Recorded, attach, tile, tiles

        def count_timings():
            attach(pytest.MonkeyPatch())
            recorded = Recorded(kernels.matmul)
            configs = [tile(128, n, 64, 8, s) for n in (128, 256) for s in (3, 4)]
            recorded.tune(configs)[tiles](**SQUARE)
            return len(recorded.timed)

        if __name__ == "__main__":
            with multiprocessing.get_context("spawn").Pool(1) as pool:
                print(count_timings(), pool.apply(count_timings), *sys.argv[1:])
            sys.exit(7)
    """
    path = f"import sys; sys.path += {[str(ROOT), str(ROOT / 'test')]}\n"
    (tmp_path / "train.py").write_text(path + textwrap.dedent(script))
    command = ["-m", "perf_opt.triton", "run", "--top-k=2", tmp_path / "train.py", "--top-k", "x"]
    done = subprocess.run([sys.executable, *command], capture_output=True, text=True)
    assert (done.stdout, done.returncode) == ("2 2 --top-k x\n", 7), done.stderr
