"""The time of one call of the vendor's library, by the code that prices a planned kernel."""

import ctypes
from collections.abc import Callable
from ctypes import POINTER, c_bool, c_char_p, c_double, c_int64, c_void_p

from . import _capi
from ._target import TargetLike, as_target

__all__ = ["attention_time", "collective_time", "matmul_time"]


class _Attention(ctypes.Structure):
    _fields_ = [
        *((name, c_int64) for name in ("batch", "heads", "kv_heads", "queries", "keys", "size")),
        ("type", c_char_p),
        *((name, c_bool) for name in ("is_causal", "writes_cache")),
    ]


def _declare(name: str, *parameters: type) -> Callable[..., float]:
    function = _capi.declare(name, c_bool, c_void_p, *parameters, POINTER(c_double))

    def call(target: TargetLike, *arguments: object) -> float:
        function(as_target(target), *arguments, seconds := c_double())
        return seconds.value

    return call


_matmul = _declare("perfLibraryPredictMatmul", POINTER(_capi.Gemm), c_int64)
_attention = _declare("perfLibraryPredictAttention", POINTER(_Attention))
_collective = _declare("perfLibraryPredictCollective", c_char_p, c_int64, c_int64)


def matmul_time(
    m: int,
    n: int,
    k: int,
    dtype: object,
    target: TargetLike,
    *,
    batch: int = 1,
    copies: int = 6,
    cold: bool = False,
) -> float:
    """The seconds of an m x k matrix times a transposed n x k one.

    Narrow floats have a scale for each row, and give bf16.
    Calls take `copies` sets of operands in turn, as layers do, so the cache keeps only small ones.
    With 1, this is the `predicted_s` of a program that has nothing else. With `cold`, the call is
    alone and its operands are in DRAM, as for `estimate_s`.
    """
    gemm = _capi.Gemm(*_capi.to_integers(m, n, k, batch), _capi.encode_type(dtype))
    if copies < 1:
        raise _capi.PerfError(f"copies must be at least 1, not {copies}")
    return _matmul(target, gemm, *_capi.to_integers(0 if cold else copies))


def attention_time(
    batch: int,
    heads: int,
    kv_heads: int,
    queries: int,
    keys: int,
    head_dim: int,
    dtype: object,
    target: TargetLike,
    causal: bool = False,
    *,
    writes_cache: bool = True,
) -> float:
    """The seconds of fused attention, forward.

    As in serving, the new keys and values are first copied to a paged cache. Without
    `writes_cache`, this is the `predicted_s` of a program that has nothing else.
    """
    sizes = _capi.to_integers(batch, heads, kv_heads, queries, keys, head_dim)
    return _attention(target, _Attention(*sizes, _capi.encode_type(dtype), causal, writes_cache))


def collective_time(kind: str, bytes: int, devices: int, target: TargetLike) -> float:
    """The seconds of an all_reduce, all_gather, reduce_scatter, all_to_all or permute.

    `bytes` is the whole buffer, as nccl-tests gives it: that after a gather, or before a scatter.
    """
    return _collective(target, _capi.encode(kind), *_capi.to_integers(bytes, devices))
