"""Linear attention and state-space layers: chunks of 64 tokens, scans and recurrences."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl
from triton import cdiv

from ..suite import Record, bf16, f32, suite
from .common import ALL_WARPS, load_block, store_block

SEQUENCES = [
    (1, 4096, 8, 128),
    (4, 2048, 16, 128),
    (8, 512, 16, 64),
    (2, 8192, 4, 128),
    (16, 1024, 8, 64),
    (1, 1024, 4, 128),
    (2, 4096, 32, 64),
]
CHUNK_SPACE = dict(
    BK=[16, 32, 64, 128], BV=[32, 64, 128], num_warps=[1, 2, 4, 8], num_stages=[2, 3, 4]
)


def sequences(B: int, T: int, H: int, D: int) -> Record:
    """Tokens are [B, T, H, D], and states [B, H, T / 64, D, D]."""
    arrays = {name: bf16(B, T, H, D) for name in ("q", "k", "v", "out", "other")}
    states = {name: bf16(B, H, T // 64, D, D) for name in ("states", "grads")}
    return (
        arrays
        | states
        | dict(
            decays=f32(B, T, H, D),
            sums=f32(B, T, H, D),
            gates=f32(B, T, H),
            mix=bf16(B, T, H, 64),
            square=f32(B, T, H, 64),
        )
    )


def fits_head(D: int, BK: int, BV: int, num_warps: int) -> bool:
    return max(BK, BV) <= D and max(BK, 64) * max(BV, 64) <= 4096 * num_warps


def fits_two_groups(D: int, BK: int, BV: int, num_warps: int) -> bool:
    """Triton 3.6 compiles some narrow dots of eight warps to code that faults."""
    return fits_head(D, BK, BV, num_warps) and (num_warps < 8 or min(BK, BV) > 32)


@triton.jit
def head_start(T, H, width):
    """Where the tokens of the program's head begin. The last axis of the grid is B x H."""
    return (tl.program_id(2) // H * T * H + tl.program_id(2) % H).to(tl.int64) * width


@triton.jit
def load_gates(gates, T, H, chunk):
    at = chunk * 64 + tl.arange(0, 64)
    return tl.load(gates + head_start(T, H, 1) + at * H, at < T, 0.0)


@suite(
    sequences,
    # With heads of 64, what Triton 3.6 makes of it accesses memory out of bounds.
    [sizes for sizes in SEQUENCES if sizes[-1] > 64],
    lambda B, T, H, D, BV: (cdiv(D, BV), T // 64, B * H),
    fits_two_groups,
    **CHUNK_SPACE,
)
@triton.jit(do_not_specialize=["T", "H"])
def chunk_outputs(
    q, k, v, states, gates, out, T, H, D: tl.constexpr, BK: tl.constexpr, BV: tl.constexpr
):
    base, top, acc, scores = (
        head_start(T, H, D),
        tl.program_id(1) * 64,
        tl.zeros((64, BV), tl.float32),
        tl.zeros((64, 64), tl.float32),
    )
    states += (tl.program_id(2) * (T // 64) + tl.program_id(1)).to(tl.int64) * D * D
    for first in range(0, D, BK):
        queries = load_block(q + base, T, D, H * D, top, first, 64, BK)
        acc += tl.dot(queries, load_block(states, D, D, D, first, tl.program_id(0) * BV, BK, BV))
        scores += tl.dot(queries, load_block(k + base, T, D, H * D, top, first, 64, BK).T)
    gate = load_gates(gates, T, H, tl.program_id(1))
    scores = tl.where(
        tl.arange(0, 64)[:, None] >= tl.arange(0, 64)[None, :],
        scores * tl.exp(gate[:, None] - gate[None, :]),
        0,
    )
    acc = acc * tl.exp(gate)[:, None] + tl.dot(
        scores.to(tl.bfloat16),
        load_block(v + base, T, D, H * D, top, tl.program_id(0) * BV, 64, BV),
    )
    store_block(out + base, T, D, H * D, top, tl.program_id(0) * BV, acc.to(tl.bfloat16))


@suite(
    sequences,
    SEQUENCES,
    lambda B, H, D, BK, BV: (cdiv(D, BK), cdiv(D, BV), B * H),
    fits_head,
    **CHUNK_SPACE,
)
@triton.jit(do_not_specialize=["T", "H"])
def state_gradients(q, v, decays, grads, T, H, D: tl.constexpr, BK: tl.constexpr, BV: tl.constexpr):
    """Backward in time, with a decay for each channel."""
    base, state = (head_start(T, H, D), tl.zeros((BK, BV), tl.float32))
    for chunk in range(T // 64 - 1, -1, -1):
        store_block(
            grads + (tl.program_id(2) * (T // 64) + chunk).to(tl.int64) * D * D,
            D,
            D,
            D,
            tl.program_id(0) * BK,
            tl.program_id(1) * BV,
            state.to(tl.bfloat16),
        )
        queries = load_block(q + base, T, D, H * D, chunk * 64, tl.program_id(0) * BK, 64, BK)
        queries = (
            queries
            * tl.exp(
                load_block(decays + base, T, D, H * D, chunk * 64, tl.program_id(0) * BK, 64, BK)
            )
        ).to(tl.bfloat16)
        last = tl.load(
            decays + base + (chunk * 64 + 63) * H * D + tl.program_id(0) * BK + tl.arange(0, BK)
        )
        state = state * tl.exp(-tl.abs(last))[:, None] + tl.dot(
            queries.T, load_block(v + base, T, D, H * D, chunk * 64, tl.program_id(1) * BV, 64, BV)
        )


@suite(
    sequences,
    SEQUENCES,
    lambda B, H, D, BV: (cdiv(D, BV), 1, B * H),
    lambda D, BV, num_warps: BV <= D and 32 * num_warps >= BV,
    BV=[16, 32, 64, 128],
    num_warps=[1, 2, 4, 8],
    num_stages=[1, 2, 3, 4],
)
@triton.jit(do_not_specialize=["T", "H"])
def corrected_states(k, v, other, gates, states, out, T, H, D: tl.constexpr, BV: tl.constexpr):
    """The delta rule: what the state already predicts is taken off each value."""
    base, left, state = (head_start(T, H, D), tl.program_id(0) * BV, tl.zeros((D, BV), tl.float32))
    for chunk in range(T // 64):
        store_block(
            states + (tl.program_id(2) * (T // 64) + chunk).to(tl.int64) * D * D,
            D,
            D,
            D,
            0,
            left,
            state.to(tl.bfloat16),
        )
        guess = tl.dot(
            load_block(other + base, T, D, H * D, chunk * 64, 0, 64, D), state.to(tl.bfloat16)
        )
        fresh = load_block(v + base, T, D, H * D, chunk * 64, left, 64, BV) - guess * 0.001
        store_block(out + base, T, D, H * D, chunk * 64, left, fresh.to(tl.bfloat16))
        fresh *= tl.exp(-tl.abs(load_gates(gates, T, H, chunk)))[:, None]
        state = state * 0.5 + tl.dot(
            load_block(k + base, T, D, H * D, chunk * 64, 0, 64, D).T, fresh.to(tl.bfloat16)
        )


@suite(
    sequences,
    SEQUENCES,
    lambda B, T, H: (T // 64, 1, B * H),
    lambda D, BK: BK <= D,
    BK=[16, 32, 64, 128],
    num_warps=[1, 2, 4, 8],
    num_stages=[2, 3, 4],
)
@triton.jit(do_not_specialize=["T", "H"])
def key_overlaps(k, gates, square, T, H, D: tl.constexpr, BK: tl.constexpr):
    gate, acc = (load_gates(gates, T, H, tl.program_id(0)), tl.zeros((64, 64), tl.float32))
    for first in range(0, D, BK):
        keys = load_block(
            k + head_start(T, H, D), T, D, H * D, tl.program_id(0) * 64, first, 64, BK
        )
        acc += tl.dot((keys * gate[:, None]).to(tl.bfloat16), keys.T)
    store_block(
        square + head_start(T, H, 64),
        T,
        64,
        H * 64,
        tl.program_id(0) * 64,
        0,
        tl.where(tl.arange(0, 64)[:, None] > tl.arange(0, 64)[None, :], acc, 0),
    )


@suite(sequences, SEQUENCES, lambda B, T, H: (T // 64, 1, B * H), fits_head, **CHUNK_SPACE)
@triton.jit(do_not_specialize=["T", "H"])
def mix_chunk(
    mix, k, v, gates, out, other, T, H, D: tl.constexpr, BK: tl.constexpr, BV: tl.constexpr
):
    base, top, gate = (
        head_start(T, H, D),
        tl.program_id(0) * 64,
        load_gates(gates, T, H, tl.program_id(0))[:, None],
    )
    weights = load_block(mix + head_start(T, H, 64), T, 64, H * 64, top, 0, 64, 64)
    for first in range(0, D, BV):
        values = (load_block(v + base, T, D, H * D, top, first, 64, BV) * gate).to(tl.bfloat16)
        store_block(out + base, T, D, H * D, top, first, tl.dot(weights, values).to(tl.bfloat16))
    for first in range(0, D, BK):
        keys = (load_block(k + base, T, D, H * D, top, first, 64, BK) * tl.exp(gate)).to(
            tl.bfloat16
        )
        store_block(other + base, T, D, H * D, top, first, tl.dot(weights, keys).to(tl.bfloat16))


@suite(
    sequences,
    SEQUENCES,
    lambda B, T, H: (T // 64, 16, B * H),
    lambda D, BK: BK <= D,
    BK=[16, 32, 64, 128],
    num_warps=[1, 2, 4, 8],
    num_stages=[2, 3, 4],
)
@triton.jit(do_not_specialize=["T", "H"])
def off_diagonal_scores(q, k, decays, square, T, H, D: tl.constexpr, BK: tl.constexpr):
    """16 x 16 parts of a chunk, in tf32. Those on and above the diagonal return at once."""
    if tl.program_id(1) // 4 <= tl.program_id(1) % 4:
        return
    base, late, early, acc = (
        head_start(T, H, D),
        tl.program_id(0) * 64 + tl.program_id(1) // 4 * 16,
        tl.program_id(0) * 64 + tl.program_id(1) % 4 * 16,
        tl.zeros((16, 16), tl.float32),
    )
    for first in range(0, D, BK):
        pivot = tl.load(decays + base + late * H * D + first + tl.arange(0, BK))[None, :]
        queries = load_block(q + base, T, D, H * D, late, first, 16, BK) * tl.exp(
            load_block(decays + base, T, D, H * D, late, first, 16, BK) - pivot
        )
        keys = load_block(k + base, T, D, H * D, early, first, 16, BK) * tl.exp(
            pivot - load_block(decays + base, T, D, H * D, early, first, 16, BK)
        )
        acc += tl.dot(queries, keys.T)
    store_block(square + head_start(T, H, 64), T, 64, H * 64, late, tl.program_id(1) % 4 * 16, acc)


@suite(
    sequences,
    SEQUENCES,
    lambda B, T, H, BT: (T // BT, 1, B * H),
    BT=[8, 16, 32],
    num_warps=[1, 2, 4, 8],
    num_stages=[2, 4],
)
@triton.jit(do_not_specialize=["T", "H"])
def diagonal_scores(q, k, decays, square, T, H, D: tl.constexpr, BT: tl.constexpr):
    base, top = head_start(T, H, D), tl.program_id(0) * BT
    queries, decay = (
        load_block(q + base, T, D, H * D, top, 0, BT, D),
        load_block(decays + base, T, D, H * D, top, 0, BT, D),
    )
    for column in range(tl.minimum(BT, T - top)):
        at = base + (top + column) * H * D + tl.arange(0, D)
        scores = tl.sum(
            queries
            * tl.load(k + at).to(tl.float32)[None, :]
            * tl.exp(decay - tl.load(decays + at)[None, :]),
            1,
        )
        tl.store(
            square + head_start(T, H, 64) + (top + tl.arange(0, BT)) * H * 64 + column,
            scores,
            tl.arange(0, BT) >= column,
        )


@suite(
    lambda B, T, H, BT: dict(square=f32(B, T, H, BT), out=f32(B, T, H, BT)),
    [
        (1, 4096, 8, 16),
        (4, 2048, 16, 16),
        (8, 4096, 16, 16),
        (2, 2048, 8, 32),
        (8, 2048, 16, 32),
        (2, 4096, 8, 64),
        (1, 512, 4, 64),
    ],
    lambda B, T, H, BT: (T // BT, 1, B * H),
    num_warps=[1, 2, 4, 8, 16],
    num_stages=[2, 4],
)
@triton.jit(do_not_specialize=["T", "H"])
def triangular_inverse(square, out, T, H, BT: tl.constexpr):
    base, top, at = head_start(T, H, BT), tl.program_id(0) * BT, tl.arange(0, BT)
    inverse = tl.where(
        at[:, None] > at[None, :], -load_block(square + base, T, BT, H * BT, top, 0, BT, BT), 0
    )
    for row in range(2, tl.minimum(BT, T - top)):
        line = -tl.load(square + base + (top + row) * H * BT + at)
        inverse = tl.where(at[:, None] == row, line + tl.sum(line[:, None] * inverse, 0), inverse)
    store_block(out + base, T, BT, H * BT, top, 0, inverse + (at[:, None] == at[None, :]))


@suite(
    lambda B, T, H, D, BY_DOT: sequences(B, T, H, D),
    [(*s, i % 3 == 2) for i, s in enumerate(SEQUENCES)],
    lambda B, T, H, D, BD: (cdiv(D, BD), T // 64, B * H),
    lambda D, BD: BD <= D,
    BD=[16, 32, 64, 128],
    num_warps=[1, 2, 4, 8, 16],
)
@triton.jit(do_not_specialize=["T", "H"])
def chunk_sums(decays, sums, T, H, D: tl.constexpr, BY_DOT: tl.constexpr, BD: tl.constexpr):
    values = load_block(
        decays + head_start(T, H, D),
        T,
        D,
        H * D,
        tl.program_id(1) * 64,
        tl.program_id(0) * BD,
        64,
        BD,
    )
    values = (
        tl.dot((tl.arange(0, 64)[:, None] >= tl.arange(0, 64)[None, :]).to(tl.float32), values)
        if BY_DOT
        else tl.cumsum(values, 0)
    )
    store_block(
        sums + head_start(T, H, D),
        T,
        D,
        H * D,
        tl.program_id(1) * 64,
        tl.program_id(0) * BD,
        values,
    )


@suite(
    lambda B, T, H, D: sequences(B, T, H, D) | dict(last=f32(B, H, D, D)),
    [
        (1, 256, 16, 128),
        (8, 128, 16, 64),
        (64, 1, 32, 128),
        (256, 1, 16, 64),
        (4, 512, 4, 128),
        (32, 8, 16, 128),
    ],
    lambda B, H, D, BV: (cdiv(D, BV), 1, B * H),
    lambda D, BV, num_warps: BV <= D and 4096 * num_warps >= BV * D,
    BV=[8, 16, 32, 64, 128],
    num_warps=[1, 2, 4, 8],
)
@triton.jit(do_not_specialize=["T", "H"])
def token_recurrence(q, k, v, gates, out, last, T, H, D: tl.constexpr, BV: tl.constexpr):
    cols = tl.program_id(0) * BV + tl.arange(0, BV)
    last += tl.program_id(2) * D * D + tl.arange(0, D)[:, None] * D + cols[None, :]
    state, at = tl.load(last), head_start(T, H, 1)
    for _ in range(T):
        key, state = (
            tl.load(k + at * D + tl.arange(0, D)).to(tl.float32) * 0.05,
            state * tl.sigmoid(tl.load(gates + at)),
        )
        state += (
            key[:, None] * (tl.load(v + at * D + cols) - tl.sum(state * key[:, None], 0))[None, :]
        )
        tl.store(
            out + at * D + cols, tl.sum(state * tl.load(q + at * D + tl.arange(0, D))[:, None], 0)
        )
        at += H
    tl.store(last, state)


@triton.jit
def _compose(gain, value, next_gain, next_value):
    return gain * next_gain, value * next_gain + next_value


@suite(
    lambda B, T, N: dict(x=bf16(B, T, N), gates=bf16(B, T, N), y=bf16(B, T, N)),
    [(1, 4096, 2048), (8, 2048, 1024), (32, 512, 2560), (2, 16384, 512), (64, 128, 1024)],
    lambda B, N, BN: (cdiv(N, BN), B),
    lambda BT, BN, num_warps: 1 <= BT * BN // (32 * num_warps) <= 64,
    BT=[4, 16, 64, 256],
    BN=[8, 16, 32, 64, 128],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def gated_scan(x, gates, y, T, N, BT: tl.constexpr, BN: tl.constexpr):
    carried = tl.zeros((BN,), tl.float32)
    for first in range(0, T, BT):
        rows = (first + tl.arange(0, BT))[:, None]
        at = (tl.program_id(1) * T + rows) * N + (tl.program_id(0) * BN + tl.arange(0, BN))[None, :]
        gain, value = tl.associative_scan(
            (
                tl.sigmoid(tl.load(gates + at, rows < T).to(tl.float32)),
                tl.load(x + at, rows < T).to(tl.float32),
            ),
            0,
            _compose,
        )
        value += gain * carried[None, :]
        tl.store(y + at, value, rows < T)
        carried = tl.sum(tl.where(rows == first + BT - 1, value, 0), 0)


@suite(
    lambda B, T, N: dict(x=bf16(B, T, N), w=bf16(N, 4), y=bf16(B, T, N)),
    [(1, 4096, 2048), (8, 2048, 4096), (32, 128, 1536), (2, 16384, 512), (4, 256, 8192)],
    lambda B, T, N, BT, BN: (cdiv(N, BN), cdiv(T, BT), B),
    lambda BT, BN, num_warps: 2 <= BT * BN // (32 * num_warps) <= 128,
    BT=[4, 16, 32, 64, 128],
    BN=[16, 32, 64, 128, 256],
    num_warps=[2, 4, 8, 16],
)
@triton.jit
def short_conv(x, w, y, T, N, BT: tl.constexpr, BN: tl.constexpr):
    acc = tl.zeros((BT, BN), tl.float32)
    for tap in tl.static_range(4):
        past = load_block(
            x + tl.program_id(2) * T * N,
            T,
            N,
            N,
            tl.program_id(1) * BT - tap,
            tl.program_id(0) * BN,
            BT,
            BN,
        )
        acc += (
            past.to(tl.float32)
            * tl.load(w + (tl.program_id(0) * BN + tl.arange(0, BN)) * 4 + tap)[None, :]
        )
    store_block(
        y + tl.program_id(2) * T * N,
        T,
        N,
        N,
        tl.program_id(1) * BT,
        tl.program_id(0) * BN,
        (acc * tl.sigmoid(acc)).to(tl.bfloat16),
    )


@suite(
    lambda M, N: dict(x=f32(M, N), y=f32(M, N)),
    [(16, 131072), (256, 32000), (4096, 4096), (32768, 512), (1024, 16384)],
    lambda M: (M,),
    lambda BLOCK, num_warps: 1 <= BLOCK // (32 * num_warps) <= 64,
    BLOCK=[128, 256, 512, 1024, 2048, 4096, 8192],
    num_warps=ALL_WARPS,
)
@triton.jit
def running_sum(x, y, N, BLOCK: tl.constexpr):
    carried = 0.0
    for first in range(0, N, BLOCK):
        at = first + tl.arange(0, BLOCK)
        values = tl.load(x + tl.program_id(0) * N + at, at < N, 0.0)
        tl.store(y + tl.program_id(0) * N + at, tl.cumsum(values) + carried, at < N)
        carried += tl.sum(values)
