"""Loops with and without warp specialisation, which on Hopper needs 4 warps and descriptors."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl

from ..suite import bf16, suite
from .common import GEMMS, flat_tiles, grouped, softmax_step


@suite(
    lambda M, N, K: dict(a=bf16(M, K), b=bf16(N, K), c=bf16(M, N)),
    GEMMS[4:] + [(8192, 8192, 2048)],
    flat_tiles,
    # Triton fails to split the columns of a 64 x 256 tile, and one warpgroup cannot hold 128 x 256.
    lambda BM, BN, SPECIALIZE: BN == 128 or (BM == 128) == SPECIALIZE,
    BM=[64, 128],
    BN=[128, 256],
    BK=[64, 128],
    SPECIALIZE=[False, True],
    num_stages=[2, 3, 4],
)
@triton.jit
def specialized_matmul(
    a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, SPECIALIZE: tl.constexpr
):
    lhs = tl.make_tensor_descriptor(a, [M, K], [K, 1], [BM, BK])
    rhs = tl.make_tensor_descriptor(b, [N, K], [K, 1], [BN, BK])
    out = tl.make_tensor_descriptor(c, [M, N], [N, 1], [BM, BN])
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    acc = tl.zeros((BM, BN), tl.float32)
    for k in tl.range(0, K, BK, warp_specialize=SPECIALIZE):
        acc = tl.dot(lhs.load([top, k]), rhs.load([left, k]).T, acc)
    out.store([top, left], acc.to(tl.bfloat16))


@suite(
    lambda H, S, D: {name: bf16(H * S, D) for name in ("q", "k", "v", "out")},
    [(32, 1024, 64), (16, 4096, 64), (48, 1024, 128), (16, 4096, 128)],
    lambda H, S, BM: (S // BM, H),
    lambda BM, SPECIALIZE: BM == 128 or not SPECIALIZE,
    BM=[64, 128],
    BN=[32, 64, 128],
    SPECIALIZE=[False, True],
    num_stages=[2, 3],
)
@triton.jit
def specialized_attention(
    q,
    k,
    v,
    out,
    H,
    S,
    D: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
    SPECIALIZE: tl.constexpr,
):
    keys = tl.make_tensor_descriptor(k, [H * S, D], [D, 1], [BN, D])
    values = tl.make_tensor_descriptor(v, [H * S, D], [D, 1], [BN, D])
    results = tl.make_tensor_descriptor(out, [H * S, D], [D, 1], [BM, D])
    start = tl.program_id(1) * S
    own = start + tl.program_id(0) * BM
    queries = tl.make_tensor_descriptor(q, [H * S, D], [D, 1], [BM, D]).load([own, 0])
    top, total = tl.zeros((BM,), tl.float32) - 1e30, tl.zeros((BM,), tl.float32)
    acc = tl.zeros((BM, D), tl.float32)
    for first in tl.range(start, start + S, BN, warp_specialize=SPECIALIZE):
        scores = tl.dot(queries, keys.load([first, 0]).T) * 0.1
        top, total, acc = softmax_step(scores, values.load([first, 0]), top, total, acc)
    results.store([own, 0], (acc / total[:, None]).to(tl.bfloat16))
