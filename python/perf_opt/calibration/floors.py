"""Refuses timings that no kernel could reach: those in the wrong unit, or of another chip."""

import re

from .. import PerfError, Target
from .timings import Gemm

# Some cards run above their rated clocks.
_ALLOWANCE = 1.25
# A unit's path to its nearest cache is no wider than this.
_MOST_BYTES_PER_CYCLE = 128


def check_timing(
    subject: str, seconds: float, compute_s: float, num_bytes: float, chip: Target
) -> None:
    fields = chip.to_dict()
    cache_bytes = (fields["l2_mib"] + fields.get("last_level_cache_mib", 0)) * 2**20
    cache_bytes_per_s = fields["units"] * fields["clock_mhz"] * 1e6 * _MOST_BYTES_PER_CYCLE
    memory_s = max((num_bytes - cache_bytes) / chip.bytes_per_s, num_bytes / cache_bytes_per_s)
    for limit, floor_s in ("peak", compute_s), ("bandwidth", memory_s):
        if seconds * _ALLOWANCE < floor_s:
            raise PerfError(
                f"{subject} takes {seconds * 1e6:g} us, but the {limit} of {chip.name} needs "
                f"{floor_s * 1e6:.3g} us; check the unit, the type and --target"
            )


def _count_bytes(dtype: str) -> float:
    """A name with no width, such as "half", is taken as a byte."""
    return int(next(iter(re.findall(r"\d+", dtype)), 8)) / 8


def check_gemm(gemm: Gemm, seconds: float, chip: Target) -> None:
    m, n, k, dtype, _, rhs_dtype, _ = gemm
    num_bytes = (m * k + m * n) * _count_bytes(dtype) + k * n * _count_bytes(rhs_dtype or dtype)
    check_timing(
        f"{m} x {n} x {k}", seconds, 2 * m * n * k / chip.peak_flops(dtype), num_bytes, chip
    )
