"""The configs that a launch may end up with, found without launching it."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

import triton

from .._capi import PerfError
from ._call import Grid
from ._fallback import summarize
from ._perf_model import PerfModel
from ._policy import POLICY_ATTRIBUTE
from ._predict import OPTIONS
from ._ttir import list_layers


def _prune(tuner: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> list[Any]:
    """The library's own pruning, and none of ours. The autotuner stays as it is."""
    if len(tuner.configs) == 1:
        return list(tuner.configs)
    probe = copy.copy(tuner)
    setattr(probe, POLICY_ATTRIBUTE, None)
    if isinstance(probe.perf_model, PerfModel):
        probe.perf_model = None
    probe.nargs = dict(zip(tuner.arg_names, args, strict=False))
    try:
        return list(probe.prune_configs(kwargs))
    except Exception as error:
        raise PerfError(f"its autotuner's pruning fails here: {summarize(error)}") from error


def list_allowed_configs(
    kernel: Any, grid: Grid, args: Sequence[Any], kwargs: Mapping[str, Any]
) -> tuple[Any, dict[str, Any], list[Any]]:
    """For `kernel[grid](*args, **kwargs)`: what is tuned, its named arguments and its configs."""
    named, kwargs = dict(zip(kernel.arg_names, args, strict=False)), dict(kwargs)
    layers = list_layers(kernel)
    for position, layer in enumerate(layers):
        if isinstance(layer, triton.runtime.Autotuner):
            for outer in layers[:position]:
                for name, heuristic in getattr(outer, "values", {}).items():
                    kwargs[name] = heuristic(named | kwargs)
            configs = _prune(layer, args, kwargs | {"grid": grid, "warmup": False})
            return layer.fn, named | kwargs, configs
    options = {name: kwargs.pop(name) for name in OPTIONS if name in kwargs}
    return kernel, named | kwargs, [triton.Config({}, **options)]
