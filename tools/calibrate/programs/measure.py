"""Times whole programs and layers on this machine's GPU.

    python -m tools.calibrate measure programs SUITE FILE

Each result is added to FILE as a line of JSON. Several processes may work on one FILE: each
takes the cases that no other has begun.
"""

import argparse
import gc
import json
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from ..gpu_turns import Turns

SUITES = ("layers", "torch-eager", "torch-compile", "xla")


def list_jobs(suite: str, turns: Turns) -> dict[str, Callable[[], dict[str, Any]]]:
    if suite == "xla":
        os.environ["XLA_PYTHON_CLIENT_PREALLOCATE"] = "false"
        from . import jax_programs, jax_timing

        def run(name: str) -> dict[str, Any]:
            return jax_timing.measure(jax_programs.CASES[name](), turns)

        return {name: partial(run, name) for name in jax_programs.CASES}
    from . import torch_timing

    turns.wrap_autotuners()
    if suite == "layers":
        from .torch_layers import CASES
    else:
        from .torch_models import CASES
    options = "torch-eager" if suite == "layers" else suite, suite != "layers", turns
    return {name: partial(torch_timing.measure, name, CASES[name], *options) for name in CASES}


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.calibrate measure programs", description=__doc__
    )
    parser.add_argument("suite", choices=SUITES)
    parser.add_argument("file", type=Path)
    parser.add_argument("--start", help="the name of the first case")
    options = parser.parse_args(arguments)
    jobs = list_jobs(options.suite, Turns())
    names = list(jobs)
    begun = options.file.with_suffix(".begun")
    begun.mkdir(exist_ok=True)
    for name in names[names.index(options.start) if options.start else 0 :]:
        try:
            (begun / f"{options.suite} {name}").touch(exist_ok=False)
        except FileExistsError:
            continue
        try:
            record = jobs[name]()
        except Exception as error:
            record = {"error": repr(error)[:300]}
        with options.file.open("a") as file:
            file.write(json.dumps({"case": name, "suite": options.suite} | record) + "\n")
        # After a fault or a failed capture, the process's later results could not be trusted.
        if "CUDA error" in record.get("error", ""):
            raise SystemExit(f"{name}: {record['error']}")
        if options.suite != "layers":
            gc.collect()
