"""Times each lowering as a CUDA graph, from a cold cache."""

import csv
import multiprocessing
import sys
from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import perf_opt.triton
import torch
from perf_opt import PerfError
from perf_opt.calibration.timing import time_launches
from triton.runtime.errors import OutOfResources

from ..priors import H100
from .choices import list_lowerings
from .problems import Lowering, Problem, draw_problems

NUM_PROBLEMS, SEED = 240, 0
TYPES = {"bf16": torch.bfloat16, "f8E4M3FN": torch.float8_e4m3fn, "i8": torch.int8}


_get_stream = lru_cache(1)(torch.cuda.Stream)


@lru_cache(1)
def make_inputs(problem: Problem) -> list[Any]:
    return [
        (torch.randn(problem.get_shape(axes), device="cuda") * (16 if dtype == "i8" else 1)).to(
            TYPES[dtype]
        )
        for axes, dtype in problem.list_operands()[:-1]
    ]


def _load(problem: Problem, lowering: Lowering) -> Callable[[], Any]:
    module = perf_opt.triton.lower(problem.to_mlir(lowering.format_attributes()), H100)
    return partial(module.main, *make_inputs(problem))


def _compile(problem: Problem, lowering: Lowering) -> bool:
    """Fills Triton's cache on disk, and says whether the lowering runs."""
    try:
        _load(problem, lowering)()
    except (OutOfResources, PerfError):
        return False
    return True


def time_graphs(calls: list[Callable[[], Any]]) -> list[float]:
    """The seconds of each, once its result has been compared with the first's."""
    expected, graphs, pool = calls[0]().float(), [], torch.cuda.graph_pool_handle()
    torch.cuda.synchronize()
    with torch.cuda.stream(_get_stream()):
        for call in calls:
            if not (call().float() - expected).norm() < 1e-2 * expected.norm():
                raise RuntimeError("two lowerings of one product differ")
            graphs.append(torch.cuda.CUDAGraph())
            graphs[-1].capture_begin(pool)
            call()
            graphs[-1].capture_end()
    return list(time_launches([graph.replay for graph in graphs]))


def measure_lowerings(output: Path) -> None:
    problems = draw_problems(NUM_PROBLEMS, SEED)
    jobs = [(problem, each) for problem in problems for each in list_lowerings(problem)]
    with multiprocessing.get_context("spawn").Pool() as pool:
        jobs = [
            job for job, runs in zip(jobs, pool.starmap(_compile, jobs, 2), strict=True) if runs
        ]
    with output.open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow([*Problem._fields, *Lowering._fields, "time_us"])
        for problem in problems:
            print(problem, file=sys.stderr)
            lowerings = [lowering for each, lowering in jobs if each == problem]
            times = time_graphs([_load(problem, each) for each in lowerings])
            for lowering, seconds in zip(lowerings, times, strict=True):
                writer.writerow([*problem, *lowering, f"{seconds * 1e6:.2f}"])
            file.flush()
