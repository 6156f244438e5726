"""The configs that a launch may end up with, found without launching it."""

import copy
from collections.abc import Mapping, Sequence
from typing import Any

import triton

from .._capi import PerfError
from ._call import Grid
from ._candidates import OPTIONS
from ._fallback import summarize
from ._perf_model import PerfModel
from ._policy import POLICY_ATTRIBUTE
from ._ttir import list_layers


def prune(tuner: Any, configs: list[Any], args: Sequence[Any], kwargs: dict[str, Any]) -> list[Any]:
    """What the library's own pruning leaves of `configs`. The autotuner stays as it is."""
    probe = copy.copy(tuner)
    setattr(probe, POLICY_ATTRIBUTE, None)
    # A library's model only ranks, and the share that it keeps is meant for its own list.
    if isinstance(probe.perf_model, PerfModel) or configs is not tuner.configs:
        probe.perf_model = None
    probe.configs, probe.nargs = configs, dict(zip(tuner.arg_names, args, strict=False))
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
            configs = layer.configs
            if len(configs) > 1:
                configs = prune(layer, configs, args, kwargs | {"grid": grid, "warmup": False})
            return layer.fn, named | kwargs, list(configs)
    options = {name: kwargs.pop(name) for name in OPTIONS if name in kwargs}
    return kernel, named | kwargs, [triton.Config({}, **options)]
