"""Norms, losses and other reductions."""

# mypy: disable-error-code="misc, no-untyped-def"
import numpy as np
import triton
import triton.language as tl
from triton import cdiv, next_power_of_2
from triton.language.extra import libdevice

from ..suite import Record, array, bf16, draw, f32, known, suite
from .common import ALL_WARPS, ROWS, load_block


def rows(M: int, N: int) -> Record:
    arrays = {name: bf16(M, N) for name in ("x", "y", "other")}
    return arrays | dict(
        w=bf16(N), b=bf16(N), stats=f32(M), sums=f32(1056, N), WIDTH=next_power_of_2(N)
    )


def fits_row(BM: int, WIDTH: int, num_warps: int) -> bool:
    return 1 <= BM * WIDTH // (32 * num_warps) <= 128


def fits_block(BLOCK: int, num_warps: int) -> bool:
    return 1 <= BLOCK // (32 * num_warps) <= 128


def row_blocks(M: int, BM: int) -> tuple[int, ...]:
    return (cdiv(M, BM),)


VOCABULARIES = [
    (16, 128256),
    (256, 32000),
    (1024, 50304),
    (2048, 32768),
    (512, 151936),
    (8192, 4096),
    (1000, 50257),
]
LOOP_SPACE = dict(
    BLOCK=[256, 512, 1024, 2048, 4096, 8192, 16384, 32768], num_warps=[2, 4, 8, 16, 32]
)


@suite(rows, ROWS, row_blocks, fits_row, BM=[1, 2, 8, 32], num_warps=ALL_WARPS)
@triton.jit
def layer_norm(x, w, b, y, stats, M, N, WIDTH: tl.constexpr, BM: tl.constexpr):
    lines, cols = tl.program_id(0) * BM + tl.arange(0, BM), tl.arange(0, WIDTH)[None, :]
    at, inside = lines[:, None].to(tl.int64) * N + cols, (lines[:, None] < M) & (cols < N)
    values = tl.load(x + at, inside, 0.0).to(tl.float32)
    values = tl.where(cols < N, values - tl.sum(values, 1)[:, None] / N, 0)
    inverse = tl.rsqrt(tl.sum(values * values, 1) / N + 1e-5)
    tl.store(stats + lines, inverse, lines < M)
    tl.store(
        y + at,
        values * inverse[:, None] * tl.load(w + cols, cols < N) + tl.load(b + cols, cols < N),
        inside,
    )


@suite(
    rows,
    ROWS,
    lambda M: (M,),
    lambda WIDTH, num_warps: 8192 * num_warps >= WIDTH,
    num_warps=ALL_WARPS,
)
@triton.jit
def gated_rms_norm(x, other, w, y, stats, N, WIDTH: tl.constexpr):
    at, inside = tl.program_id(0).to(tl.int64) * N + tl.arange(0, WIDTH), tl.arange(0, WIDTH) < N
    values = tl.load(x + at, inside, 0.0).to(tl.float32)
    inverse = 1 / tl.sqrt(tl.sum(values * values) / N + 1e-6)
    tl.store(stats + tl.program_id(0), inverse)
    gate = tl.load(other + at, inside, 0.0).to(tl.float32)
    tl.store(
        y + at,
        values * inverse * tl.load(w + tl.arange(0, WIDTH), inside) * gate * tl.sigmoid(gate),
        inside,
    )


@suite(
    rows,
    ROWS[1:],
    lambda PROGRAMS: (PROGRAMS,),
    fits_row,
    BM=[1, 4, 16],
    PROGRAMS=[132, 264, 1056],
    num_warps=[2, 4, 8, 16, 32],
)
@triton.jit
def rms_norm_backward(
    x, other, w, stats, y, sums, M, N, WIDTH: tl.constexpr, BM: tl.constexpr, PROGRAMS: tl.constexpr
):
    cols, total = (tl.arange(0, WIDTH)[None, :], tl.zeros((BM, WIDTH), tl.float32))
    gain = tl.load(w + cols, cols < N, 0.0)
    for first in range(tl.program_id(0) * BM, M, PROGRAMS * BM):
        lines = (first + tl.arange(0, BM))[:, None]
        at, inside = lines * N + cols, (lines < M) & (cols < N)
        inverse, grad = (
            tl.load(stats + lines, lines < M, 0.0),
            tl.load(other + at, inside, 0.0).to(tl.float32),
        )
        normal = tl.load(x + at, inside, 0.0) * inverse
        total += grad * normal
        tl.store(
            y + at,
            inverse * (grad * gain - normal * tl.sum(grad * gain * normal, 1)[:, None] / N),
            inside,
        )
    tl.store(
        sums + tl.program_id(0) * N + tl.arange(0, WIDTH), tl.sum(total, 0), tl.arange(0, WIDTH) < N
    )


