"""Elementwise work, changes of layout and stencils."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl
from triton import cdiv
from triton.language.extra import libdevice

from ..suite import array, bf16, f32, suite
from .common import ALL_WARPS, load_block, store_block, tiles

LENGTHS = [(1 << 16,), (1 << 20,), (6_000_000,), (1 << 25,), (12_345_677,)]
FLAT_SPACE = dict(
    BLOCK=[64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384], num_warps=[1, 2, 4, 8, 16]
)


def blocks(N: int, BLOCK: int) -> tuple[int, ...]:
    return (cdiv(N, BLOCK),)


def fits_block(BLOCK: int, num_warps: int) -> bool:
    return 1 <= BLOCK // (32 * num_warps) <= 64


def fits_tile(BM: int, BN: int, num_warps: int) -> bool:
    return 1 <= BM * BN // (32 * num_warps) <= 128


@suite(
    lambda N: dict(p=f32(N), g=bf16(N), m=f32(N), v=f32(N), rate=1e-3),
    LENGTHS,
    blocks,
    fits_block,
    **FLAT_SPACE,
)
@triton.jit
def adam_step(p, g, m, v, N, rate, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    grad = tl.load(g + at, at < N).to(tl.float32)
    first, second = (
        0.9 * tl.load(m + at, at < N) + 0.1 * grad,
        0.99 * tl.abs(tl.load(v + at, at < N)) + 0.01 * grad * grad,
    )
    tl.store(m + at, first, at < N)
    tl.store(v + at, second, at < N)
    tl.store(p + at, tl.load(p + at, at < N) - rate * first / (tl.sqrt(second) + 1e-8), at < N)


@suite(
    lambda N: dict(x=bf16(N), skip=bf16(N), y=bf16(N), seed=3),
    LENGTHS,
    blocks,
    lambda BLOCK, num_warps: 1 <= BLOCK // (32 * num_warps) <= 32,
    **FLAT_SPACE,
)
@triton.jit
def dropout_add(x, skip, y, N, seed, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(
        y + at,
        tl.where(tl.rand(seed, at) > 0.1, tl.load(x + at, at < N) / 0.9, 0)
        + tl.load(skip + at, at < N),
        at < N,
    )


@suite(
    lambda M, N: dict(gate=bf16(M, N), up=bf16(M, N), grad=bf16(M, N)),
    [(16, 14336), (512, 11008), (4096, 4096), (2048, 14336), (16384, 1024), (8192, 2816)],
    lambda M, N, BLOCK: (M, cdiv(N, BLOCK)),
    fits_block,
    BLOCK=[256, 1024, 2048, 4096, 16384],
    num_warps=ALL_WARPS,
)
@triton.jit
def geglu_backward(gate, up, grad, N, BLOCK: tl.constexpr):
    cols = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    at, inside = tl.program_id(0).to(tl.int64) * N + cols, cols < N
    g, u, d = (
        tl.load(gate + at, inside, 0.0).to(tl.float32),
        tl.load(up + at, inside, 0.0),
        tl.load(grad + at, inside, 0.0),
    )
    bent = libdevice.tanh(0.79788 * (g + 0.044715 * g * g * g))
    tl.store(up + at, d * 0.5 * g * (1 + bent), inside)
    tl.store(
        gate + at,
        d * u * (0.5 * (1 + bent) + 0.39894 * g * (1 - bent * bent) * (1 + 0.13414 * g * g)),
        inside,
    )


@suite(
    lambda T, H, D: dict(x=bf16(T, H, D), angles=f32(T, D // 2)),
    [
        (32, 32, 128),
        (1024, 32, 128),
        (8192, 8, 128),
        (4096, 32, 64),
        (16384, 16, 64),
        (8192, 32, 128),
    ],
    lambda T, H, BT, BH: (T // BT, cdiv(H, BH)),
    lambda BT, BH, num_warps: 32 * num_warps >= BT * BH,
    BT=[1, 4, 16],
    BH=[1, 4, 8, 32],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def interleaved_rotation(x, angles, H, D: tl.constexpr, BT: tl.constexpr, BH: tl.constexpr):
    tokens, heads, pairs = (
        (tl.program_id(0) * BT + tl.arange(0, BT))[:, None, None],
        (tl.program_id(1) * BH + tl.arange(0, BH))[None, :, None],
        tl.arange(0, D // 2)[None, None, :],
    )
    angle, even = (
        tl.load(angles + tokens * (D // 2) + pairs),
        x + (tokens * H + heads) * D + 2 * pairs,
    )
    real, imaginary = tl.load(even, heads < H), tl.load(even + 1, heads < H)
    tl.store(even, real * tl.cos(angle) - imaginary * tl.sin(angle), heads < H)
    tl.store(even + 1, imaginary * tl.cos(angle) + real * tl.sin(angle), heads < H)


@suite(
    lambda B, M, N, KIND: dict(x=array(KIND, B, M, N), y=array(KIND, B, N, M)),
    [
        (1, 4096, 4096, "fp32"),
        (64, 256, 3136, "bf16"),
        (1, 1024, 1024, "bf16"),
        (512, 64, 512, "bf16"),
        (8, 3000, 1001, "fp32"),
        (2, 16384, 768, "bf16"),
    ],
    lambda B, M, N, BM, BN: (*tiles(M, N, BM, BN), B),
    fits_tile,
    BM=[8, 16, 32, 64, 128],
    BN=[8, 16, 32, 64, 128],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def batched_transpose(x, y, M, N, BM: tl.constexpr, BN: tl.constexpr):
    rows, cols, base = (
        (tl.program_id(0) * BM + tl.arange(0, BM))[:, None],
        (tl.program_id(1) * BN + tl.arange(0, BN))[None, :],
        tl.program_id(2) * M * N,
    )
    inside = (rows < M) & (cols < N)
    tl.store(y + base + cols * M + rows, tl.load(x + base + rows * N + cols, inside), inside)


@suite(
    lambda PLANES, SIDE: dict(
        x=f32(PLANES, SIDE, SIDE), y=f32(PLANES, SIDE // 2, SIDE // 2), N=PLANES * (SIDE // 2) ** 2
    ),
    [(2048, 112), (4096, 56), (64, 224), (16384, 14), (256, 256)],
    blocks,
    lambda BLOCK, num_warps: 1 <= BLOCK // (32 * num_warps) <= 16,
    **FLAT_SPACE,
)
@triton.jit
def max_pool(x, y, N, SIDE, BLOCK: tl.constexpr):
    at, half, best = (
        tl.program_id(0) * BLOCK + tl.arange(0, BLOCK),
        SIDE // 2,
        tl.zeros((BLOCK,), tl.float32) - 1e30,
    )
    for tap in tl.static_range(9):
        row, col = at // half % half * 2 + tap // 3 - 1, at % half * 2 + tap % 3 - 1
        cell = x + (at // (half * half) * SIDE + row) * SIDE + col
        best = tl.maximum(best, tl.load(cell, (at < N) & (row >= 0) & (col >= 0), -1e30))
    tl.store(y + at, best, at < N)


@suite(
    lambda M, N: dict(x=f32(M, N), y=f32(M, N)),
    [(512, 512), (2048, 2048), (8192, 4096), (4000, 3001), (65536, 256)],
    lambda M, N, BM, BN: (cdiv(N, BN), cdiv(M, BM)),
    lambda BM, BN, num_warps: 1 <= BM * BN // (32 * num_warps) <= 32,
    BM=[2, 4, 16, 64],
    BN=[16, 64, 128, 512],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def five_point_stencil(x, y, M, N, BM: tl.constexpr, BN: tl.constexpr):
    top, left = tl.program_id(1) * BM, tl.program_id(0) * BN
    around = load_block(x, M, N, N, top - 1, left, BM, BN) + load_block(
        x, M, N, N, top + 1, left, BM, BN
    )
    around += load_block(x, M, N, N, top, left - 1, BM, BN) + load_block(
        x, M, N, N, top, left + 1, BM, BN
    )
    store_block(
        y, M, N, N, top, left, 0.1 * around + 0.6 * load_block(x, M, N, N, top, left, BM, BN)
    )


@suite(
    lambda B, SIDE, N: dict(
        x=bf16(B, SIDE, SIDE, N), w=bf16(25, N), y=bf16(B, SIDE, SIDE, N), M=B * SIDE * SIDE
    ),
    [(32, 56, 96), (64, 14, 384), (8, 128, 64), (4, 28, 192), (128, 7, 768)],
    tiles,
    lambda BM, BN, num_warps: 2 <= BM * BN // (32 * num_warps) <= 64,
    BM=[4, 16, 64, 128],
    BN=[16, 32, 64, 128],
    num_warps=[1, 2, 4, 8],
)
@triton.jit(do_not_specialize=["SIDE"])
def depthwise_conv(x, w, y, M, N, SIDE, BM: tl.constexpr, BN: tl.constexpr):
    pixels, cols, acc = (
        (tl.program_id(0) * BM + tl.arange(0, BM))[:, None],
        (tl.program_id(1) * BN + tl.arange(0, BN))[None, :],
        tl.zeros((BM, BN), tl.float32),
    )
    for down in range(-2, 3):
        for right in range(-2, 3):
            row, col = pixels // SIDE % SIDE + down, pixels % SIDE + right
            inside = (
                (pixels < M) & (row >= 0) & (row < SIDE) & (col >= 0) & (col < SIDE) & (cols < N)
            )
            acc += tl.load(x + (pixels + down * SIDE + right) * N + cols, inside, 0.0).to(
                tl.float32
            ) * tl.load(w + (down * 5 + right + 12) * N + cols, cols < N)
    tl.store(y + pixels * N + cols, acc, (pixels < M) & (cols < N))


@suite(
    lambda M, N, K: dict(a=f32(M, K), b=f32(N, K), c=f32(M, N)),
    [(1024, 1024, 64), (4096, 2048, 16), (256, 256, 512), (8192, 128, 32), (512, 4096, 128)],
    tiles,
    lambda BM, BN, BK, num_warps: 4 <= BM * BN * BK // (32 * num_warps) <= 256,
    BM=[8, 16, 32, 64],
    BN=[16, 32, 64],
    BK=[1, 4, 16],
    num_warps=[2, 4, 8],
)
@triton.jit
def manhattan_distances(a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    rows, cols, acc = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.program_id(1) * BN + tl.arange(0, BN),
        tl.zeros((BM, BN), tl.float32),
    )
    for k in range(0, K, BK):
        at = (k + tl.arange(0, BK))[None, :]
        acc += tl.sum(
            tl.abs(
                tl.load(a + rows[:, None] * K + at)[:, None, :]
                - tl.load(b + cols[:, None] * K + at)[None, :, :]
            ),
            2,
        )
    tl.store(c + rows[:, None] * N + cols[None, :], acc)
