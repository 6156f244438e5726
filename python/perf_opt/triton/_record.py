"""Describes a launch and its configs for a file of launches."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

import triton
import triton.language as tl

from ._candidates import Candidate
from ._launch_file import Record
from ._ttir import unwrap
from ._values import ValueReader, Values


def _describe(value: Any, reader: ValueReader) -> Any:
    if isinstance(value, tl.constexpr):
        return _describe(value.value, reader)
    if value is None or isinstance(value, int | float | str):
        return value
    if isinstance(value, tuple | list):
        return [_describe(each, reader) for each in value]
    if isinstance(value, tl.dtype):
        return {"type": value.name}
    if not hasattr(value, "data_ptr"):
        return {"other": type(value).__name__}
    dtype = triton.runtime.jit.mangle_type(value).lstrip("*")
    values = reader.get_if_read(value)
    shape = [*map(int, getattr(value, "shape", ()))]
    if not values:
        return {"dtype": dtype, "shape": shape}
    numbers = values.to_list()
    # The values of a strided tensor include its gaps.
    shape = shape if math.prod(shape) == len(numbers) else [len(numbers)]
    return {"dtype": dtype, "shape": shape, "values": numbers}


def describe_launch(
    kernel: Any, args: Mapping[str, Any], candidates: Sequence[Candidate], reader: ValueReader
) -> Record:
    """A launch with a run for each of `candidates`, and no times yet."""
    jit = unwrap(kernel)
    programs: dict[Any, int] = {}
    arrays: dict[Values, int] = {}
    runs = []
    for each in candidates:
        run: Record = {"config": each.config.all_kwargs()}
        if each.launch:
            # What heuristics add goes with the config.
            run["config"] |= {k: v for k, v in each.launch.arguments.items() if k not in args}
            run["grid"] = list(each.launch.binding.grid)
            run["program"] = programs.setdefault(each.launch, len(programs))
        run["config"] = {key: _describe(value, reader) for key, value in run["config"].items()}
        runs.append(run)
    described = [
        {
            "ttir": launch.ir.text.decode(),
            "bindings": launch.binding.scalars,
            "arrays": {
                position: arrays.setdefault(values, len(arrays))
                for position, values in launch.binding.arrays.items()
            },
        }
        for launch in programs
    ]
    return {
        "kernel": f"{jit.fn.__module__}:{jit.fn.__name__}",
        "args": {name: _describe(args[name], reader) for name in jit.arg_names if name in args},
        "runs": runs,
        "programs": described,
        "arrays": [values.to_list() for values in arrays],
    }
