"""The time to a first result from a cold cache, with stock autotuning and under `run`, and how far
the results differ.

Needs a GPU, and the library of each case. Each run has a process and caches of its own. The runs go
side by side and take turns on the GPU; the wait for a turn is not counted.

    python -m tools.bench.first_result results.json [--cases flag_gems torchao ...]
"""

import argparse
import json
import multiprocessing
import os
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

import numpy

from ..calibrate.gpu_turns import Turns

CASES = ("chunk_gla", "fused_moe", "compiled_matmul")
MORE_CASES = ("flag_gems", "torchao", "cut_cross_entropy", "compiled_batches")
RUN = ["-m", "perf_opt.triton", "run"]
MODES = {"stock": [], "default": RUN, "top_k=1": [*RUN, "--top-k=1"]}
CACHES = "TRITON_CACHE_DIR", "TORCHINDUCTOR_CACHE_DIR", "FLAGGEMS_CACHE_DIR"
NUM_ROUNDS, MOST_COMPARED = 7, 1 << 22


def serve(case: str, pipe: Connection) -> None:
    """Sends the first step's figures and results, and then a step's milliseconds on request."""
    import torch
    import triton.testing

    from . import autotune_cases

    bench, turns = triton.testing.do_bench, Turns()
    turns.wrap_autotuners()
    torch.manual_seed(0)
    step = getattr(autotune_cases, case)("cuda")
    torch.cuda.synchronize()
    start = time.perf_counter()
    results = step()
    torch.cuda.synchronize()
    first_s = time.perf_counter() - start - turns.waited_s
    # An odd stride meets every column.
    parts = [each.detach().flatten()[:: each.numel() // MOST_COMPARED | 1] for each in results]
    pipe.send({"first_s": first_s, "waited_s": turns.waited_s})
    pipe.send([each.float().cpu().numpy() for each in parts])
    while pipe.recv():
        pipe.send(bench(step, warmup=10, rep=60, return_mode="median"))


def start_server(case: str, mode: str, caches: str) -> Connection:
    pipe, other_end = multiprocessing.Pipe()
    with other_end:
        command = [*MODES[mode], "-m", __spec__.name, "-", f"--cases={case}"]
        subprocess.Popen(
            [sys.executable, *command, f"--serve={other_end.fileno()}"],
            env=os.environ | {name: f"{caches}/{mode}/{name}" for name in CACHES},
            pass_fds=[other_end.fileno()],
        )
    return pipe


def compare(case: str) -> dict[str, Any]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as caches:
        pipes = {mode: start_server(case, mode, caches) for mode in MODES}
        runs, results = {}, {}
        for mode in reversed(MODES):
            runs[mode], results[mode] = pipes[mode].recv() | {"step_ms": []}, pipes[mode].recv()
            print(case, mode, runs[mode], flush=True)
        with Turns().take():
            for _ in range(NUM_ROUNDS):
                for mode, pipe in pipes.items():
                    pipe.send(True)
                    runs[mode]["step_ms"].append(pipe.recv())
        for pipe in pipes.values():
            pipe.send(False)
    stock = runs["stock"]
    for mode, run in runs.items():
        speed = statistics.median(stock["step_ms"]) / statistics.median(run["step_ms"])
        run["differences"] = [
            float(numpy.linalg.norm(ours - theirs) / numpy.linalg.norm(theirs))
            for ours, theirs in zip(results[mode], results["stock"], strict=True)
        ]
        print(
            f"{case} {mode}: first result after {run['first_s']:.1f} s "
            f"({stock['first_s'] / run['first_s']:.1f}x sooner) at {speed:.3f} of the speed; "
            f"the results differ by {max(run['differences']):.1e} of their norm",
            flush=True,
        )
    return runs


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the JSON file to write")
    parser.add_argument("--cases", nargs="+", choices=CASES + MORE_CASES, default=CASES)
    parser.add_argument("--serve", type=int, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.serve:
        return serve(options.cases[0], Connection(options.serve))
    results: dict[str, Any] = {}

    def run(case: str) -> None:
        results[case] = compare(case)
        options.output.write_text(json.dumps(results, indent=1) + "\n")

    with ThreadPoolExecutor() as pool:
        list(pool.map(run, options.cases))


if __name__ == "__main__":
    main()
