"""Timing IREE's kernels through its runtime."""

import multiprocessing
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from .problems import EPILOGUES, Problem, list_inputs

#: Each call launches its kernel this often, which hides the cost of the call.
REPEATS = 100
REPEAT_FLAG = f"--iree-hal-benchmark-dispatch-repeat-count={REPEATS}"


def load(path: Path, config: Any) -> Any:
    import iree.runtime as runtime

    module = runtime.VmModule.copy_buffer(config.vm_instance, path.read_bytes())
    return runtime.load_vm_module(module, config)


def _load_all(paths: list[Path], driver: str) -> None:
    import iree.runtime as runtime

    config = runtime.Config(driver)
    for path in paths:
        load(path, config)


def assemble_in_parallel(paths: list[Path], driver: str) -> None:
    """Fills the driver's cache of assembled PTX. CUDA_CACHE_MAXSIZE must leave room."""
    count = multiprocessing.cpu_count()
    with multiprocessing.get_context("spawn").Pool(count) as pool:
        pool.starmap(_load_all, [(paths[first::count], driver) for first in range(count)])


def time_in_turns(calls: list[Callable[[], object]], turns: int) -> list[float]:
    """The median seconds of each. They take turns, so that a change of clock reaches all alike."""
    samples: list[list[float]] = [[] for _ in calls]
    for _ in range(turns):
        for call, times in zip(calls, samples, strict=True):
            start = time.perf_counter()
            call()
            times.append(time.perf_counter() - start)
    return [statistics.median(sample) for sample in samples]


def measure(
    problem: Problem, functions: list[Any], config: Any, turns: int
) -> list[tuple[float, bool]]:
    """The microseconds of each function's kernel, and whether its result is right."""
    import iree.runtime as runtime

    # Small integers make every sum exact, so only an epilogue rounds.
    random = np.random.default_rng(0)
    inputs = [random.integers(-4, 5, shape, np.int8) for shape in list_inputs(problem)]
    a, b, *other = (array.astype(np.float32) for array in inputs)
    expected = problem.evaluate(a, b)
    is_right = partial(np.array_equal, expected)
    if problem.epilogue:
        expected = EPILOGUES[problem.epilogue].evaluate(expected, *other)
        is_right = partial(np.allclose, expected, rtol=2e-3, atol=1e-3)
    arguments = [runtime.asdevicearray(config.device, each.astype(np.float16)) for each in inputs]
    correct = [is_right(each(*arguments).to_host()) for each in functions]
    seconds = time_in_turns([partial(each, *arguments) for each in functions], turns)
    return [(each / REPEATS * 1e6, ok) for each, ok in zip(seconds, correct, strict=True)]