@suite(
    rows,
    ROWS,
    lambda M, PER_UNIT: (min(M, 132 * PER_UNIT),),
    lambda WIDTH, num_warps: fits_row(1, WIDTH, num_warps),
    PER_UNIT=[1, 4, 16],
    STAGES=[1, 2, 4],
    num_warps=[1, 2, 4, 8, 16],
)
@triton.jit
def persistent_softmax(
    x, y, M, N, WIDTH: tl.constexpr, PER_UNIT: tl.constexpr, STAGES: tl.constexpr
):
    for row in tl.range(tl.program_id(0), M, tl.num_programs(0), num_stages=STAGES):
        values = tl.load(x + row * N + tl.arange(0, WIDTH), tl.arange(0, WIDTH) < N, -1e30).to(
            tl.float32
        )
        powers = tl.exp(values - tl.max(values))
        tl.store(
            y + row * N + tl.arange(0, WIDTH), powers / tl.sum(powers), tl.arange(0, WIDTH) < N
        )


@suite(rows, VOCABULARIES, lambda M: (M,), fits_block, **LOOP_SPACE)
@triton.jit
def softmax_backward(x, other, y, N, BLOCK: tl.constexpr):
    row, total = tl.program_id(0).to(tl.int64) * N, 0.0
    for first in range(0, N, BLOCK):
        at = first + tl.arange(0, BLOCK)
        total += tl.sum(
            tl.load(x + row + at, at < N, 0.0).to(tl.float32)
            * tl.load(other + row + at, at < N, 0.0)
        )
    for first in range(0, N, BLOCK):
        at = first + tl.arange(0, BLOCK)
        tl.store(
            y + row + at,
            tl.load(x + row + at, at < N) * (tl.load(other + row + at, at < N) - total),
            at < N,
        )


@suite(rows, VOCABULARIES, lambda M: (M,), fits_block, **LOOP_SPACE)
@triton.jit
def mixture_divergence(x, other, y, stats, N, BLOCK: tl.constexpr):
    row, total = tl.program_id(0).to(tl.int64) * N, 0.0
    for first in range(0, N, BLOCK):
        at = first + tl.arange(0, BLOCK)
        lhs, rhs = (
            tl.load(x + row + at, at < N, 0.0).to(tl.float32),
            tl.load(other + row + at, at < N, 0.0).to(tl.float32),
        )
        middle = tl.log(0.5 * tl.exp(lhs) + 0.5 * tl.exp(rhs))
        total += tl.sum(tl.exp(lhs) * (lhs - middle) + tl.exp(rhs) * (rhs - middle))
        tl.store(y + row + at, tl.exp(lhs) * (lhs - middle), at < N)
    tl.store(stats + tl.program_id(0), total)


@suite(
    lambda M, N: rows(M, N)
    | dict(
        labels=known(np.where(draw(M).random(M) < 0.25, -100, draw(N).integers(0, N, M)), "i64")
    ),
    VOCABULARIES,
    lambda M: (M,),
    fits_block,
    **LOOP_SPACE,
)
@triton.jit
def capped_log_likelihood(x, labels, stats, N, BLOCK: tl.constexpr):
    label, row = tl.load(labels + tl.program_id(0)), tl.program_id(0).to(tl.int64) * N
    if label == -100:
        tl.store(stats + tl.program_id(0), 0.0)
    else:
        total = tl.zeros((BLOCK,), tl.float32)
        for first in range(0, N, BLOCK):
            at = first + tl.arange(0, BLOCK)
            total += tl.exp(
                30 * libdevice.tanh(tl.load(x + row + at, at < N, -1e4).to(tl.float32) / 30) - 30
            )
        tl.store(stats + tl.program_id(0), tl.log(tl.sum(total)) - tl.load(x + row + label))


@suite(
    lambda M, N: rows(M, N) | dict(picks=array("i32", M), seed=7),
    VOCABULARIES[:6],
    lambda M: (M,),
    lambda BLOCK, num_warps: 1 <= BLOCK // (32 * num_warps) <= 16,
    **LOOP_SPACE,
)
@triton.jit
def gumbel_sample(x, picks, seed, N, BLOCK: tl.constexpr):
    best, pick = -1e30, 0
    for first in range(0, N, BLOCK):
        at = first + tl.arange(0, BLOCK)
        noisy = tl.load(x + tl.program_id(0) * N + at, at < N, -1e4) - tl.log(
            -tl.log(tl.rand(seed, tl.program_id(0) * N + at))
        )
        top, place = tl.max(noisy, 0, return_indices=True)
        best, pick = tl.maximum(best, top), tl.where(top > best, first + place, pick)
    tl.store(picks + tl.program_id(0), pick)


