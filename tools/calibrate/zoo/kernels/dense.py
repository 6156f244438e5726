"""Dense products, in several layouts and with work before and after the dots."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl
from triton import cdiv

from ..suite import array, bf16, f32, suite
from .common import (
    GEMM_SPACE,
    GEMMS,
    SKINNY,
    SMALL_GEMM_SPACE,
    fits_registers,
    flat_tiles,
    grouped,
    load_block,
    store_block,
    tiles,
)


@suite(
    lambda M, N, K: dict(a=bf16(M, K), b=bf16(K, N), bias=bf16(N), skip=bf16(M, N), c=bf16(M, N)),
    GEMMS,
    flat_tiles,
    fits_registers,
    **GEMM_SPACE,
)
@triton.jit
def linear_gelu_residual(
    a, b, bias, skip, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    rows, cols, acc = (
        top + tl.arange(0, BM),
        left + tl.arange(0, BN),
        tl.zeros((BM, BN), tl.float32),
    )
    for k in range(0, K, BK):
        at = k + tl.arange(0, BK)
        x = tl.load(
            a + rows[:, None] * K + at[None, :], (rows[:, None] < M) & (at[None, :] < K), 0.0
        )
        acc += tl.dot(x, tl.load(b + at[:, None] * N + cols[None, :], at[:, None] < K, 0.0))
    acc += tl.load(bias + cols)[None, :]
    own, inside = rows[:, None] * N + cols[None, :], rows[:, None] < M
    tl.store(c + own, acc * 0.5 * (1 + tl.erf(acc * 0.7071)) + tl.load(skip + own, inside), inside)


@suite(
    lambda M, N, K: dict(a=bf16(M, K), gate=bf16(N, K), up=bf16(N, K), c=bf16(M, N)),
    GEMMS,
    flat_tiles,
    lambda BM, BN, num_warps: fits_registers(BM, 2 * BN, num_warps),
    **GEMM_SPACE,
)
@triton.jit
def gated_linear(a, gate, up, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    rows, cols, g, u = (
        (top + tl.arange(0, BM)) % M,
        left + tl.arange(0, BN),
        tl.zeros((BM, BN), tl.float32),
        tl.zeros((BM, BN), tl.float32),
    )
    weights = cols[None, :] * K + tl.arange(0, BK)[:, None]
    for k in range(0, K, BK):
        x = tl.load(a + rows[:, None] * K + k + tl.arange(0, BK)[None, :])
        g, u = tl.dot(x, tl.load(gate + weights + k), g), tl.dot(x, tl.load(up + weights + k), u)
    store_block(c, M, N, N, top, left, (g * tl.sigmoid(g) * u).to(tl.bfloat16))


@suite(
    lambda B, M, N, K: dict(
        a=array("fp16", B, M, K), b=array("fp16", B, K, N), c=array("fp16", B, M, N)
    ),
    [
        (64, 512, 512, 64),
        (32, 1024, 64, 1024),
        (256, 128, 128, 128),
        (8, 2048, 2048, 128),
        (1024, 64, 64, 64),
        (96, 197, 64, 208),
        (16, 16, 1024, 4096),
        (12, 768, 768, 768),
    ],
    lambda B, M, N, BM, BN: (cdiv(N, BN), cdiv(M, BM), B),
    fits_registers,
    **SMALL_GEMM_SPACE,
)
@triton.jit
def batched_matmul(a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    top, left, batch, acc = (
        tl.program_id(1) * BM,
        tl.program_id(0) * BN,
        tl.program_id(2).to(tl.int64),
        tl.zeros((BM, BN), tl.float32),
    )
    for k in range(0, K, BK):
        x = load_block(a + batch * M * K, M, K, K, top, k, BM, BK)
        acc += tl.dot(x, load_block(b + batch * K * N, K, N, N, k, left, BK, BN))
    store_block(c + batch * M * N, M, N, N, top, left, acc.to(tl.float16))


@suite(
    lambda M, N, K: dict(x=bf16(K, M), dy=bf16(K, N), dw=f32(M, N), db=f32(N)),
    [
        (768, 768, 16384),
        (1024, 4096, 4096),
        (256, 256, 65536),
        (4096, 4096, 2048),
        (128, 1024, 8192),
        (2048, 512, 1024),
        (64, 4096, 32768),
    ],
    lambda M, N, BM, BN, SPLIT: (*tiles(M, N, BM, BN), SPLIT),
    fits_registers,
    BM=[32, 64, 128],
    BN=[64, 128, 256],
    BK=[32, 64],
    SPLIT=[1, 2, 4, 16],
    num_warps=[4, 8],
    num_stages=[2, 3, 4],
)
@triton.jit
def weight_gradient(
    x,
    dy,
    dw,
    db,
    M,
    N,
    K,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    SPLIT: tl.constexpr,
):
    rows, cols, acc, sums = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.program_id(1) * BN + tl.arange(0, BN),
        tl.zeros((BM, BN), tl.float32),
        tl.zeros((BN,), tl.float32),
    )
    for k in range(tl.program_id(2) * (K // SPLIT), (tl.program_id(2) + 1) * (K // SPLIT), BK):
        at = (k + tl.arange(0, BK))[:, None]
        grad = tl.load(dy + at * N + cols[None, :])
        acc = tl.dot(tl.load(x + at * M + rows[None, :], rows[None, :] < M, 0.0).T, grad, acc)
        sums += tl.sum(grad.to(tl.float32), 0)
    tl.atomic_add(dw + rows[:, None] * N + cols[None, :], acc, rows[:, None] < M)
    if tl.program_id(0) == 0:
        tl.atomic_add(db + cols, sums)


@suite(
    lambda M, N, K, PRECISION: dict(a=f32(M, K), b=f32(K, N), c=f32(M, N)),
    [
        *[(*s, "tf32") for s in GEMMS[2:8]],
        (512, 1024, 1024, "ieee"),
        (2048, 2048, 512, "ieee"),
        (64, 2048, 2048, "ieee"),
        (1024, 2048, 1024, "tf32x3"),
    ],
    flat_tiles,
    lambda BM, BN, BK, num_warps: 8 <= BM * BN // (32 * num_warps) <= 64,
    BM=[32, 64, 128],
    BN=[32, 64, 128],
    BK=[16, 32],
    num_warps=[4, 8],
    num_stages=[2, 4],
)
@triton.jit
def float_matmul(
    a, b, c, M, N, K, PRECISION: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    a += (top + tl.arange(0, BM))[:, None] % M * K + tl.arange(0, BK)[None, :]
    b += tl.arange(0, BK)[:, None] * N + (left + tl.arange(0, BN))[None, :]
    acc = tl.zeros((BM, BN), tl.float32)
    for _ in range(K // BK):
        acc = tl.dot(tl.load(a), tl.load(b), acc, input_precision=PRECISION)
        a += BK
        b += BK * N
    store_block(c, M, N, N, top, left, acc)


@suite(
    lambda M, N, K: dict(a=bf16(M, K), b=bf16(K, N), c=bf16(M, N)),
    GEMMS[2:],
    flat_tiles,
    fits_registers,
    **GEMM_SPACE | dict(BM=[64, 128, 256], num_ctas=[1, 2]),
)
@triton.jit
def descriptor_matmul(a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    lhs = tl.make_tensor_descriptor(a, [M, K], [K, 1], [BM, BK])
    rhs = tl.make_tensor_descriptor(b, [K, N], [N, 1], [BK, BN])
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(0, K, BK):
        acc = tl.dot(lhs.load([top, k]), rhs.load([k, left]), acc)
    store_block(c, M, N, N, top, left, acc.to(tl.bfloat16))


@suite(
    lambda M, N, K: dict(a=bf16(M, K), b=bf16(N, K), bias=bf16(N), c=bf16(M, N)),
    GEMMS[3:] + [(8192, 8192, 512)],
    lambda M, N, BM, BN, PER_UNIT: (min(132 * PER_UNIT, *flat_tiles(M, N, BM, BN)),),
    fits_registers,
    BM=[64, 128],
    BN=[64, 128, 256],
    BK=[64, 128],
    PER_UNIT=[1, 2],
    SPECIALIZE=[False, True],
    num_warps=[4, 8],
    num_stages=[2, 3, 4],
)
@triton.jit
def persistent_descriptor_linear(
    a,
    b,
    bias,
    c,
    M,
    N,
    K,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    PER_UNIT: tl.constexpr,
    SPECIALIZE: tl.constexpr,
):
    lhs = tl.make_tensor_descriptor(a, [M, K], [K, 1], [BM, BK])
    rhs = tl.make_tensor_descriptor(b, [N, K], [K, 1], [BN, BK])
    out = tl.make_tensor_descriptor(c, [M, N], [N, 1], [BM, BN])
    count = tl.cdiv(M, BM) * tl.cdiv(N, BN)
    for tile in tl.range(tl.program_id(0), count, tl.num_programs(0), warp_specialize=SPECIALIZE):
        top, left = grouped(tile, M, N, BM, BN)
        acc = tl.zeros((BM, BN), tl.float32)
        for k in range(0, K, BK):
            acc = tl.dot(lhs.load([top, k]), rhs.load([left, k]).T, acc)
        out.store(
            [top, left],
            tl.maximum(acc + tl.load(bias + left + tl.arange(0, BN))[None, :], 0).to(tl.bfloat16),
        )


@suite(
    lambda M, N, K: dict(a=bf16(M, K), b=bf16(N, K), c=bf16(M, N)),
    GEMMS[3:] + [(8192, 4096, 256)],
    lambda M, N, BM, BN, PER_UNIT: (min(132 * PER_UNIT, *flat_tiles(M, N, BM, BN)),),
    fits_registers,
    BM=[64, 128, 256],
    BN=[64, 128, 256],
    BK=[32, 64, 128],
    PER_UNIT=[1, 2],
    FLATTEN=[False, True],
    num_warps=[4, 8],
    num_stages=[2, 3, 4],
)
@triton.jit
def persistent_pointer_matmul(
    a,
    b,
    c,
    M,
    N,
    K,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    PER_UNIT: tl.constexpr,
    FLATTEN: tl.constexpr,
):
    for tile in tl.range(
        tl.program_id(0), tl.cdiv(M, BM) * tl.cdiv(N, BN), tl.num_programs(0), flatten=FLATTEN
    ):
        top, left = grouped(tile, M, N, BM, BN)
        rows, cols, acc = (
            top + tl.arange(0, BM),
            left + tl.arange(0, BN),
            tl.zeros((BM, BN), tl.float32),
        )
        clamped = tl.max_contiguous(tl.multiple_of(tl.where(rows < M, rows, 0), BM), BM)
        for k in range(tl.cdiv(K, BK)):
            at = k * BK + tl.arange(0, BK)
            x = tl.load(a + clamped[:, None] * K + at[None, :], at[None, :] < K, 0.0)
            acc = tl.dot(x, tl.load(b + cols[None, :] * K + at[:, None], at[:, None] < K, 0.0), acc)
        tl.store(c + rows[:, None] * N + cols[None, :], acc, rows[:, None] < M)


@suite(
    lambda M, N, K: dict(a=bf16(M, K), gain=bf16(K), b=bf16(N, K), c=bf16(M, N)),
    SKINNY,
    tiles,
    fits_registers,
    **SMALL_GEMM_SPACE,
)
@triton.jit
def normed_linear(a, gain, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    rows, cols, acc, squares = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.program_id(1) * BN + tl.arange(0, BN),
        tl.zeros((BM, BN), tl.float32),
        tl.zeros((BM, BK), tl.float32),
    )
    for k in range(0, K, BK):
        at = k + tl.arange(0, BK)
        x = tl.load(a + rows[:, None] * K + at[None, :], rows[:, None] < M, 0.0).to(tl.float32)
        squares += x * x
        acc += tl.dot(
            (x * tl.load(gain + at)[None, :]).to(tl.bfloat16),
            tl.load(b + cols[None, :] * K + at[:, None]),
        )
    acc *= tl.rsqrt(tl.sum(squares, 1) / K + 1e-6)[:, None]
    tl.store(c + rows[:, None] * N + cols[None, :], acc, rows[:, None] < M)


@suite(
    lambda M, N, K: dict(a=bf16(M, K), b=bf16(K, N), c=bf16(M, N)),
    [
        (1000, 1000, 1000),
        (2048, 3000, 1500),
        (777, 2048, 1001),
        (4096, 1001, 1024),
        (100, 5001, 2048),
        (3000, 520, 4104),
    ],
    flat_tiles,
    lambda BM, BN, BK, num_warps: fits_registers(BM, 2 * BN, num_warps)
    and 2048 * num_warps >= (BM + BN) * BK,
    BM=[32, 64, 128],
    BN=[32, 64, 128],
    BK=[32, 64],
    num_warps=[4, 8],
    num_stages=[2, 4],
)
@triton.jit
def odd_matmul(a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    rows, cols, acc = (
        (top + tl.arange(0, BM))[:, None],
        (left + tl.arange(0, BN))[None, :],
        tl.zeros((BM, BN), tl.float32),
    )
    for k in range(0, K, BK):
        at = k + tl.arange(0, BK)
        x = tl.load(a + rows * K + at[None, :], (rows < M) & (at[None, :] < K), 0.0)
        acc += tl.dot(x, tl.load(b + at[:, None] * N + cols, (cols < N) & (at[:, None] < K), 0.0))
    tl.store(c + rows * N + cols, acc, (rows < M) & (cols < N))


@suite(
    lambda M, N, K: dict(x=bf16(M, K), w=bf16(N, K), out=f32(M, 8)),
    [
        (256, 32768, 1024),
        (2048, 8192, 768),
        (4096, 16384, 512),
        (1024, 4096, 4096),
        (8192, 2048, 256),
        (64, 65536, 2048),
    ],
    lambda M, BM, SPLIT: (cdiv(M, BM), SPLIT),
    fits_registers,
    BM=[32, 64, 128],
    BN=[64, 128, 256],
    BK=[32, 64, 128],
    SPLIT=[2, 8],
    num_warps=[4, 8],
    num_stages=[2, 3, 4],
)
@triton.jit
def linear_logsumexp(
    x, w, out, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, SPLIT: tl.constexpr
):
    rows, top, total = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.zeros((BM,), tl.float32) - 1e30,
        tl.zeros((BM,), tl.float32),
    )
    for left in range(tl.program_id(1) * BN, N, SPLIT * BN):
        acc = tl.zeros((BM, BN), tl.float32)
        for k in range(0, K, BK):
            weights = tl.load(
                w + (left + tl.arange(0, BN))[None, :] * K + (k + tl.arange(0, BK))[:, None]
            )
            acc = tl.dot(load_block(x, M, K, K, tl.program_id(0) * BM, k, BM, BK), weights, acc)
        higher = tl.maximum(top, tl.max(acc, 1))
        top, total = higher, total * tl.exp(top - higher) + tl.sum(tl.exp(acc - higher[:, None]), 1)
    tl.store(out + rows * 8 + tl.program_id(1), top + tl.log(total), rows < M)


@suite(
    lambda M, N, K: dict(a=bf16(M, K), b=bf16(N, K), c=bf16(M, N)),
    GEMMS[3:],
    flat_tiles,
    lambda BM, BN, num_warps, maxnreg: 16 <= BM * BN // (32 * num_warps) <= maxnreg * 3 // 4,
    BM=[64, 128, 256],
    BN=[64, 128],
    BK=[32, 64],
    GROUP=[1, 4, 16],
    maxnreg=[64, 96, 128, 255],
    num_warps=[4, 8],
    num_stages=[3, 4],
)
@triton.jit
def capped_matmul(
    a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, GROUP: tl.constexpr
):
    top, left = grouped(tl.program_id(0), M, N, BM, BN, GROUP)
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(0, K, BK):
        acc += tl.dot(
            load_block(a, M, K, K, top, k, BM, BK), load_block(b, N, K, K, left, k, BN, BK).T
        )
    store_block(c, M, N, N, top, left, acc.to(tl.bfloat16))


@suite(
    lambda B, SIDE, C, F, STRIDE: dict(
        x=bf16(B, C, SIDE, SIDE),
        w=bf16(F, 3, 3, C),
        y=bf16(B, F, SIDE, SIDE),
        OUT=SIDE // STRIDE,
        M=B * (SIDE // STRIDE) ** 2,
        N=F,
    ),
    [
        (32, 56, 64, 64, 1),
        (16, 28, 128, 256, 1),
        (8, 64, 128, 128, 2),
        (64, 14, 256, 256, 1),
        (2, 128, 64, 128, 2),
        (4, 32, 512, 512, 1),
    ],
    tiles,
    lambda BM, BN, num_warps: fits_registers(BM, 2 * BN, num_warps),
    BM=[32, 64, 128],
    BN=[32, 64, 128],
    BK=[16, 32, 64],
    num_warps=[4, 8],
    num_stages=[2, 3],
)
@triton.jit
def planar_conv(
    x,
    w,
    y,
    M,
    SIDE,
    OUT,
    C,
    F,
    STRIDE: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
):
    pixels, filters, acc = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.program_id(1) * BN + tl.arange(0, BN),
        tl.zeros((BM, BN), tl.float32),
    )
    image, row, col = pixels // (OUT * OUT), pixels // OUT % OUT, pixels % OUT
    for tap in range(9):
        r, s = row * STRIDE + tap // 3 - 1, col * STRIDE + tap % 3 - 1
        inside = (pixels < M) & (r >= 0) & (r < SIDE) & (s >= 0) & (s < SIDE)
        for first in range(0, C, BK):
            channels = first + tl.arange(0, BK)
            patch = tl.load(
                x
                + ((image[:, None] * C + channels[None, :]) * SIDE + r[:, None]) * SIDE
                + s[:, None],
                inside[:, None],
                0.0,
            )
            acc += tl.dot(
                patch,
                tl.load(
                    w + (filters[None, :] * 9 + tap) * C + channels[:, None],
                    filters[None, :] < F,
                    0.0,
                ),
            )
    own = (image[:, None] * F + filters[None, :]) * OUT * OUT + (row * OUT + col)[:, None]
    tl.store(y + own, acc, (pixels[:, None] < M) & (filters[None, :] < F))
