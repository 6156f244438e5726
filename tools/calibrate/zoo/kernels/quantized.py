"""Products of quantised operands, and the kernels that quantise."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl
from triton import cdiv
from triton.language.extra import libdevice

from ..suite import array, bf16, f32, suite
from .common import (
    ALL_WARPS,
    GEMM_SPACE,
    GEMMS,
    ROWS,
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
    lambda M, N, K: dict(
        a=array("i8", M, K), b=array("i8", N, K), a_scales=f32(M), b_scales=f32(N), c=bf16(M, N)
    ),
    GEMMS,
    flat_tiles,
    fits_registers,
    **GEMM_SPACE | dict(BK=[64, 128, 256]),
)
@triton.jit
def int8_matmul(
    a, b, a_scales, b_scales, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    rows, cols, acc = (
        (top + tl.arange(0, BM)) % M,
        left + tl.arange(0, BN),
        tl.zeros((BM, BN), tl.int32),
    )
    for k in range(0, K, BK):
        at = k + tl.arange(0, BK)
        x = tl.load(a + rows[:, None] * K + at[None, :], at[None, :] < K, 0)
        acc += tl.dot(x, tl.load(b + cols[None, :] * K + at[:, None], at[:, None] < K, 0))
    scaled = acc * tl.load(a_scales + rows)[:, None] * tl.load(b_scales + cols)[None, :]
    store_block(c, M, N, N, top, left, scaled.to(tl.bfloat16))


@suite(
    lambda M, N, K, KIND: dict(a=bf16(M, K), b=array(KIND, N, K), scales=bf16(N), c=bf16(M, N)),
    [(*s, k) for s, k in zip(SKINNY, ["i8", "fp8e4nv"] * 4, strict=True)],
    flat_tiles,
    fits_registers,
    **SMALL_GEMM_SPACE | dict(BK=[64, 128, 256]),
)
@triton.jit
def byte_weight_matmul(
    a, b, scales, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    cols, acc = (left + tl.arange(0, BN), tl.zeros((BM, BN), tl.float32))
    for k in range(0, K, BK):
        weights = tl.load(b + cols[None, :] * K + (k + tl.arange(0, BK))[:, None]).to(tl.bfloat16)
        acc = tl.dot(load_block(a, M, K, K, top, k, BM, BK), weights, acc)
    store_block(c, M, N, N, top, left, (acc * tl.load(scales + cols)[None, :]).to(tl.bfloat16))


@suite(
    lambda M, N, K: dict(
        a=array("fp16", M, K),
        packed=array("i32", K, N // 8),
        points=array("i32", K // 128, N // 8),
        scales=array("fp16", K // 128, N),
        c=array("fp16", M, N),
    ),
    SKINNY[:7],
    lambda M, N, BM, BN, SPLIT: (*tiles(M, N, BM, BN), SPLIT),
    lambda BM, BN, BK, num_warps: fits_registers(BM, BN, num_warps) and 2048 * num_warps >= BN * BK,
    **SMALL_GEMM_SPACE | dict(SPLIT=[1, 4]),
)
@triton.jit
def zero_point_matmul(
    a,
    packed,
    points,
    scales,
    c,
    M,
    N,
    K,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    SPLIT: tl.constexpr,
):
    """Eight weights along N in each word."""
    rows, cols, words, acc = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.program_id(1) * BN + tl.arange(0, BN),
        tl.program_id(1) * (BN // 8) + tl.arange(0, BN // 8),
        tl.zeros((BM, BN), tl.float32),
    )
    shifts = (cols % 8 * 4)[None, :]
    for k in range(tl.program_id(2) * BK, K, SPLIT * BK):
        at = k + tl.arange(0, BK)
        raw = tl.load(packed + at[:, None] * (N // 8) + words[None, :])
        for _ in tl.static_range(3):
            raw = tl.interleave(raw, raw)
        zero = tl.load(points + k // 128 * (N // 8) + cols // 8)[None, :] >> shifts & 15
        weights = ((raw >> shifts & 15) - zero).to(tl.float16) * tl.load(
            scales + k // 128 * N + cols
        )[None, :]
        acc = tl.dot(
            tl.load(a + rows[:, None] * K + at[None, :], rows[:, None] < M, 0.0), weights, acc
        )
    tl.atomic_add(
        c + rows[:, None] * N + cols[None, :], acc.to(tl.float16), rows[:, None] < M, sem="relaxed"
    )


@suite(
    lambda M, N, K: dict(
        a=bf16(M, K), packed=array("u8", N, K // 2), scales=bf16(N, K // 128), c=bf16(M, N)
    ),
    SKINNY,
    lambda M, N, BM, BN: (cdiv(N, BN), cdiv(M, BM)),
    fits_registers,
    **SMALL_GEMM_SPACE | dict(BK=[64, 128]),
)
@triton.jit
def nibble_matmul(
    a, packed, scales, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    """The weights are the left operand, with the two halves of a step in one byte."""
    cols, acc = (tl.program_id(0) * BN + tl.arange(0, BN), tl.zeros((BN, BM), tl.float32))
    for k in range(0, K, BK):
        raw = tl.load(packed + cols[:, None] * (K // 2) + (k // 2 + tl.arange(0, BK // 2))[None, :])
        scale = tl.load(scales + cols * (K // 128) + k // 128)[:, None]
        acc = tl.dot(
            (raw & 15).to(tl.bfloat16) * scale,
            load_block(a, M, K, K, tl.program_id(1) * BM, k, BM, BK // 2).T,
            acc,
        )
        acc = tl.dot(
            (raw >> 4).to(tl.bfloat16) * scale,
            load_block(a, M, K, K, tl.program_id(1) * BM, k + BK // 2, BM, BK // 2).T,
            acc,
        )
    store_block(c, M, N, N, tl.program_id(1) * BM, tl.program_id(0) * BN, acc.T.to(tl.bfloat16))


@suite(
    lambda M, N, K: dict(
        a=array("fp8e4nv", M, K),
        b=array("fp8e4nv", N, K),
        a_scales=f32(K // 128, M),
        b_scales=f32(K // 128, N),
        c=bf16(M, N),
    ),
    GEMMS,
    flat_tiles,
    fits_registers,
    **GEMM_SPACE | dict(BK=[64, 128]),
)
@triton.jit
def group_scaled_matmul(
    a, b, a_scales, b_scales, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    rows, cols, acc = (
        top + tl.arange(0, BM),
        left + tl.arange(0, BN),
        tl.zeros((BM, BN), tl.float32),
    )
    for k in range(0, K, BK):
        product = tl.dot(
            load_block(a, M, K, K, top, k, BM, BK), load_block(b, N, K, K, left, k, BN, BK).T
        )
        scale = tl.load(a_scales + k // 128 * M + rows, rows < M, 0.0)[:, None]
        acc += product * (scale * tl.load(b_scales + k // 128 * N + cols)[None, :])
    store_block(c, M, N, N, top, left, acc.to(tl.bfloat16))


@suite(
    lambda M, N, K: dict(a=bf16(M, K), b=array("fp8e4nv", N, K), c=bf16(M, N), scale=0.5),
    GEMMS,
    flat_tiles,
    fits_registers,
    **SMALL_GEMM_SPACE | dict(BN=[64, 128, 256], BK=[64, 128], num_warps=[4, 8]),
)
@triton.jit
def quantizing_matmul(
    a, b, c, M, N, K, scale, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(0, K, BK):
        x = tl.clamp(load_block(a, M, K, K, top, k, BM, BK) * scale, -448, 448).to(tl.float8e4nv)
        acc = tl.dot(x, load_block(b, N, K, K, left, k, BN, BK).T, acc)
    store_block(c, M, N, N, top, left, (acc / scale).to(tl.bfloat16))


@suite(
    lambda N, K: dict(
        x=bf16(K), packed=array("i32", K // 8, N), scales=bf16(K // 128, N), y=f32(N)
    ),
    [(4096, 4096), (14336, 4096), (4096, 14336), (1024, 8192), (28672, 8192), (2048, 2048)],
    lambda N, BN, SPLIT: (N // BN, SPLIT),
    lambda BN, BK, num_warps: 8 <= BN * BK // (32 * num_warps) <= 128,
    BN=[16, 32, 64, 128, 256],
    BK=[32, 64, 128],
    SPLIT=[1, 4, 16],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def int4_vector_product(
    x, packed, scales, y, N, K, BN: tl.constexpr, BK: tl.constexpr, SPLIT: tl.constexpr
):
    cols, acc = tl.program_id(0) * BN + tl.arange(0, BN), tl.zeros((BN,), tl.float32)
    for k in range(tl.program_id(1) * BK, K, SPLIT * BK):
        at = k + tl.arange(0, BK)
        weights = (
            tl.load(packed + at[:, None] // 8 * N + cols[None, :]) >> (at % 8 * 4)[:, None] & 15
        ).to(tl.float32)
        acc += tl.sum((weights - 8) * tl.load(x + at)[:, None], 0) * tl.load(
            scales + k // 128 * N + cols
        )
    tl.atomic_add(y + cols, acc, sem="relaxed")


@suite(
    lambda M, N: dict(x=bf16(M, N), y=array("i8", M, N), scales=f32(M)),
    ROWS,
    lambda M: (M,),
    lambda BLOCK, num_warps: 1 <= BLOCK // (32 * num_warps) <= 64,
    BLOCK=[128, 256, 512, 1024, 2048, 4096, 8192],
    num_warps=ALL_WARPS,
)
@triton.jit
def quantize_rows(x, y, scales, N, BLOCK: tl.constexpr):
    row, largest = tl.program_id(0) * N, tl.zeros((BLOCK,), tl.float32)
    for first in range(0, N, BLOCK):
        at = first + tl.arange(0, BLOCK)
        largest = tl.maximum(largest, tl.abs(tl.load(x + row + at, at < N, 0.0)))
    scale = tl.max(largest) / 127
    tl.store(scales + tl.program_id(0), scale)
    for first in range(0, N, BLOCK):
        at = first + tl.arange(0, BLOCK)
        tl.store(
            y + row + at, libdevice.rint(tl.load(x + row + at, at < N) / scale).to(tl.int8), at < N
        )


@suite(
    lambda M, N: dict(
        packed=array("u8", M, N // 2), table=f32(16), scales=f32(M, N // 64), y=bf16(M, N)
    ),
    [(1024, 1024), (4096, 4096), (14336, 4096), (512, 8192), (8192, 8192)],
    tiles,
    lambda BM, BN, num_warps: 2 <= BM * BN // (32 * num_warps) <= 128,
    BM=[1, 4, 16, 64],
    BN=[64, 128, 256, 1024],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def dequantize_by_table(packed, table, scales, y, M, N, BM: tl.constexpr, BN: tl.constexpr):
    rows, pairs = (
        (tl.program_id(0) * BM + tl.arange(0, BM))[:, None],
        (tl.program_id(1) * (BN // 2) + tl.arange(0, BN // 2))[None, :],
    )
    raw, scale = (
        tl.load(packed + rows * (N // 2) + pairs),
        tl.load(scales + rows * (N // 64) + pairs // 32),
    )
    values = tl.interleave(tl.load(table + (raw >> 4)) * scale, tl.load(table + (raw & 15)) * scale)
    tl.store(y + rows * N + (tl.program_id(1) * BN + tl.arange(0, BN))[None, :], values)


@suite(
    lambda M, N: dict(
        x=bf16(M, N), y=array("fp8e4nv", M, N), turned=array("fp8e4nv", N, M), largest=f32(1)
    ),
    [(512, 1024), (4096, 4096), (16384, 1024), (2048, 14336), (8192, 8192)],
    tiles,
    lambda BM, BN, num_warps: 4 <= BM * BN // (32 * num_warps) <= 128,
    BM=[16, 32, 64, 128],
    BN=[16, 32, 64, 128, 256],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def cast_and_transpose(x, y, turned, largest, M, N, BM: tl.constexpr, BN: tl.constexpr):
    rows, cols = tl.program_id(0) * BM + tl.arange(0, BM), tl.program_id(1) * BN + tl.arange(0, BN)
    value = tl.load(x + rows[:, None] * N + cols[None, :]).to(tl.float32)
    tl.atomic_max(largest, tl.max(tl.abs(value)), sem="relaxed")
    narrow = (value * 16).to(tl.float8e4nv)
    tl.store(y + rows[:, None] * N + cols[None, :], narrow)
    tl.store(turned + cols[:, None] * M + rows[None, :], narrow.T)
