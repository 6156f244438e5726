"""Roofline bounds and tile selection for tensor programs, with no GPU."""

import importlib
from types import ModuleType

from ._capi import PerfError
from ._gemm import gemm_times, select_gemm
from ._profile import Profile, profile, step
from ._report import (
    Advice,
    FunctionReport,
    KernelReport,
    ModuleReport,
    Note,
    OpReport,
    Report,
    analyze,
    render,
)
from ._run import analyze_run
from ._target import Target, TileResources

__all__ = [
    "Advice",
    "FunctionReport",
    "KernelReport",
    "ModuleReport",
    "Note",
    "OpReport",
    "PerfError",
    "Profile",
    "Report",
    "Target",
    "TileResources",
    "analyze",
    "analyze_run",
    "gemm_times",
    "profile",
    "render",
    "select_gemm",
    "step",
]


def __getattr__(name: str) -> ModuleType:
    # These load on first use, since most of them import a large optional package.
    if name in ("inductor", "iree", "jax", "library", "torch", "triton"):
        try:
            return importlib.import_module(f".{name}", __name__)
        except ImportError as error:
            raise AttributeError(f"{__name__}.{name} cannot be loaded: {error}") from error
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
