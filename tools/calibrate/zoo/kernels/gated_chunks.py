"""Linear attention with a gate for each channel, and the gradients of its chunks."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl
from triton import cdiv

from ..suite import suite
from .common import load_block, store_block
from .recurrent import CHUNK_SPACE, SEQUENCES, fits_two_groups, head_start, load_gates, sequences

WARPS_AND_STAGES = dict(num_warps=[1, 2, 4, 8], num_stages=[2, 3, 4])


@triton.jit
def tokens(array, T, H, D: tl.constexpr, top, left, ROWS: tl.constexpr, WIDE: tl.constexpr):
    return load_block(array + head_start(T, H, D), T, D, H * D, top, left, ROWS, WIDE)


@triton.jit
def put_tokens(array, T, H, D: tl.constexpr, top, left, value):
    store_block(
        array + head_start(T, H, D), T, D, H * D, top, left, value.to(array.dtype.element_ty)
    )


@triton.jit
def own_state(states, T, D: tl.constexpr, chunk):
    return states + (tl.program_id(2) * (T // 64) + chunk).to(tl.int64) * D * D


def along_values(B: int, T: int, H: int, D: int, BV: int) -> tuple[int, ...]:
    return cdiv(D, BV), T // 64, B * H


def along_keys(B: int, T: int, H: int, D: int, BK: int) -> tuple[int, ...]:
    return cdiv(D, BK), T // 64, B * H


def is_wide(D: int, BK: int, BV: int, num_warps: int) -> bool:
    return fits_two_groups(D, BK, BV, num_warps) and BK > 16


@suite(sequences, SEQUENCES, along_values, is_wide, **CHUNK_SPACE)
@triton.jit(do_not_specialize=["T"])
def gated_outputs(
    q,
    v,
    sums,
    states,
    square,
    out,
    T,
    H: tl.constexpr,
    D: tl.constexpr,
    BK: tl.constexpr,
    BV: tl.constexpr,
):
    top, left, acc = tl.program_id(1) * 64, tl.program_id(0) * BV, tl.zeros((64, BV), tl.float32)
    for k in range(0, D, BK):
        gated = tokens(q, T, H, D, top, k, 64, BK) * tl.exp(tokens(sums, T, H, D, top, k, 64, BK))
        acc += tl.dot(
            gated.to(tl.bfloat16),
            load_block(own_state(states, T, D, tl.program_id(1)), D, D, D, k, left, BK, BV),
        )
    lower = tl.arange(0, 64)[:, None] >= tl.arange(0, 64)[None, :]
    scores = tl.where(lower, tokens(square, T, H, 64, top, 0, 64, 64), 0.0).to(tl.bfloat16)
    put_tokens(out, T, H, D, top, left, acc + tl.dot(scores, tokens(v, T, H, D, top, left, 64, BV)))


@suite(
    sequences, SEQUENCES, lambda B, H, D, BK, BV: (D // BK, D // BV, B * H), is_wide, **CHUNK_SPACE
)
@triton.jit(do_not_specialize=["T"])
def gated_state_gradients(
    q, out, sums, grads, T, H: tl.constexpr, D: tl.constexpr, BK: tl.constexpr, BV: tl.constexpr
):
    row, left, acc = tl.program_id(0) * BK, tl.program_id(1) * BV, tl.zeros((BK, BV), tl.float32)
    for chunk in range(T // 64 - 1, -1, -1):
        store_block(own_state(grads, T, D, chunk), D, D, D, row, left, acc.to(tl.bfloat16))
        last = tl.load(
            sums + head_start(T, H, D) + (chunk * 64 + 63) * H * D + row + tl.arange(0, BK)
        )
        gated = tokens(q, T, H, D, chunk * 64, row, 64, BK) * tl.exp(
            tokens(sums, T, H, D, chunk * 64, row, 64, BK)
        )
        acc = acc * tl.exp(last)[:, None] + tl.dot(
            gated.to(tl.bfloat16).T, tokens(out, T, H, D, chunk * 64, left, 64, BV)
        )


@suite(sequences, SEQUENCES, lambda B, T, H: (1, T // 64, B * H), is_wide, **CHUNK_SPACE)
@triton.jit(do_not_specialize=["T"])
def local_value_gradients(
    q, k, gates, other, out, T, H: tl.constexpr, D: tl.constexpr, BK: tl.constexpr, BV: tl.constexpr
):
    top, scores = tl.program_id(1) * 64, tl.zeros((64, 64), tl.float32)
    for at in range(0, D, BK):
        scores += tl.dot(tokens(k, T, H, D, top, at, 64, BK), tokens(q, T, H, D, top, at, 64, BK).T)
    gate, upper = (
        load_gates(gates, T, H, tl.program_id(1)),
        tl.arange(0, 64)[:, None] <= tl.arange(0, 64)[None, :],
    )
    weights = tl.where(upper, scores * tl.exp(gate[None, :] - gate[:, None]), 0.0).to(tl.bfloat16)
    for at in range(0, D, BV):
        put_tokens(out, T, H, D, top, at, tl.dot(weights, tokens(other, T, H, D, top, at, 64, BV)))


@suite(
    sequences,
    SEQUENCES,
    lambda B, T, H: (1, T // 64, B * H),
    lambda D, BV: BV <= D,
    BV=[16, 32, 64, 128],
    **WARPS_AND_STAGES,
)
@triton.jit(do_not_specialize=["T"])
def score_gradients(v, other, square, T, H: tl.constexpr, D: tl.constexpr, BV: tl.constexpr):
    top, scores = tl.program_id(1) * 64, tl.zeros((64, 64), tl.float32)
    for at in range(0, D, BV):
        scores += tl.dot(
            tokens(other, T, H, D, top, at, 64, BV), tokens(v, T, H, D, top, at, 64, BV).T
        )
    put_tokens(
        square,
        T,
        H,
        64,
        top,
        0,
        tl.where(tl.arange(0, 64)[:, None] >= tl.arange(0, 64)[None, :], scores * 0.1, 0.0),
    )


@suite(
    sequences,
    SEQUENCES,
    lambda B, T, H, D, BK: (D // BK, T // 16, B * H),
    lambda D, BK: BK <= D,
    BK=[32, 64, 128],
    num_warps=[1, 2, 4, 8],
    num_stages=[2, 3],
)
@triton.jit(do_not_specialize=["T"])
def inner_query_gradients(
    k, sums, square, decays, T, H: tl.constexpr, D: tl.constexpr, BK: tl.constexpr
):
    top, left, part = tl.program_id(1) * 16, tl.program_id(0) * BK, tl.program_id(1) % 4
    gate, acc = tokens(sums, T, H, D, top, left, 16, BK), tl.zeros((16, BK), tl.float32)
    row = head_start(T, H, D) + top * H * D + left + tl.arange(0, BK)
    if part > 0:
        first = tl.load(sums + row)[None, :]
        for earlier in range(part):
            at = top - 16 * (part - earlier)
            faded = tokens(k, T, H, D, at, left, 16, BK) * tl.exp(
                first - tokens(sums, T, H, D, at, left, 16, BK)
            )
            acc += tl.dot(tokens(square, T, H, 64, top, earlier * 16, 16, 16), faded)
        acc *= tl.exp(gate - first)
    column = square + head_start(T, H, 64) + (top + tl.arange(0, 16)) * H * 64 + part * 16
    for j in range(min(16, T - top)):
        term = (
            tl.load(column + j)[:, None]
            * tl.load(k + row + j * H * D)[None, :]
            * tl.exp(gate - tl.load(sums + row + j * H * D)[None, :])
        )
        acc += tl.where(tl.arange(0, 16)[:, None] >= j, term, 0.0)
    put_tokens(decays, T, H, D, top, left, acc)


@suite(
    sequences,
    SEQUENCES,
    along_keys,
    lambda D, BK, BV, num_warps: is_wide(D, BK, BV, num_warps) and 1 < num_warps >= BK // 32,
    **CHUNK_SPACE,
)
@triton.jit(do_not_specialize=["T"])
def gate_gradients(
    q,
    k,
    v,
    other,
    sums,
    states,
    grads,
    out,
    decays,
    T,
    H: tl.constexpr,
    D: tl.constexpr,
    BK: tl.constexpr,
    BV: tl.constexpr,
):
    chunk, top, left = tl.program_id(1), tl.program_id(1) * 64, tl.program_id(0) * BK
    dq, dk, carried = (
        tl.zeros((64, BK), tl.float32),
        tl.zeros((64, BK), tl.float32),
        tl.zeros((BK,), tl.float32),
    )
    for at in range(0, D, BV):
        state = load_block(own_state(states, T, D, chunk), D, D, D, left, at, BK, BV).T
        grad = load_block(own_state(grads, T, D, chunk), D, D, D, left, at, BK, BV).T
        carried += tl.sum(state.to(tl.float32) * grad, 0)
        dq += tl.dot(tokens(other, T, H, D, top, at, 64, BV), state)
        dk += tl.dot(tokens(v, T, H, D, top, at, 64, BV), grad)
    gate = tokens(sums, T, H, D, top, left, 64, BK)
    dq, dk = dq * tl.exp(gate), dk * tl.exp(-gate)
    both = dq * tokens(q, T, H, D, top, left, 64, BK) - dk * tokens(k, T, H, D, top, left, 64, BK)
    put_tokens(
        decays, T, H, D, top, left, tl.sum(both, 0)[None, :] - tl.cumsum(both, 0) + carried[None, :]
    )
    put_tokens(out, T, H, D, top, left, dq + dk)


@suite(
    sequences,
    SEQUENCES,
    lambda B, T, H, BM: (1, T // BM, B * H),
    lambda D, BM, BN, num_warps: BN <= BM and 4096 * num_warps >= BM * D,
    BM=[32, 64, 128],
    BN=[32, 64, 128],
    num_warps=[2, 4, 8],
    num_stages=[2, 3, 4],
)
@triton.jit(do_not_specialize=["T"])
def retention(
    q, k, v, out, T, H: tl.constexpr, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    top, acc = tl.program_id(1) * BM, tl.zeros((BM, D), tl.float32)
    query, fade = tokens(q, T, H, D, top, 0, BM, D), tl.exp2(-0.01 * tl.arange(0, BN))
    for at in range(tl.maximum(top - 1024, 0), top, BN):
        scores = tl.dot(query, tokens(k, T, H, D, at, 0, BN, D).T) * fade[None, :]
        acc = tl.dot(scores.to(tl.bfloat16), tokens(v, T, H, D, at, 0, BN, D), acc * 0.9)
    for at in range(top, top + BM, BN):
        gap = top + tl.arange(0, BM)[:, None] - at - tl.arange(0, BN)[None, :]
        scores = tl.dot(query, tokens(k, T, H, D, at, 0, BN, D).T) * tl.where(
            gap >= 0, tl.exp2(-0.01 * gap), 0.0
        )
        acc = tl.dot(scores.to(tl.bfloat16), tokens(v, T, H, D, at, 0, BN, D), acc)
    put_tokens(out, T, H, D, top, 0, acc)
