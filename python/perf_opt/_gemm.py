"""Times and choices of GEMM tilings."""

from array import array
from collections.abc import Iterable, Mapping
from ctypes import c_size_t

from . import _capi
from ._capi import TILING_KEYS, PerfError
from ._target import TargetLike, as_target

# More than the search has to offer.
_MOST_TILINGS = 1 << 14


def describe_gemm(
    m: int,
    n: int,
    k: int,
    dtype: object,
    layout: str,
    rhs_dtype: object,
    runtime_sizes: bool,
    batch: int = 1,
) -> _capi.Gemm:
    rhs_type = None if rhs_dtype is None else _capi.encode_type(rhs_dtype)
    gemm = _capi.Gemm(
        m, n, k, batch, _capi.encode_type(dtype), _capi.encode(layout), rhs_type, runtime_sizes
    )
    if (gemm.m, gemm.n, gemm.k, gemm.batch) != (m, n, k, batch):
        raise PerfError("the sizes of a GEMM must be from 1 to 2^40")
    return gemm


def gemm_times(
    m: int,
    n: int,
    k: int,
    dtype: object,
    target: TargetLike,
    configs: Iterable[Mapping[str, int]],
    layout: str = "nt",
    *,
    rhs_dtype: object = None,
    runtime_sizes: bool = False,
    batch: int = 1,
) -> list[float]:
    """The predicted seconds of each config, or `math.inf` for one that cannot launch.

    Configs are keyed like perf.tiling; `group_m` defaults to 8 and `split_k` to 1. `layout` has a
    letter for each operand: "n" if it is row-major as m x k or k x n, and "t" if it is stored
    transposed. `rhs_dtype` is that of narrow weights, which the kernel widens. With
    `runtime_sizes`, the sizes are arguments, of which Triton knows only whether 16 divides them.
    """
    tilings = _capi.pack_tilings(configs)
    seconds = array("d", [0.0]) * (len(tilings) // len(TILING_KEYS))
    gemm = describe_gemm(m, n, k, dtype, layout, rhs_dtype, runtime_sizes, batch)
    _capi.gemm_predict(
        as_target(target), gemm, tilings.buffer_info()[0], len(seconds), seconds.buffer_info()[0]
    )
    return seconds.tolist()


def select_gemm(
    m: int,
    n: int,
    k: int,
    dtype: object,
    target: TargetLike,
    top_k: int = 1,
    layout: str = "nt",
    *,
    rhs_dtype: object = None,
    runtime_sizes: bool = False,
    batch: int = 1,
    split_k: bool = True,
) -> list[dict[str, int]]:
    """The `top_k` best tilings, best first. Pass `split_k=False` for a kernel that has none."""
    if top_k < 1:
        raise PerfError(f"top_k must be at least 1, not {top_k}")
    count, width = c_size_t(min(top_k, _MOST_TILINGS)), len(TILING_KEYS)
    fields = array("q", [0]) * (count.value * width)
    gemm = describe_gemm(m, n, k, dtype, layout, rhs_dtype, runtime_sizes, batch)
    _capi.gemm_select(as_target(target), gemm, split_k, fields.buffer_info()[0], count)
    return [
        dict(zip(TILING_KEYS, fields[i * width : (i + 1) * width], strict=True))
        for i in range(count.value)
    ]
