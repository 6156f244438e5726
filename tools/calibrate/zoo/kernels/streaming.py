"""Losses, activations and copies, which memory should bound."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl
from triton import cdiv

from ..suite import Record, array, bf16, draw, f32, known, suite
from .common import ALL_WARPS, ROWS, load_block, store_block

VOCABULARIES = [
    (64, 128256),
    (512, 32000),
    (2048, 50304),
    (1024, 151936),
    (4096, 8192),
    (16, 32000),
]


def fits_threads(BLOCK: int, num_warps: int) -> bool:
    return 1 <= BLOCK // (32 * num_warps) <= 128


def fits_tile(BM: int, BN: int, num_warps: int) -> bool:
    return fits_threads(BM * BN, num_warps)


def with_width(M: int, N: int) -> Record:
    arrays = {name: bf16(M, N) for name in ("x", "y", "dy", "out")}
    return arrays | dict(w=bf16(N), sums=f32(2048, N), norms=f32(M), WIDE=triton.next_power_of_2(N))


@suite(
    lambda M, N: dict(x=f32(M, N), y=f32(M, N), out=f32(M, N), loss=f32(M)),
    VOCABULARIES,
    lambda M: (M,),
    fits_threads,
    BLOCK=[1024, 2048, 4096, 8192, 16384, 32768],
    num_warps=ALL_WARPS[2:],
)
@triton.jit
def variation_distance(x, y, out, loss, N, BLOCK: tl.constexpr):
    row, total = tl.program_id(0).to(tl.int64) * N, 0.0
    for start in range(0, N, BLOCK):
        at = start + tl.arange(0, BLOCK)
        gap = tl.load(x + row + at, at < N, 0.0) - tl.load(y + row + at, at < N, 0.0)
        tl.store(out + row + at, tl.where(gap > 0, 0.5, -0.5), at < N)
        total += tl.sum(tl.abs(gap))
    tl.store(loss + tl.program_id(0), total)


@suite(
    lambda M, N: dict(
        x=bf16(M, N), labels=known(draw(M).integers(0, N, M), "i64"), tops=f32(M), out=bf16(M, N)
    ),
    VOCABULARIES,
    lambda M, N, BLOCK: (M, cdiv(N, BLOCK)),
    fits_threads,
    BLOCK=[512, 1024, 2048, 4096, 8192, 16384, 32768],
    num_warps=ALL_WARPS[1:],
)
@triton.jit
def logit_gradient(x, labels, tops, out, N, BLOCK: tl.constexpr):
    row, at = tl.program_id(0).to(tl.int64), tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    chances = tl.exp(tl.load(x + row * N + at, at < N, 0.0).to(tl.float32) - tl.load(tops + row))
    tl.store(
        out + row * N + at,
        tl.where(at == tl.load(labels + row), chances - 0.9, chances) - 0.1 / N,
        at < N,
    )


@suite(
    with_width,
    ROWS,
    lambda M: (M,),
    lambda WIDE, num_warps: 4096 * num_warps >= WIDE,
    num_warps=ALL_WARPS,
)
@triton.jit
def swiglu_gradient(x, y, dy, N: tl.constexpr, WIDE: tl.constexpr):
    at, inside = tl.program_id(0).to(tl.int64) * N + tl.arange(0, WIDE), tl.arange(0, WIDE) < N
    gate, up, grad = (
        tl.load(x + at, inside, 0.0).to(tl.float32),
        tl.load(y + at, inside, 0.0),
        tl.load(dy + at, inside, 0.0),
    )
    share = tl.sigmoid(gate)
    tl.store(x + at, grad * up * share * (1 + gate * (1 - share)), inside)
    tl.store(y + at, grad * gate * share, inside)


@suite(
    with_width,
    ROWS,
    lambda M, BM: (cdiv(M, BM),),
    lambda BM, WIDE, num_warps: fits_tile(BM, WIDE, num_warps),
    BM=[1, 2, 4, 8, 16, 32, 64, 128],
    num_warps=ALL_WARPS[:5],
)
@triton.jit(do_not_specialize=["M"])
def unit_length_gradient(
    y, dy, norms, out, M, N: tl.constexpr, WIDE: tl.constexpr, BM: tl.constexpr
):
    top = tl.program_id(0) * BM
    unit, grad = (
        load_block(y, M, N, N, top, 0, BM, WIDE).to(tl.float32),
        load_block(dy, M, N, N, top, 0, BM, WIDE).to(tl.float32),
    )
    scale = tl.load(norms + top + tl.arange(0, BM), top + tl.arange(0, BM) < M)[:, None]
    store_block(
        out,
        M,
        N,
        N,
        top,
        0,
        ((grad - tl.sum(grad * unit, 1)[:, None] * unit) * scale).to(tl.bfloat16),
    )


@suite(
    with_width,
    ROWS,
    lambda N, BLOCK, PARTS: (cdiv(N, BLOCK), PARTS),
    lambda N, BLOCK, num_warps: BLOCK <= 2 * N and fits_threads(BLOCK, num_warps),
    BLOCK=[128, 256, 512, 1024, 2048, 4096],
    PARTS=[132, 528, 2048],
    num_warps=ALL_WARPS[:5],
    num_stages=[1],
)
@triton.jit
def squashed_gradient(x, dy, w, out, sums, M, N, BLOCK: tl.constexpr, PARTS: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    weight, total = tl.load(w + at, at < N, 0.0).to(tl.float32), tl.zeros((BLOCK,), tl.float32)
    for row in range(tl.program_id(1), M, PARTS):
        squashed = 2 * tl.sigmoid(tl.load(x + row * N + at, at < N, 0.0).to(tl.float32)) - 1
        grad = tl.load(dy + row * N + at, at < N, 0.0)
        total += grad * squashed
        tl.store(out + row * N + at, (1 - squashed * squashed) * grad * weight, at < N)
    tl.store(sums + tl.program_id(1) * N + at, total, at < N)


@suite(
    lambda T, H, D: dict(
        q=bf16(T, H, D), w=bf16(D), angles=f32(8192, D), places=known(draw(T).integers(0, 8192, T))
    ),
    [
        (16, 32, 128),
        (256, 40, 128),
        (2048, 32, 128),
        (8192, 16, 64),
        (4096, 8, 256),
        (16384, 32, 128),
    ],
    lambda T, H, BH: (T, cdiv(H, BH)),
    lambda BH, D, num_warps: 16 * num_warps <= BH * D <= 4096 * num_warps,
    BH=[1, 2, 4, 8, 16, 32],
    num_warps=ALL_WARPS[:4],
)
@triton.jit
def normed_rotation(q, w, angles, places, H, D: tl.constexpr, BH: tl.constexpr):
    heads, half = tl.program_id(1) * BH + tl.arange(0, BH)[:, None], tl.arange(0, D // 2)[None, :]
    at, row = (
        q + (tl.program_id(0) * H + heads) * D + half,
        angles + tl.load(places + tl.program_id(0)) * D,
    )
    low, high = (
        tl.load(at, heads < H).to(tl.float32),
        tl.load(at + D // 2, heads < H).to(tl.float32),
    )
    scale = tl.rsqrt(tl.sum(low * low + high * high, 1) / D + 1e-6)[:, None]
    low, high = low * scale * tl.load(w + half), high * scale * tl.load(w + D // 2 + half)
    cos, sin = tl.load(row + half), tl.load(row + D // 2 + half)
    tl.store(at, low * cos - high * sin, heads < H)
    tl.store(at + D // 2, high * cos + low * sin, heads < H)


@suite(
    lambda K, N: dict(packed=array("i32", K, N // 8), scales=bf16(K // 128, N), out=bf16(K, N)),
    [(1024, 1024), (4096, 4096), (4096, 14336), (8192, 1024), (3584, 512)],
    lambda K, N, BM, BN: (N // 8 // BN, K // BM),
    lambda BM, BN, num_warps: fits_tile(BM, 8 * BN, num_warps),
    BM=[1, 4, 16, 32, 64],
    BN=[8, 16, 32, 64],
    num_warps=ALL_WARPS[:4],
)
@triton.jit
def unpack_weights(packed, scales, out, N, BM: tl.constexpr, BN: tl.constexpr):
    rows, cols = (
        tl.program_id(1) * BM + tl.arange(0, BM)[:, None],
        tl.program_id(0) * BN * 8 + tl.arange(0, BN * 8)[None, :],
    )
    words = tl.load(packed + rows * (N // 8) + tl.program_id(0) * BN + tl.arange(0, BN)[None, :])
    for _ in tl.static_range(3):
        words = tl.interleave(words, words)
    scale = tl.load(scales + tl.program_id(1) * BM // 128 * N + cols)
    tl.store(out + rows * N + cols, ((words >> cols % 8 * 4 & 15) - 8).to(tl.bfloat16) * scale)


@suite(
    lambda planes, side: dict(x=bf16(planes, side, side), out=bf16(planes, 2 * side, 2 * side)),
    [(64, 32), (512, 64), (96, 256), (4096, 16), (3, 1024)],
    lambda planes, side, BLOCK: (cdiv(planes * 4 * side * side, BLOCK),),
    lambda BLOCK, num_warps: 1 <= BLOCK // (32 * num_warps) <= 32,
    BLOCK=[128, 256, 512, 1024, 2048, 4096],
    num_warps=ALL_WARPS[:5],
)
@triton.jit
def upsample(x, out, side, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    y, z = (
        tl.maximum(at // (2 * side) % (2 * side) * 0.5 - 0.25, 0.0),
        tl.maximum(at % (2 * side) * 0.5 - 0.25, 0.0),
    )
    top, left, plane = y.to(tl.int32), z.to(tl.int32), x + at // (4 * side * side) * side * side
    low, right = tl.minimum(top + 1, side - 1), tl.minimum(left + 1, side - 1)
    upper = tl.load(plane + top * side + left) * (1 + left - z) + tl.load(
        plane + top * side + right
    ) * (z - left)
    lower = tl.load(plane + low * side + left) * (1 + left - z) + tl.load(
        plane + low * side + right
    ) * (z - left)
    tl.store(out + at, upper * (1 + top - y) + lower * (y - top))


@suite(
    lambda M, N, K: dict(points=f32(M, K), centers=f32(N, K), nearest=array("i32", M)),
    [(65536, 256, 64), (8192, 4096, 128), (200000, 64, 32), (2048, 1024, 64), (32768, 1024, 128)],
    lambda M, BM: (cdiv(M, BM),),
    lambda BM, BN, num_warps: 4 <= BM * BN // (32 * num_warps) <= 128,
    BM=[16, 32, 64, 128],
    BN=[16, 32, 64],
    num_warps=[2, 4, 8],
    num_stages=[1, 2, 3],
)
@triton.jit
def nearest_center(
    points, centers, nearest, M, N, K: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    top = tl.program_id(0) * BM
    own, least, found = (
        load_block(points, M, K, K, top, 0, BM, K),
        tl.full((BM,), 1e30, tl.float32),
        tl.zeros((BM,), tl.int32),
    )
    for start in range(0, N, BN):
        others = load_block(centers, N, K, K, start, 0, BN, K)
        gap, at = tl.min(
            tl.sum(others * others, 1)[None, :] - 2 * tl.dot(own, others.T), 1, return_indices=True
        )
        found, least = tl.where(gap < least, start + at, found), tl.minimum(gap, least)
    tl.store(nearest + top + tl.arange(0, BM), found, top + tl.arange(0, BM) < M)