@suite(
    lambda M, E, TOP: dict(x=f32(M, E), gates=f32(M, TOP), picks=array("i32", M, TOP)),
    [(64, 256, 8), (4096, 256, 8), (32768, 64, 4), (16384, 8, 2), (65536, 256, 8), (1024, 64, 4)],
    row_blocks,
    lambda BM, E, num_warps: 2048 * num_warps >= BM * E,
    BM=[1, 4, 16, 64, 128],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def top_experts(x, gates, picks, M, E: tl.constexpr, TOP: tl.constexpr, BM: tl.constexpr):
    lines = tl.program_id(0) * BM + tl.arange(0, BM)
    scores = tl.sigmoid(
        tl.load(x + lines[:, None] * E + tl.arange(0, E)[None, :], lines[:, None] < M, 0.0)
    )
    for rank in range(TOP):
        top, place = tl.max(scores, 1, return_indices=True)
        tl.store(gates + lines * TOP + rank, top, lines < M)
        tl.store(picks + lines * TOP + rank, place, lines < M)
        scores = tl.where(tl.arange(0, E)[None, :] == place[:, None], -1.0, scores)


@suite(
    lambda M, N: dict(x=bf16(M, N), sums=f32(2, N)),
    [(512, 1024), (4096, 4096), (65536, 256), (200000, 64), (16384, 768), (2048, 16384)],
    lambda N, BN, SPLIT: (cdiv(N, BN), SPLIT),
    lambda BM, BN, num_warps: 2 <= BM * BN // (32 * num_warps) <= 64,
    BM=[8, 32, 128],
    BN=[16, 32, 64, 128],
    SPLIT=[1, 8, 64, 256],
    num_warps=[2, 4, 8],
)
@triton.jit
def column_moments(x, sums, M, N, BM: tl.constexpr, BN: tl.constexpr, SPLIT: tl.constexpr):
    cols, first, second = (
        tl.program_id(0) * BN + tl.arange(0, BN),
        tl.zeros((BM, BN), tl.float32),
        tl.zeros((BM, BN), tl.float32),
    )
    for top in range(tl.program_id(1) * BM, M, SPLIT * BM):
        values = load_block(x, M, N, N, top, tl.program_id(0) * BN, BM, BN).to(tl.float32)
        first, second = first + values, second + values * values
    tl.atomic_add(sums + cols, tl.sum(first, 0), cols < N)
    tl.atomic_add(sums + N + cols, tl.sum(second, 0), cols < N)


@suite(
    lambda G, C, S: dict(x=bf16(G, C, S), w=bf16(C), y=bf16(G, C, S)),
    [
        (64, 10, 4096),
        (256, 16, 1024),
        (32, 4, 65536),
        (2048, 8, 256),
        (512, 40, 64),
        (1024, 2, 3136),
    ],
    lambda G: (G,),
    lambda BLOCK, num_warps: 1 <= BLOCK // (32 * num_warps) <= 64,
    BLOCK=[64, 256, 1024, 2048, 4096, 8192],
    num_warps=ALL_WARPS,
)
@triton.jit(do_not_specialize=["C"])
def group_norm(x, w, y, C, S, BLOCK: tl.constexpr):
    base, first, second = tl.program_id(0) * C * S, 0.0, 0.0
    for start in range(0, C * S, BLOCK):
        values = tl.load(
            x + base + start + tl.arange(0, BLOCK), start + tl.arange(0, BLOCK) < C * S, 0.0
        ).to(tl.float32)
        first, second = first + tl.sum(values), second + tl.sum(values * values)
    mean = first / (C * S)
    inverse = tl.rsqrt(second / (C * S) - mean * mean + 1e-5)
    for channel in range(C):
        gain = tl.load(w + channel) * inverse
        for start in range(0, S, BLOCK):
            at, inside = (
                base + channel * S + start + tl.arange(0, BLOCK),
                start + tl.arange(0, BLOCK) < S,
            )
            tl.store(y + at, (tl.load(x + at, inside) - mean) * gain, inside)


@suite(
    lambda N: dict(x=f32(N), total=f32(1)),
    [(1 << 16,), (1 << 20,), (5_000_000,), (1 << 24,), (1 << 26,)],
    lambda N, BLOCK, STEPS: (cdiv(N, BLOCK * STEPS),),
    fits_block,
    BLOCK=[128, 512, 2048, 8192],
    STEPS=[1, 4, 32],
    num_warps=[1, 2, 4, 8, 16],
)
@triton.jit
def squared_norm(x, total, N, BLOCK: tl.constexpr, STEPS: tl.constexpr):
    acc = tl.zeros((BLOCK,), tl.float32)
    for step in range(STEPS):
        at = (tl.program_id(0) * STEPS + step) * BLOCK + tl.arange(0, BLOCK)
        values = tl.load(x + at, at < N, 0.0)
        acc += values * values
    tl.atomic_add(total, tl.sum(acc))
