"""Counts, times and config choice for any Triton kernel, from its IR. None needs a GPU."""

# This comes first. Under `run` it calls `install`, whose modules must not be half imported then.
import triton  # noqa: F401

from .._capi import PerfError
from ._autotune import Autotuner, autotune, perf_model
from ._count import Counts, DataDependentError, count
from ._device import current_target
from ._explain import Explanation, Explanations, explain
from ._fallback import check_version, warn_of_fallback
from ._install import install, uninstall
from ._lower import Kernels, lower
from ._predict import predict
from ._profile import launch_metadata, time_against_bound
from ._shape_table import make_table
from ._ttir import to_generic

__all__ = [
    "Autotuner",
    "Counts",
    "DataDependentError",
    "Explanation",
    "Explanations",
    "Kernels",
    "autotune",
    "count",
    "current_target",
    "explain",
    "install",
    "launch_metadata",
    "lower",
    "make_table",
    "perf_model",
    "predict",
    "time_against_bound",
    "to_generic",
    "uninstall",
]

try:
    check_version()
except PerfError as _error:
    warn_of_fallback(_error)
