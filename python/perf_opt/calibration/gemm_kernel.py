"""The Triton GEMM that a tiling describes, and that calibration times."""

# mypy: disable-error-code="misc, no-untyped-def"
from collections.abc import Mapping
from typing import TYPE_CHECKING

import triton
import triton.language as tl

if TYPE_CHECKING:
    import torch

REDUCE_BLOCK = 512


@triton.jit
def _divided(size: int, DIVISOR: tl.constexpr):
    return size if DIVISOR == 1 else size // DIVISOR * DIVISOR


@triton.jit(do_not_specialize=["M"])
def gemm(
    a: tl.tensor,
    b: tl.tensor,
    c: tl.tensor,
    M: int,
    N: int,
    K: int,
    a_pitch: int,
    LAYOUT: tl.constexpr,
    DIVISORS: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
    GROUP_M: tl.constexpr,
    IS_SPLIT: tl.constexpr,
):
    """c[M, N] = a[M, K] @ b[K, N]. When split, grid axis 1 shares out K and indexes c.

    `a_pitch` is the length of the rows of `a` in memory. It lets Triton see the alignment of M only
    where that matters. `DIVISORS` of N, K and that length tell it what constants would.
    """
    N, K, a_pitch = (
        _divided(N, DIVISORS[0]),
        _divided(K, DIVISORS[1]),
        _divided(a_pitch, DIVISORS[2]),
    )
    tiles_per_group = GROUP_M * tl.cdiv(N, BLOCK_N)
    top = tl.program_id(0) // tiles_per_group * GROUP_M
    within = tl.program_id(0) % tiles_per_group
    height = min(tl.cdiv(M, BLOCK_M) - top, GROUP_M)
    m = (top + within % height) * BLOCK_M + tl.arange(0, BLOCK_M)
    n = within // height * BLOCK_N + tl.arange(0, BLOCK_N)
    k = tl.arange(0, BLOCK_K)

    begin, end = 0, K
    if IS_SPLIT:
        share = tl.cdiv(K, BLOCK_K * tl.num_programs(1)) * BLOCK_K
        begin = tl.program_id(1) * share
        end = min(begin + share, K)
        c += tl.program_id(1) * M * N
    if LAYOUT == "nn" or LAYOUT == "nt":
        a, a_step, rows = a + m[:, None] * K + begin + k[None, :], BLOCK_K, M
    else:
        a, a_step, rows = (
            a + m[:, None] + (begin + k[None, :]) * a_pitch,
            BLOCK_K * a_pitch,
            a_pitch,
        )
    if LAYOUT == "nt" or LAYOUT == "tt":
        b, b_step = b + n[None, :] * K + begin + k[:, None], BLOCK_K
    else:
        b, b_step = b + n[None, :] + (begin + k[:, None]) * N, BLOCK_K * N
    total = tl.zeros((BLOCK_M, BLOCK_N), tl.float32)
    for at in range(begin, end, BLOCK_K):
        lhs = tl.load(a, mask=(m[:, None] < rows) & (k[None, :] < K - at), other=0.0)
        rhs = tl.load(b, mask=(n[None, :] < N) & (k[:, None] < K - at), other=0.0)
        total = tl.dot(lhs, rhs.to(lhs.dtype), total)
        a += a_step
        b += b_step
    inside = (m[:, None] < M) & (n[None, :] < N)
    tl.store(c + m[:, None] * N + n[None, :], total.to(c.dtype.element_ty), mask=inside)


@triton.jit
def add_partials(
    partials: tl.tensor, c: tl.tensor, size: int, SPLIT_K: tl.constexpr, BLOCK: tl.constexpr
):
    """c[size] = the sum of partials[SPLIT_K, size]."""
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    total = tl.zeros((BLOCK,), tl.float32)
    for part in tl.static_range(SPLIT_K):
        total += tl.load(partials + part * size + at, mask=at < size)
    tl.store(c + at, total.to(c.dtype.element_ty), mask=at < size)


def run_gemm(
    a: "torch.Tensor",
    b: "torch.Tensor",
    c: "torch.Tensor",
    tiling: Mapping[str, int],
    compile_only: bool = False,
    runtime_sizes: bool = False,
) -> None:
    """Computes c = a @ b with a tiling such as `select_gemm` returns. Either may be transposed."""
    import torch

    (m, k), n, split = a.shape, b.shape[1], tiling.get("split_k", 1)
    layout = "".join("n" if each.stride(1) == 1 else "t" for each in (a, b))
    tiles = triton.cdiv(m, tiling["block_m"]) * triton.cdiv(n, tiling["block_n"])
    out = torch.empty((split, m, n), dtype=torch.float32, device=c.device) if split > 1 else c
    sizes = n, k, max(a.stride())
    divisors = tuple(1 if runtime_sizes or size % 16 == 0 else size & -size for size in sizes)
    gemm.run(
        *(a, b, out, m, *sizes, layout, divisors),
        *(tiling["block_m"], tiling["block_n"], tiling["block_k"]),
        *(tiling.get("group_m", 8), split > 1),
        num_warps=tiling["num_warps"],
        num_stages=tiling["num_stages"],
        grid=(tiles, split),
        warmup=compile_only,
    )
    if split > 1:
        grid = (triton.cdiv(m * n, REDUCE_BLOCK),)
        add_partials.run(out, c, m * n, split, REDUCE_BLOCK, grid=grid, warmup=compile_only)
