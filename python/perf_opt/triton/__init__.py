"""Counts, times and config choice for any Triton kernel, from its IR. None needs a GPU."""

from ._autotune import Autotuner, autotune, perf_model
from ._device import current_target
from ._launch import Counts, DataDependentError, count, predict
from ._profile import launch_metadata, time_against_bound
from ._ttir import to_generic

__all__ = [
    "Autotuner",
    "Counts",
    "DataDependentError",
    "autotune",
    "count",
    "current_target",
    "launch_metadata",
    "perf_model",
    "predict",
    "time_against_bound",
    "to_generic",
]
