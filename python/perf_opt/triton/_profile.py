"""Counts for Proton, and measured times against the bound."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Any

import triton

from .._capi import PerfError
from .._target import TargetLike
from ._call import Grid
from ._count import Counts, count, count_with
from ._device import current_target
from ._fallback import summarize, warn
from ._recent import RecentValues
from ._values import ValueReader

MOST_LAUNCHES = 1024
"""The counts of so many distinct launches of a kernel are kept."""


def _get_key(value: Any) -> Any:
    """What the counts take from an argument, besides the type that the kernel's hash has."""
    if isinstance(value, tuple | list):
        return tuple(map(_get_key, value))
    if hasattr(value, "block_shape"):
        return _get_key((value.shape, value.strides))
    return value if isinstance(value, int | float) else None


def _to_metrics(counts: Counts) -> dict[str, int]:
    metrics = Counter(bytes=counts.bytes)
    # Proton's peaks are the matrix unit's, so a kernel that uses it reports only that.
    for (unit, dtype), flops in counts.flops_by_kind.items():
        if unit == "matrix" or not counts.matrix_flops:
            # It has no peak below 8 bits, and prices plain flops by none.
            bits = counts.type_bits[dtype]
            metrics[f"flops{bits}" if bits >= 8 else "flops"] += flops
    return dict(metrics)


def launch_metadata(kernel: Any, target: TargetLike | None = None) -> Any:
    """A decorator above @triton.jit that gives Proton the flops and bytes of each launch.

    A launch that cannot be counted in full gets a warning, and no figures.
    """
    jit = kernel
    while not isinstance(jit, triton.JITFunction) and hasattr(jit, "fn"):
        jit = jit.fn
    known: RecentValues[dict[str, int]] = RecentValues(MOST_LAUNCHES)

    def measure(grid: Grid, metadata: Any, args: Mapping[str, Any]) -> dict[str, int]:
        key = metadata.hash, _get_key((grid, *args.values()))
        if metrics := known.get(key):
            return metrics
        reader = ValueReader()
        counts = count_with(reader, jit, grid, args, None, target or current_target())
        if counts.partial:
            raise PerfError(counts.data_dependent[0].reason)
        # The next launch may have other values in its tensors.
        if reader.has_values:
            return _to_metrics(counts)
        return known.put(key, _to_metrics(counts))

    def describe(grid: Grid, metadata: Any, args: Mapping[str, Any]) -> dict[str, Any]:
        try:
            return {"name": jit.__name__, **measure(grid, metadata, args)}
        except Exception as error:
            warn(f"perf_opt gives Proton no counts of {jit.__name__}: {summarize(error)}")
            return {"name": jit.__name__}

    jit.launch_metadata = describe
    return kernel


def time_against_bound(
    kernel: Any,
    grid: Grid,
    args: Mapping[str, Any],
    config: Any = None,
    target: TargetLike | None = None,
    bench: Callable[[Callable[[], Any]], float] | None = None,
) -> float:
    """Times a launch on the GPU, prints it beside its bound, and returns the share of the roof.

    `bench` gives the milliseconds of a function; the default is triton.testing.do_bench.
    """
    options = config.all_kwargs() if config else {}
    seconds = (bench or triton.testing.do_bench)(lambda: kernel[grid](**args, **options)) * 1e-3
    config = config or getattr(kernel, "best_config", None)
    counts = count(kernel, grid, args, config, target or current_target())
    share = float(counts.time_s / seconds)
    print(
        f"{seconds * 1e6:.1f} us against a {counts.bound} bound of {counts.time_s * 1e6:.1f} us: "
        f"{share:.0%} of the roof, {counts.flops / seconds / 1e12:.1f} TFLOP/s, "
        f"{counts.bytes / seconds / 1e9:.0f} GB/s"
        + ("; the counts depend on loaded data" if counts.data_dependent else "")
    )
    return share
