"""Runs cases side by side, since the libraries compile their lists one config at a time."""

import multiprocessing
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import TypeVar

from ..gpu_turns import Turns
from .cases import list_jobs
from .corpus import strip_programs
from .imports import skip_package_bodies

Result = TypeVar("Result")

turns = Turns()


def _prepare() -> None:
    skip_package_bodies()
    turns.wrap_autotuners()


def run_cases(run: Callable[[str, int], Result], only: list[str]) -> list[Result]:
    """Calls `run` with each case and scale, and leaves out those that fail."""
    results, spawn = [], multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(os.cpu_count(), spawn, _prepare) as pool:
        for job, future in [(job, pool.submit(run, *job)) for job in list_jobs(only)]:
            if error := future.exception():
                print(f"{job} fails: {error!r:.300}", file=sys.stderr)
            else:
                results.append(future.result())
    return results


def measure_libraries(output: Path) -> None:
    """Times each library's own config and the model's leaders."""
    with tempfile.TemporaryDirectory() as folder:
        table, timings = Path(folder, "tuned.json"), Path(folder, "timings.json.gz")
        options = f"-o{table}", f"--timings={timings}", "--top-k=10", "-m", str(__package__)
        subprocess.run([sys.executable, "-m", "perf_opt.triton", "tune", *options], check=True)
        strip_programs(timings, output)
