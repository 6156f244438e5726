"""Products and attention as servers run them: in 8 bits, on ragged batches, with adapters."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl
from triton import cdiv

from ..suite import Record, array, bf16, draw, f32, known, lengths, starts, suite
from .common import (
    GEMM_SPACE,
    GEMMS,
    SKINNY,
    SMALL_GEMM_SPACE,
    fits_registers,
    flat_tiles,
    grouped,
    load_block,
    softmax_step,
    store_block,
)

ATTENTION_SPACE = dict(
    BM=[32, 64, 128], BN=[32, 64, 128], num_warps=[2, 4, 8], num_stages=[1, 2, 3, 4]
)


def fp8(*shape: int) -> Record:
    return array("fp8e4nv", *shape)


def ragged(count: int, mean: int) -> Record:
    sizes = lengths(count, mean)
    return dict(offsets=known(starts(sizes)), total=int(sizes.sum()), longest=int(sizes.max()))


@suite(
    lambda M, N, K: dict(
        a=fp8(M, K), b=fp8(N, K), left_scale=f32(M), right_scale=f32(N), c=bf16(M, N)
    ),
    GEMMS,
    flat_tiles,
    fits_registers,
    **GEMM_SPACE | dict(BK=[64, 128, 256]),
)
@triton.jit
def row_scaled_matmul(
    a, b, left_scale, right_scale, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    rows, cols, acc = (
        (top + tl.arange(0, BM)) % M,
        (left + tl.arange(0, BN)) % N,
        tl.zeros((BM, BN), tl.float32),
    )
    for k in range(0, K, BK):
        at = k + tl.arange(0, BK)
        acc = tl.dot(
            tl.load(a + rows[:, None] * K + at[None, :], at[None, :] < K, 0.0),
            tl.load(b + cols[None, :] * K + at[:, None], at[:, None] < K, 0.0),
            acc,
        )
    acc *= tl.load(left_scale + rows)[:, None] * tl.load(right_scale + cols)[None, :]
    store_block(c, M, N, N, top, left, acc.to(tl.bfloat16))


@suite(
    lambda M, N, K: dict(a=bf16(M, K), b=bf16(K, N), parts=f32(8, M, N)),
    SKINNY[:7],
    lambda M, N, BM, BN, SPLIT: (cdiv(M, BM), cdiv(N, BN), SPLIT),
    fits_registers,
    SPLIT=[1, 2, 4, 8],
    **SMALL_GEMM_SPACE,
)
@triton.jit
def partial_products(
    a, b, parts, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, SPLIT: tl.constexpr
):
    top, left, acc = tl.program_id(0) * BM, tl.program_id(1) * BN, tl.zeros((BM, BN), tl.float32)
    for k in range(tl.program_id(2) * BK, K, BK * SPLIT):
        acc += tl.dot(
            load_block(a, M, K, K, top, k, BM, BK), load_block(b, K, N, N, k, left, BK, BN)
        )
    store_block(parts + tl.program_id(2) * M * N, M, N, N, top, left, acc)


def adapters(count: int, mean: int, N: int, R: int) -> Record:
    batch = ragged(count, mean)
    return batch | dict(
        x=f32(batch["total"], R),
        weights=bf16(8, N, R),
        out=bf16(batch["total"], N),
        chosen=known(draw(count).integers(-1, 8, count)),
    )


@suite(
    adapters,
    [
        (4, 512, 4096, 16),
        (32, 16, 4096, 32),
        (16, 200, 11008, 16),
        (64, 2, 8192, 64),
        (8, 1000, 2048, 64),
        (24, 60, 5120, 32),
    ],
    lambda count, longest, N, BM, BN: (cdiv(longest, BM) * (N // BN), count),
    fits_registers,
    BM=[16, 32, 64, 128],
    BN=[32, 64, 128, 256],
    num_warps=[2, 4, 8],
)
@triton.jit
def adapter_expand(
    x, weights, out, offsets, chosen, N, R: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    top, left = tl.program_id(0) // (N // BN) * BM, tl.program_id(0) % (N // BN) * BN
    first, adapter = tl.load(offsets + tl.program_id(1)), tl.load(chosen + tl.program_id(1))
    size = tl.load(offsets + tl.program_id(1) + 1) - first
    if (top >= size) | (adapter < 0):
        return
    change = tl.dot(
        load_block(x + first * R, size, R, R, top, 0, BM, R).to(tl.bfloat16),
        load_block(weights + adapter * N * R, N, R, R, left, 0, BN, R).T,
    )
    change += load_block(out + first * N, size, N, N, top, left, BM, BN)
    store_block(out + first * N, size, N, N, top, left, change.to(tl.bfloat16))


def jagged(count: int, mean: int, N: int, K: int) -> Record:
    batch = ragged(count, mean)
    return batch | dict(a=bf16(batch["total"], K), b=bf16(count, K, N), c=bf16(batch["total"], N))


@suite(
    jagged,
    [
        (256, 100, 256, 256),
        (32, 1000, 512, 512),
        (1024, 30, 128, 128),
        (8, 300, 2048, 1024),
        (64, 64, 1024, 2048),
        (128, 500, 256, 64),
    ],
    lambda count, longest, N, BM, BN: (N // BN, cdiv(longest, BM), count),
    lambda K, BK, BM, BN, num_warps: BK <= K and fits_registers(BM, BN, num_warps),
    **SMALL_GEMM_SPACE,
)
@triton.jit
def jagged_matmul(a, b, c, offsets, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    top, left, first = (
        tl.program_id(1) * BM,
        tl.program_id(0) * BN,
        tl.load(offsets + tl.program_id(2)),
    )
    size, acc = tl.load(offsets + tl.program_id(2) + 1) - first, tl.zeros((BM, BN), tl.float32)
    if top >= size:
        return
    for k in range(0, K, BK):
        acc += tl.dot(
            load_block(a + first * K, size, K, K, top, k, BM, BK),
            load_block(b + tl.program_id(2) * K * N, K, N, N, k, left, BK, BN),
        )
    store_block(c + first * N, size, N, N, top, left, acc.to(tl.bfloat16))


def histories(count: int, mean: int, H: int, D: int) -> Record:
    batch = ragged(count, mean)
    return batch | {name: bf16(batch["total"], H, D) for name in ("q", "k", "v", "out")}


@suite(
    histories,
    [
        (64, 200, 4, 64),
        (16, 1000, 8, 128),
        (256, 60, 4, 128),
        (8, 3000, 4, 64),
        (32, 500, 2, 32),
        (4, 400, 16, 128),
    ],
    lambda count, longest, H, BM: (cdiv(longest, BM), count * H),
    lambda BM, D, num_warps: 4096 * num_warps >= BM * D,
    **ATTENTION_SPACE,
)
@triton.jit
def pointwise_attention(
    q, k, v, out, offsets, H, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    top, first = tl.program_id(0) * BM, tl.load(offsets + tl.program_id(1) // H)
    size, base = (
        tl.load(offsets + tl.program_id(1) // H + 1) - first,
        (first * H + tl.program_id(1) % H) * D,
    )
    if top >= size:
        return
    query, acc = load_block(q + base, size, D, H * D, top, 0, BM, D), tl.zeros((BM, D), tl.float32)
    for at in range(0, tl.minimum(top + BM, size), BN):
        scores = tl.dot(query, load_block(k + base, size, D, H * D, at, 0, BN, D).T) * 0.1
        scores = tl.where(
            top + tl.arange(0, BM)[:, None] >= at + tl.arange(0, BN)[None, :],
            scores * tl.sigmoid(scores),
            0.0,
        )
        acc += tl.dot(scores.to(tl.bfloat16), load_block(v + base, size, D, H * D, at, 0, BN, D))
    store_block(out + base, size, D, H * D, top, 0, acc.to(tl.bfloat16))


@suite(
    lambda heads, S, D: dict(
        q=fp8(heads, S, D), k=fp8(heads, S, D), v=fp8(heads, D, S), out=bf16(heads, S, D)
    ),
    [
        (32, 1024, 128),
        (8, 4096, 128),
        (64, 2048, 64),
        (128, 512, 64),
        (4, 2048, 256),
        (16, 256, 128),
    ],
    lambda heads, S, BM: (S // BM, heads),
    lambda BM, D, num_warps: 4096 * num_warps >= BM * D,
    **ATTENTION_SPACE,
)
@triton.jit
def narrow_attention(q, k, v, out, S, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):
    base, dims = tl.program_id(1) * S * D, tl.arange(0, D)
    own = base + (tl.program_id(0) * BM + tl.arange(0, BM))[:, None] * D + dims[None, :]
    query, acc = tl.load(q + own), tl.zeros((BM, D), tl.float32)
    top, total = tl.full((BM,), -1e30, tl.float32), tl.zeros((BM,), tl.float32)
    for start in range(0, S, BN):
        at = start + tl.arange(0, BN)
        scores = tl.dot(query, tl.load(k + base + at[None, :] * D + dims[:, None])) * 0.1
        top, total, acc = softmax_step(
            scores, tl.load(v + base + dims[None, :] * S + at[:, None]), top, total, acc
        )
    tl.store(out + own, acc / total[:, None])


@suite(
    lambda B, side, C, F: dict(
        x=bf16(B, side, side, C), dy=bf16(B, side, side, F), dw=f32(9, C, F), P=B * side * side
    ),
    [(8, 56, 64, 64), (32, 14, 256, 256), (16, 28, 128, 128), (64, 7, 512, 512), (2, 64, 320, 320)],
    lambda C, F, BM, BN, SPLIT: (cdiv(C, BM) * cdiv(F, BN), 9, SPLIT),
    fits_registers,
    SPLIT=[1, 4, 16],
    **SMALL_GEMM_SPACE | dict(BM=[32, 64, 128]),
)
@triton.jit
def filter_gradient(
    x,
    dy,
    dw,
    P,
    side,
    C,
    F,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    SPLIT: tl.constexpr,
):
    rows, cols = (
        tl.program_id(0) // tl.cdiv(F, BN) * BM + tl.arange(0, BM),
        tl.program_id(0) % tl.cdiv(F, BN) * BN + tl.arange(0, BN),
    )
    down, across, acc = (
        tl.program_id(1) // 3 - 1,
        tl.program_id(1) % 3 - 1,
        tl.zeros((BM, BN), tl.float32),
    )
    for start in range(tl.program_id(2) * BK, P, BK * SPLIT):
        at = start + tl.arange(0, BK)
        y, z = at // side % side + down, at % side + across
        inside = (at < P) & (y >= 0) & (y < side) & (z >= 0) & (z < side)
        lhs = tl.load(
            x + (at + down * side + across)[None, :] * C + rows[:, None],
            inside[None, :] & (rows[:, None] < C),
            0.0,
        )
        acc += tl.dot(
            lhs,
            tl.load(
                dy + at[:, None] * F + cols[None, :], (at[:, None] < P) & (cols[None, :] < F), 0.0
            ),
        )
    tl.atomic_add(
        dw + (tl.program_id(1) * C + rows[:, None]) * F + cols[None, :],
        acc,
        (rows[:, None] < C) & (cols[None, :] < F),
        sem="relaxed",
    )
