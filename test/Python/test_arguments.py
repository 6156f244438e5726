"""Arguments as users get them wrong, or give them in another library's types."""

import subprocess
import sys
from pathlib import Path

import numpy
import perf_opt
import perf_opt.library
import pytest

CONFIG = dict(block_m=128, block_n=128, block_k=64, num_warps=4, num_stages=3)
SHAPE = (512, 512, 512, "bf16", "h100-sxm")


@pytest.mark.parametrize("key", ["blockm", "num_wraps"])
def test_a_misspelt_key_is_an_error(key):
    with pytest.raises(perf_opt.PerfError, match=key):
        perf_opt.gemm_times(*SHAPE, [CONFIG | {key: 8}])


def test_tritons_own_options_are_let_through():
    first, second = CONFIG, CONFIG | dict(num_ctas=1, maxnreg=None, waves_per_eu=0)
    assert perf_opt.gemm_times(*SHAPE, [first]) == perf_opt.gemm_times(*SHAPE, [second])


def test_numpy_types_are_dtypes():
    chip = perf_opt.Target("h100-sxm")
    assert chip.peak_flops(numpy.float16) == chip.peak_flops("f16")
    assert chip.peak_flops(numpy.dtype("int8")) == chip.peak_flops("i8")


CALLS = {
    "select_gemm": (perf_opt.select_gemm, SHAPE),
    "gemm_times": (perf_opt.gemm_times, (*SHAPE, [CONFIG])),
    "analyze": (perf_opt.analyze, ("func.func @f() { return }", "h100-sxm", {})),
    "Target": (perf_opt.Target, ("h100-sxm",)),
    "from_dict": (perf_opt.Target.from_dict, ({},)),
    "matmul_time": (perf_opt.library.matmul_time, SHAPE),
    "collective_time": (perf_opt.library.collective_time, ("all_reduce", 64, 8, "h100-sxm")),
    "options": (
        lambda entry, runtime, data: perf_opt.analyze(
            "func.func @f() { return }", "h100-sxm", entry=entry, runtime=runtime, data=data
        ),
        ("f", "xla", {}),
    ),
    "overrides": (lambda name, value: perf_opt.Target("h100", **{name: value}), ("units", 66)),
    "peak_flops": (perf_opt.Target("h100-sxm").peak_flops, ("f16",)),
}
STRANGE = [
    *(None, -1, 2**70, 1.5, float("nan"), "", "x\0y", "\udc80", b"\xff", object()),
    *("\ud800", "\ud800.json", "\ud800.mlir", Path("\ud800"), {"\ud800": 1}, ["\ud800=1"]),
    *([], [None], [[1]], {1: 2}, {"a": object()}, Path("no-such-file"), numpy.ones((2, 7))),
]


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", CALLS)
def test_a_bad_argument_raises_only_our_error_or_a_type_error(name):
    function, arguments = CALLS[name]
    refused = 0
    for position in range(len(arguments)):
        for value in STRANGE:
            try:
                function(*arguments[:position], value, *arguments[position + 1 :])
            except (perf_opt.PerfError, TypeError):
                refused += 1
    assert refused > len(arguments) * len(STRANGE) / 2


def test_deep_ir_on_a_thread_with_a_small_stack():
    inner = "%b = arith.addf %a, %a : tensor<8xf32>\n"
    nest = "scf.execute_region {\n" * 400 + inner + "scf.yield }\n" * 400
    ir = f"func.func @main(%a: tensor<8xf32>) {{ {nest} return }}"
    code = """import perf_opt, sys, threading
threading.stack_size(256 * 1024)
work = lambda: print(perf_opt.analyze(sys.stdin.read(), "h100-sxm").functions[0].flops)
threading.Thread(target=work).start()"""
    done = subprocess.run([sys.executable, "-c", code], input=ir, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "8\n")
