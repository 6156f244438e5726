"""Roofline bounds and tile selection for tensor programs, with no GPU."""

from ._capi import PerfError
from ._gemm import gemm_times, select_gemm
from ._report import FunctionReport, Note, OpReport, Report, analyze
from ._target import Target, TileResources

__all__ = [
    "FunctionReport",
    "Note",
    "OpReport",
    "PerfError",
    "Report",
    "Target",
    "TileResources",
    "analyze",
    "gemm_times",
    "select_gemm",
]
