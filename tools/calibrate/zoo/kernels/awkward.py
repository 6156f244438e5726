"""Code that the compiler serves badly: wide epilogues, interleaved operands, locks and ladders."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl
from triton import cdiv

from ..suite import Record, array, bf16, f32, known, suite
from .common import ALL_WARPS, GEMMS, fits_registers, flat_tiles, grouped

LARGE_TILES = dict(BM=[64, 128, 256], BN=[64, 128, 256], BK=[32, 64], num_warps=[4, 8])
EVEN_GEMMS = GEMMS[4:8]


def _holds_sums(BM: int, BN: int, num_warps: int) -> bool:
    return fits_registers(BM, BN, 2 * num_warps)


@suite(
    lambda M, N, K: dict(a=bf16(M, K), b=bf16(K, N), c=bf16(M, N), d=bf16(M, N), keep=0.5),
    EVEN_GEMMS,
    flat_tiles,
    _holds_sums,
    **LARGE_TILES,
)
@triton.jit
def blended_matmul(a, b, c, d, keep, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    """Its epilogue holds a second tile as large as the sums."""
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    rows, cols = top + tl.arange(0, BM)[:, None], left + tl.arange(0, BN)[None, :]
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(0, K, BK):
        depth = k + tl.arange(0, BK)
        lhs = tl.load(a + rows * K + depth[None, :], rows < M)
        acc = tl.dot(lhs, tl.load(b + depth[:, None] * N + cols, cols < N), acc)
    inside = (rows < M) & (cols < N)
    old = tl.load(c + rows * N + cols, inside)
    tl.store(d + rows * N + cols, (1 - keep) * acc + keep * old, inside)


def _packed(M: int, N: int, K: int) -> Record:
    halves = dict(a=array("fp16", M, K), steps=array("fp16", K // 64, N), c=array("fp16", M, N))
    return halves | dict(b=array("u8", K // 2, N))


@suite(_packed, EVEN_GEMMS, flat_tiles, _holds_sums, **LARGE_TILES)
@triton.jit
def interleaved_matmul(
    a, b, steps, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    """A byte holds two neighbours along the depth, which are joined into rows."""
    top, left = grouped(tl.program_id(0), M, N, BM, BN)
    rows, cols = top + tl.arange(0, BM)[:, None], left + tl.arange(0, BN)[None, :]
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(0, K, BK):
        pairs = tl.load(b + (k // 2 + tl.arange(0, BK // 2))[:, None] * N + cols)
        codes = tl.join((pairs & 15).to(tl.float16), (pairs >> 4).to(tl.float16))
        rhs = (codes.permute(0, 2, 1).reshape(BK, BN) - 8) * tl.load(steps + k // 64 * N + cols)
        acc = tl.dot(tl.load(a + rows * K + k + tl.arange(0, BK)[None, :]), rhs, acc)
    tl.store(c + rows * N + cols, acc)


@suite(
    lambda M, N, LOCKS: dict(x=bf16(M, N), sums=f32(LOCKS, N), locks=known([0] * LOCKS)),
    [(4096, 1024, 8), (8192, 2048, 64), (16384, 512, 32), (2048, 4096, 256)],
    lambda M, BM: (M // BM,),
    lambda N, BM, num_warps: 4096 * num_warps >= BM * N,
    BM=[1, 4, 16],
    num_warps=[2, 4, 8],
)
@triton.jit
def locked_column_sums(x, sums, locks, LOCKS, N: tl.constexpr, BM: tl.constexpr):
    rows, cols = tl.program_id(0) * BM + tl.arange(0, BM), tl.arange(0, N)
    part = tl.sum(tl.load(x + rows[:, None] * N + cols[None, :]).to(tl.float32), 0)
    slot = tl.program_id(0) % LOCKS
    while tl.atomic_cas(locks + slot, 0, 1) != 0:
        pass
    tl.store(sums + slot * N + cols, tl.load(sums + slot * N + cols) + part)
    tl.debug_barrier()
    tl.atomic_xchg(locks + slot, 0)


@triton.jit
def _find_level(value):
    if value < -2.4:
        return 0
    if value < -2.2:
        return 1
    if value < -2.0:
        return 2
    if value < -1.8:
        return 3
    if value < -1.6:
        return 4
    if value < -1.4:
        return 5
    return 6


@suite(
    lambda n: dict(x=f32(n), levels=array("u8", n)),
    [(1 << 18,), (1 << 21,), (1 << 23,)],
    lambda n, RUN: (cdiv(n, RUN),),
    RUN=[16, 128],
    num_warps=ALL_WARPS[:4],
)
@triton.jit
def scalar_levels(x, levels, n, RUN: tl.constexpr):
    """Every thread takes each element in turn, down a ladder of branches."""
    start = tl.program_id(0) * RUN
    for at in range(start, tl.minimum(start + RUN, n)):
        tl.store(levels + at, _find_level(tl.load(x + at)))
