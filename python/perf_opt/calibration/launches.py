"""Timed launches of Triton kernels, and their predictions on any chip."""

import copy
import importlib
import math
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import compress
from typing import Any

import numpy as np
import triton
import triton.language as tl
from numpy.typing import NDArray
from triton.runtime.jit import MockTensor

from .. import PerfError, Target
from .._capi import encode
from ..triton._call import Binding, resolve_grid
from ..triton._candidates import OPTIONS, Candidate, Launch, make_candidates
from ..triton._compiler import Resources
from ..triton._count import DataDependentError, count_bound
from ..triton._launch_file import Record
from ..triton._ttir import ParsedIR
from ..triton._values import Values
from .choices import Pricer
from .floors import check_timing


class KnownTensor(MockTensor):  # type: ignore[misc]
    """An integer tensor whose values are at hand."""

    def __init__(self, dtype: Any, values: NDArray[Any]) -> None:
        super().__init__(dtype, list(values.shape))
        self.values = values

    def __array__(self, dtype: Any = None, copy: Any = None) -> NDArray[Any]:
        return self.values


def find_kernel(name: str) -> Any:
    """The @triton.jit function that "module:function" names, without what wraps it."""
    module, function = name.split(":")
    try:
        kernel = getattr(importlib.import_module(module), function)
    except (AttributeError, ImportError) as error:
        raise PerfError(f"cannot import the kernel {name}: {error}") from None
    while not isinstance(kernel, triton.JITFunction):
        kernel = kernel.fn
    return kernel


def to_argument(value: Any) -> Any:
    """What stands in for a recorded argument."""
    if isinstance(value, list):
        return tuple(map(to_argument, value))
    if not isinstance(value, dict):
        return value
    if "type" in value:
        return tl.dtype(value["type"])
    dtype = tl.str_to_ty(value["dtype"], None)
    if "values" not in value:
        return MockTensor(dtype, value["shape"])
    return KnownTensor(dtype, np.array(value["values"], dtype.name).reshape(value["shape"]))


def to_config(recorded: Record) -> Any:
    options = {key: value for key, value in recorded.items() if key in OPTIONS}
    blocks = {key: recorded[key] for key in recorded if key not in options}
    types = {
        k: tl.dtype(v["type"]) for k, v in blocks.items() if isinstance(v, dict) and "type" in v
    }
    return triton.Config(blocks | types, **options)


def to_call(launch: Record) -> tuple[Any, Any, Record, list[Any]]:
    """The kernel, grid, arguments and configs of a launch."""
    configs = [to_config(run["config"]) for run in launch["runs"]]
    keys = sorted({key for config in configs for key in config.kwargs})
    grids = {
        tuple(map(config.kwargs.get, keys)): run["grid"]
        for config, run in zip(configs, launch["runs"], strict=True)
    }
    args = {name: to_argument(value) for name, value in launch["args"].items()}
    kernel = find_kernel(launch["kernel"])
    return kernel, lambda values: grids[tuple(map(values.get, keys))], args, configs


def _read_programs(launch: Record, target: Target) -> list[Candidate]:
    """A launch that has its TTIR needs neither the kernel's source nor its library."""
    arrays = [Values.of(numbers) for numbers in launch["arrays"]]
    launches: dict[int | None, Launch | None] = {None: None}
    for run in launch["runs"]:
        if (index := run.get("program")) not in launches:
            program = launch["programs"][index]
            known = {int(position): arrays[i] for position, i in program["arrays"].items()}
            binding = Binding(resolve_grid(run["grid"], {}), program["bindings"], known)
            launches[index] = Launch(ParsedIR(encode(program["ttir"])), binding, {})
    return [
        Candidate(launches[run.get("program")], to_config(run["config"]), target)
        for run in launch["runs"]
    ]


class TimedLaunch:
    """A launch whose IR has been read, so that other constants price it in microseconds."""

    def __init__(self, launch: Record, target: Target) -> None:
        self.kernel: str = launch["kernel"]
        self.label: str = launch.get("label", "")
        self.runs: list[Record] = launch["runs"]
        self.measured = [run.get("time_us", math.inf) * 1e-6 for run in launch["runs"]]
        if "programs" in launch:
            self.candidates = _read_programs(launch, target)
        else:
            self.candidates = make_candidates(*to_call(launch), target)
        for candidate, run in zip(self.candidates, launch["runs"], strict=True):
            # The record has the answer that `predict` would ask the compiler for.
            if candidate.is_doubtful and "shared_bytes" in run:
                candidate.accept(run["shared_bytes"])
            candidate.is_doubtful = False

    def narrow(self, keeps: Callable[[Record], Any]) -> "TimedLaunch":
        """A copy with some of its runs."""
        narrowed, kept = copy.copy(self), list(map(keeps, self.runs))
        narrowed.runs = list(compress(self.runs, kept))
        narrowed.measured = list(compress(self.measured, kept))
        narrowed.candidates = list(map(copy.copy, compress(self.candidates, kept)))
        return narrowed

    def as_compiled(self) -> "TimedLaunch":
        """A copy that is priced with the recorded registers and spills."""
        compiled = self.narrow(lambda run: run.keys() >= {*Resources._fields})
        for candidate, run in zip(compiled.candidates, compiled.runs, strict=True):
            candidate.fields = copy.copy(candidate.fields)
            candidate.accept_compiled(Resources(*map(run.__getitem__, Resources._fields)))
        return compiled

    def check_fastest(self, chip: Target) -> None:
        """Raises if its best timing beats what exact counts allow."""
        seconds = min(self.measured)
        launch = self.candidates[self.measured.index(seconds)].launch
        with suppress(DataDependentError):
            counts = launch and count_bound(launch.ir, launch.binding, chip)
            if counts and not counts.partial and not counts.approximate:
                compute_s = sum(
                    flops / chip.peak_flops(dtype)
                    for (unit, dtype), flops in counts.flops_by_kind.items()
                    if unit == "matrix"
                )
                check_timing(f"{self.kernel}({self.label})", seconds, compute_s, counts.bytes, chip)

    def select(self, positions: Sequence[int]) -> Pricer:
        chosen = [self.candidates[i] for i in positions]
        return lambda target: [each.predict_on(target) for each in chosen]


def prepare(launches: Iterable[Record], target: Target) -> list[TimedLaunch]:
    """Those of `launches` that have a timing."""
    return [
        TimedLaunch(launch, target)
        for launch in launches
        if any("time_us" in run for run in launch["runs"])
    ]
