"""Kernels whose work and addresses come from loaded integers."""

# mypy: disable-error-code="misc, no-untyped-def"
import numpy as np
import triton
import triton.language as tl
from triton import cdiv

from ..suite import Record, array, bf16, draw, f32, known, lengths, starts, suite
from .common import GEMM_SPACE, fits_registers, flat_tiles, grouped, load_block, store_block, tiles


def route(T: int, E: int, N: int, K: int, BM: int) -> Record:
    """Two experts for each token, in blocks of BM slots that each have one expert."""
    counts = lengths(E, 2 * T // E)
    owners = np.repeat(np.arange(E), -(-counts // BM))
    order = np.split(draw(T).permutation(2 * T)[: counts.sum()], np.cumsum(counts)[:-1])
    slots = np.concatenate(
        [np.pad(each, (0, -len(each) % BM), constant_values=2 * T) for each in order]
    )
    padding = cdiv(2 * T, BM) + E - len(owners)
    return dict(
        x=bf16(T, K),
        w=bf16(E, N, K),
        y=bf16(2 * T, N),
        gates=f32(2 * T),
        slots=known(np.pad(slots, (0, padding * BM))),
        owners=known(np.pad(owners, (0, padding))),
        used=known([len(slots)]),
        M=(len(owners) + padding) * BM,
    )


@suite(
    route,
    [
        (16, 8, 4096, 2048, 16),
        (64, 32, 1024, 2048, 16),
        (256, 8, 3584, 2048, 64),
        (512, 64, 768, 2048, 16),
        (1024, 16, 2048, 1024, 64),
        (4096, 8, 2048, 2048, 128),
        (2048, 64, 1408, 1024, 64),
        (2048, 8, 1024, 4096, 128),
    ],
    flat_tiles,
    fits_registers,
    BN=[32, 64, 128, 256],
    BK=[32, 64, 128, 256],
    GROUP=[1, 16],
    num_warps=[4, 8],
    num_stages=[2, 3, 4],
)
@triton.jit
def sorted_experts(
    x,
    w,
    y,
    gates,
    slots,
    owners,
    used,
    T,
    M,
    N,
    K,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    GROUP: tl.constexpr,
):
    top, left = grouped(tl.program_id(0), M, N, BM, BN, GROUP)
    if top >= tl.load(used):
        return
    tokens, cols = (
        tl.load(slots + top + tl.arange(0, BM)).to(tl.int64),
        (left + tl.arange(0, BN)) % N,
    )
    live, acc = (tokens < 2 * T, tl.zeros((BM, BN), tl.float32))
    x += (tokens // 2)[:, None] * K + tl.arange(0, BK)[None, :]
    w += (
        tl.load(owners + top // BM).to(tl.int64) * N * K
        + cols[None, :] * K
        + tl.arange(0, BK)[:, None]
    )
    for _ in range(tl.cdiv(K, BK)):
        acc += tl.dot(tl.load(x, live[:, None], 0.0), tl.load(w))
        x += BK
        w += BK
    acc *= tl.load(gates + tokens, live, 0.0)[:, None]
    tl.store(
        y + tokens[:, None] * N + (left + tl.arange(0, BN))[None, :],
        acc,
        live[:, None] & (left + tl.arange(0, BN) < N)[None, :],
    )


@suite(
    lambda E, MEAN, N, K: dict(
        x=bf16(E * MEAN + E, K),
        w=bf16(E, K, N),
        y=bf16(E * MEAN + E, N),
        bounds=known(starts(lengths(E, MEAN))),
    ),
    [
        (8, 512, 2048, 2048),
        (8, 32, 4096, 4096),
        (64, 64, 1024, 2048),
        (16, 1024, 1024, 1024),
        (32, 256, 512, 4096),
        (4, 2000, 3072, 1024),
    ],
    lambda PER_UNIT: (132 * PER_UNIT,),
    fits_registers,
    BM=[32, 64, 128],
    BN=[64, 128, 256],
    BK=[32, 64, 128],
    PER_UNIT=[1, 2],
    num_warps=[4, 8],
    num_stages=[2, 3, 4],
)
@triton.jit
def persistent_grouped_matmul(
    x,
    w,
    y,
    bounds,
    E,
    N,
    K,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
    PER_UNIT: tl.constexpr,
):
    tile, done = tl.program_id(0), 0
    for expert in range(E):
        first = tl.load(bounds + expert)
        height = tl.load(bounds + expert + 1) - first
        count = tl.cdiv(height, BM) * (N // BN)
        while tile < done + count:
            top, left, acc = (
                (tile - done) // (N // BN) * BM,
                (tile - done) % (N // BN) * BN,
                tl.zeros((BM, BN), tl.float32),
            )
            for k in range(0, K, BK):
                weights = tl.load(
                    w
                    + (expert * K + k + tl.arange(0, BK))[:, None] * N
                    + (left + tl.arange(0, BN))[None, :]
                )
                acc = tl.dot(load_block(x + first * K, height, K, K, top, k, BM, BK), weights, acc)
            store_block(y + first * N, height, N, N, top, left, acc.to(tl.bfloat16))
            tile += tl.num_programs(0)
        done += count


@suite(
    lambda E, MEAN, M, N: dict(
        x=bf16(E * MEAN + E, M),
        dy=bf16(E * MEAN + E, N),
        dw=bf16(E, M, N),
        bounds=known(starts(lengths(E, MEAN, 0.9))),
    ),
    [
        (8, 1024, 2048, 1024),
        (64, 128, 1024, 768),
        (16, 64, 2048, 2048),
        (4, 4096, 512, 512),
        (32, 512, 512, 2048),
        (8, 2048, 256, 1024),
    ],
    lambda E, M, N, BM, BN: (*tiles(M, N, BM, BN), E),
    fits_registers,
    **GEMM_SPACE | dict(BM=[32, 64, 128, 256]),
)
@triton.jit
def expert_gradient(x, dy, dw, bounds, M, N, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    rows, cols, end, acc = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.program_id(1) * BN + tl.arange(0, BN),
        tl.load(bounds + tl.program_id(2) + 1),
        tl.zeros((BM, BN), tl.float32),
    )
    for first in range(tl.load(bounds + tl.program_id(2)), end, BK):
        at = first + tl.arange(0, BK)
        inputs = tl.load(x + at[None, :] * M + rows[:, None], at[None, :] < end, 0.0)
        acc += tl.dot(inputs, tl.load(dy + at[:, None] * N + cols[None, :], at[:, None] < end, 0.0))
    tl.store(dw + (tl.program_id(2) * M + rows[:, None]) * N + cols[None, :], acc)


def sparse_blocks(M: int, N: int, K: int, PER_ROW: int) -> Record:
    counts = np.minimum(lengths(M // 64, PER_ROW), K // 64)
    columns = np.concatenate(
        [np.sort(draw(i).permutation(K // 64)[:n]) for i, n in enumerate(counts)]
    )
    return dict(
        a=bf16(len(columns), 64, 64),
        b=bf16(K, N),
        c=bf16(M, N),
        bounds=known(starts(counts)),
        columns=known(columns),
    )


@suite(
    sparse_blocks,
    [
        (4096, 4096, 4096, 8),
        (8192, 512, 8192, 16),
        (2048, 8192, 2048, 4),
        (16384, 256, 4096, 12),
        (1024, 2048, 16384, 64),
        (4096, 1024, 4096, 32),
    ],
    tiles,
    fits_registers,
    BM=[32, 64],
    BN=[32, 64, 128, 256],
    num_warps=[2, 4, 8],
    num_stages=[1, 2, 3, 4, 5],
)
@triton.jit
def block_sparse_matmul(a, b, c, bounds, columns, N, BM: tl.constexpr, BN: tl.constexpr):
    rows, cols, line, acc = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.program_id(1) * BN + tl.arange(0, BN),
        tl.program_id(0) * BM // 64,
        tl.zeros((BM, BN), tl.float32),
    )
    for i in range(tl.load(bounds + line), tl.load(bounds + line + 1)):
        x = tl.load(a + i * 4096 + rows[:, None] % 64 * 64 + tl.arange(0, 64)[None, :])
        acc += tl.dot(
            x,
            tl.load(
                b + (tl.load(columns + i) * 64 + tl.arange(0, 64))[:, None] * N + cols[None, :]
            ),
        )
    tl.store(c + rows[:, None] * N + cols[None, :], acc)


@suite(
    lambda B, MEAN, K, R: dict(
        x=bf16(B * MEAN + B, K),
        adapters=bf16(8, R, K),
        y=f32(B * MEAN + B, R),
        bounds=known(starts(lengths(B, MEAN))),
        chosen=known(draw(B).integers(-1, 8, B)),
        LONGEST=int(lengths(B, MEAN).max()),
    ),
    [
        (8, 512, 4096, 16),
        (64, 4, 4096, 16),
        (32, 128, 8192, 64),
        (4, 2048, 2048, 64),
        (16, 64, 14336, 16),
        (128, 32, 4096, 64),
    ],
    lambda B, LONGEST, BM, SPLIT: (cdiv(LONGEST, BM), SPLIT, B),
    BM=[16, 32, 64, 128],
    BK=[32, 64, 128, 256],
    SPLIT=[1, 4, 8],
    num_warps=[2, 4, 8],
    num_stages=[2, 3, 4],
)
@triton.jit
def adapter_shrink(
    x,
    adapters,
    y,
    bounds,
    chosen,
    K,
    R: tl.constexpr,
    BM: tl.constexpr,
    BK: tl.constexpr,
    SPLIT: tl.constexpr,
):
    first, end, adapter = (
        tl.load(bounds + tl.program_id(2)) + tl.program_id(0) * BM,
        tl.load(bounds + tl.program_id(2) + 1),
        tl.load(chosen + tl.program_id(2)),
    )
    if first >= end or adapter == -1:
        return
    rows, acc = ((first + tl.arange(0, BM))[:, None], tl.zeros((BM, R), tl.float32))
    for k in range(tl.program_id(1) * BK, K, SPLIT * BK):
        weights = tl.load(
            adapters
            + (adapter * R + tl.arange(0, R))[None, :] * K
            + (k + tl.arange(0, BK))[:, None]
        )
        acc += tl.dot(
            tl.load(x + rows * K + (k + tl.arange(0, BK))[None, :], rows < end, 0.0), weights
        )
    tl.atomic_add(y + rows * R + tl.arange(0, R)[None, :], acc, rows < end)


@suite(
    lambda M, N, V: dict(
        table=bf16(V, N), ids=known(draw(M, V).integers(0, V, M), "i64"), y=bf16(M, N)
    ),
    [
        (128, 4096, 32000),
        (8192, 4096, 32000),
        (16384, 768, 50000),
        (4096, 128, 100000),
        (16384, 2048, 512),
        (2048, 8192, 2048),
    ],
    tiles,
    lambda BM, BN, num_warps: 1 <= BM * BN // (32 * num_warps) <= 128,
    BM=[1, 4, 16, 64, 128],
    BN=[32, 128, 512, 1024],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def embedding(table, ids, y, M, N, BM: tl.constexpr, BN: tl.constexpr):
    rows, cols = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        (tl.program_id(1) * BN + tl.arange(0, BN))[None, :],
    )
    inside = (rows[:, None] < M) & (cols < N)
    tl.store(
        y + rows[:, None] * N + cols,
        tl.load(table + tl.load(ids + rows, rows < M, 0)[:, None] * N + cols, inside),
        inside,
    )


@suite(
    lambda M, N, V: dict(dy=bf16(M, N), ids=known(draw(M, V).integers(0, V, M)), table=f32(V, N)),
    [
        (8192, 1024, 32000),
        (16384, 256, 64),
        (4096, 4096, 8192),
        (16384, 64, 4),
        (512, 2048, 50000),
        (16384, 512, 1024),
    ],
    tiles,
    lambda BM, BN, num_warps: 1 <= BM * BN // (32 * num_warps) <= 64,
    BM=[1, 4, 16, 64],
    BN=[32, 64, 256, 1024],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def scatter_add(dy, ids, table, M, N, BM: tl.constexpr, BN: tl.constexpr):
    rows, cols = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        (tl.program_id(1) * BN + tl.arange(0, BN))[None, :],
    )
    grad = tl.load(dy + rows[:, None] * N + cols, cols < N).to(tl.float32)
    tl.atomic_add(table + tl.load(ids + rows)[:, None] * N + cols, grad, cols < N, sem="relaxed")


@suite(
    lambda M, N, TOP: dict(
        x=bf16(M * TOP, N),
        places=known(draw(M).permutation(M * TOP)),
        gates=f32(M * TOP),
        y=bf16(M, N),
    ),
    [
        (16, 7168, 8),
        (256, 4096, 2),
        (2048, 2048, 8),
        (4096, 4096, 2),
        (1024, 7168, 8),
        (8192, 1024, 2),
    ],
    lambda M, N, BLOCK: (M, cdiv(N, BLOCK)),
    lambda BLOCK, num_warps: 1 <= BLOCK // (32 * num_warps) <= 64,
    BLOCK=[128, 256, 512, 1024, 2048, 4096],
    num_warps=[1, 2, 4, 8, 16],
    STAGES=[1, 3],
)
@triton.jit
def combine_experts(x, places, gates, y, N, TOP, BLOCK: tl.constexpr, STAGES: tl.constexpr):
    cols, acc = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK), tl.zeros((BLOCK,), tl.float32)
    for i in tl.range(tl.program_id(0) * TOP, (tl.program_id(0) + 1) * TOP, num_stages=STAGES):
        acc += tl.load(x + tl.load(places + i) * N + cols, cols < N) * tl.load(gates + i)
    tl.store(y + tl.program_id(0) * N + cols, acc, cols < N)


@suite(
    lambda M, N: dict(
        k=bf16(M, N),
        v=bf16(M, N),
        keys=array("fp8e4nv", 4 * M, N),
        values=array("fp8e4nv", 4 * M, N),
        slots=known(np.where(draw(M).random(M) < 0.1, -1, draw(M).permutation(4 * M)[:M]), "i64"),
    ),
    [(32, 1024), (512, 1024), (8192, 1024), (4096, 4096), (16384, 256), (2048, 576)],
    lambda M, N, BLOCK: (M, cdiv(N, BLOCK)),
    lambda BLOCK, num_warps: 32 * num_warps <= BLOCK,
    BLOCK=[64, 128, 256, 512, 1024, 2048],
    num_warps=[1, 2, 4, 8, 16],
)
@triton.jit
def append_to_cache(k, v, keys, values, slots, N, BLOCK: tl.constexpr):
    slot, cols = tl.load(slots + tl.program_id(0)), tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)
    if slot < 0:
        return
    tl.store(
        keys + slot * N + cols,
        tl.load(k + tl.program_id(0) * N + cols, cols < N).to(tl.float32) * 0.5,
        cols < N,
    )
    tl.store(
        values + slot * N + cols,
        tl.load(v + tl.program_id(0) * N + cols, cols < N).to(tl.float32) * 0.5,
        cols < N,
    )


@suite(
    lambda B, MEAN, N: dict(
        x=bf16(B * MEAN + B, N), bounds=known(starts(lengths(B, MEAN, 1.0))), y=f32(B, N)
    ),
    [
        (16, 2048, 1024),
        (256, 128, 768),
        (2048, 16, 256),
        (64, 512, 4096),
        (4, 8192, 2048),
        (8192, 6, 128),
    ],
    lambda B, N, BN: (B, cdiv(N, BN)),
    lambda BM, BN, num_warps: 1 <= BM * BN // (32 * num_warps) <= 64,
    BM=[1, 4, 16, 64, 128],
    BN=[32, 64, 128, 256],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def segment_mean(x, bounds, y, N, BM: tl.constexpr, BN: tl.constexpr):
    begin, end, cols, acc = (
        tl.load(bounds + tl.program_id(0)),
        tl.load(bounds + tl.program_id(0) + 1),
        tl.program_id(1) * BN + tl.arange(0, BN),
        tl.zeros((BN,), tl.float32),
    )
    for first in range(begin, end, BM):
        rows = (first + tl.arange(0, BM))[:, None]
        acc += tl.sum(
            tl.load(x + rows * N + cols[None, :], (rows < end) & (cols[None, :] < N), 0.0).to(
                tl.float32
            ),
            0,
        )
    tl.store(y + tl.program_id(0) * N + cols, acc / (end - begin), cols < N)
