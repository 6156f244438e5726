"""Compiles and times suites. Timing needs PyTorch and a GPU."""

import multiprocessing
import os
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from pathlib import Path
from typing import Any

import triton
import triton.language as tl
from perf_opt.calibration.launches import find_kernel
from perf_opt.triton._launch_file import write_launches
from triton.runtime.errors import OutOfResources
from triton.runtime.jit import MockTensor

from .suite import Record, list_launches

TORCH_TYPES = {
    **{"bf16": "bfloat16", "fp16": "float16", "fp32": "float32", "fp64": "float64"},
    **{"fp8e4nv": "float8_e4m3fn", "i8": "int8", "u8": "uint8", "i32": "int32", "i64": "int64"},
}


def _compile(kernel: str, args: Record, config: Record) -> bool:
    """Leaves the kernel in Triton's cache on disk, and says whether it compiles."""
    mocks = {
        name: MockTensor(tl.str_to_ty(value["dtype"], None)) if isinstance(value, dict) else value
        for name, value in args.items()
    }
    try:
        compiled = find_kernel(kernel).warmup(**mocks, **config, grid=(1,))
        triton.runtime.driver.active.launcher_cls(compiled.src, compiled.metadata)
    except Exception as error:
        print(f"{kernel} {config} does not compile: {str(error)[-200:]}", file=sys.stderr)
        return False
    return True


def _allocate(value: Any) -> Any:
    import torch

    if not isinstance(value, dict):
        return value
    dtype = getattr(torch, TORCH_TYPES[value["dtype"]])
    if "values" in value:
        return torch.tensor(value["values"], dtype=dtype, device="cuda")
    if dtype.is_floating_point:
        return torch.randn(value["shape"], device="cuda").to(dtype)
    limits = torch.iinfo(dtype)
    return torch.randint(limits.min, limits.max, value["shape"], dtype=dtype, device="cuda")


def _time(launch: Record) -> Record:
    """Adds the resources of each run, and its time if it can launch."""
    import torch
    from perf_opt.calibration.timing import time_launches

    # Descriptors that a kernel makes live in memory that it is given.
    scratch = torch.empty(1 << 26, dtype=torch.int8, device="cuda")
    triton.set_allocator(lambda size, alignment, stream: scratch)
    kernel = find_kernel(launch["kernel"])
    args = {name: _allocate(value) for name, value in launch["args"].items()}
    timed, calls = [], []
    for run in launch["runs"]:
        call = partial(kernel.run, **args, **run["config"], grid=run["grid"])
        run["shared_bytes"] = call(warmup=True).metadata.shared
        try:
            compiled = call(warmup=False)
        except OutOfResources:
            continue
        run |= {"registers": compiled.n_regs, "spills": compiled.n_spills}
        timed.append(run)
        calls.append(partial(call, warmup=False))
    for run, seconds in zip(timed, time_launches(calls, rounds=12), strict=True):
        run["time_us"] = round(seconds * 1e6, 2)
    return launch


def _specialization(launch: Record, run: Record) -> str:
    """Runs that agree in this compile to the same kernel."""
    fixed = {each.name for each in find_kernel(launch["kernel"]).params if each.is_constexpr}

    def describe(name: str, value: Any) -> Any:
        if isinstance(value, dict):
            return value["dtype"]
        return value if name in fixed else (value == 1, value % 16 == 0)

    args = [describe(*pair) for pair in launch["args"].items()]
    return repr((launch["kernel"], args, run["config"]))


def measure(launches: list[Record]) -> Iterator[Record]:
    """Times each launch as soon as it is compiled. A fault ends its kernel's turn."""
    spawn = multiprocessing.get_context("spawn")
    # The timer needs cores of its own to stay ahead of the GPU.
    compilers = ProcessPoolExecutor(max(1, (os.cpu_count() or 1) - 2), spawn)
    timer = ProcessPoolExecutor(1, spawn)
    jobs, faulty = {}, set()
    for launch in launches:
        args = {
            name: {"dtype": value["dtype"]} if isinstance(value, dict) else value
            for name, value in launch["args"].items()
        }
        for run in launch["runs"]:
            if (key := _specialization(launch, run)) not in jobs:
                jobs[key] = compilers.submit(_compile, launch["kernel"], args, run["config"])
    try:
        for launch in launches:
            if launch["kernel"] in faulty:
                continue
            runs = [run for run in launch["runs"] if jobs[_specialization(launch, run)].result()]
            try:
                yield timer.submit(_time, launch | {"runs": runs}).result()
            except (BrokenProcessPool, RuntimeError, ValueError) as error:
                print(f"{launch['kernel']} {launch['label']} fails: {error}", file=sys.stderr)
                faulty.add(launch["kernel"])
                # A fault leaves the process without a usable GPU.
                timer.shutdown()
                timer = ProcessPoolExecutor(1, spawn)
    finally:
        compilers.shutdown(cancel_futures=True)
        timer.shutdown()


def measure_zoo(output: Path, target: str, only: list[str]) -> None:
    done, saved = [], time.monotonic()
    for launch in measure(list_launches(only)):
        done.append(launch)
        # What has been timed survives an interruption.
        if time.monotonic() - saved > 15:
            write_launches(output, target, done)
            print(f"{len(done)} launches, up to {launch['kernel']}", flush=True)
            saved = time.monotonic()
    write_launches(output, target, done)
