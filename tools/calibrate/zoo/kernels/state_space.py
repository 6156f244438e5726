"""State-space layers in chunks of 256 tokens, and the steps that decode one token."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl

from ..suite import Record, bf16, draw, f32, known, suite
from .common import fits_registers, load_block, store_block

CHUNK = tl.constexpr(256)
LAYERS = [
    (1, 2048, 24, 64, 128),
    (4, 4096, 32, 64, 128),
    (2, 1024, 80, 64, 64),
    (8, 512, 16, 128, 128),
    (1, 8192, 8, 128, 256),
    (16, 256, 48, 64, 128),
]
SPACE = dict(
    BM=[32, 64, 128], BN=[32, 64, 128], BK=[32, 64], num_warps=[2, 4, 8], num_stages=[2, 3, 4, 5]
)
DECODES = [(1, 32), (8, 64), (32, 24), (64, 80), (128, 32), (256, 48)]


def layer(B: int, T: int, H: int, P: int, S: int) -> Record:
    """Tokens are [B, T, H, P], and the projections that heads share [B, T, S]."""
    chunks = T // 256
    return dict(
        x=bf16(B, T, H, P),
        out=bf16(B, T, H, P),
        b=bf16(B, T, S),
        c=bf16(B, T, S),
        decay=f32(B, H, T),
        step=f32(B, H, T),
        states=f32(B, chunks, H, P, S),
        passed=bf16(B, chunks, H, P, S),
        scores=f32(B, chunks, 256, 256),
    )


@suite(
    layer,
    LAYERS,
    lambda B, T, H, P, S, BM, BN: (P // BM * (S // BN), B * T // 256, H),
    lambda P, S, BM, BN, num_warps: BM <= P and BN <= S and fits_registers(BM, BN, num_warps),
    **SPACE,
)
@triton.jit
def decayed_state(
    x, b, decay, step, states, T, H, P, S, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    top, left = tl.program_id(0) // (S // BN) * BM, tl.program_id(0) % (S // BN) * BN
    first, head = tl.program_id(1) * CHUNK, tl.program_id(2)
    own = (first // T * H + head) * T + first % T
    last, acc = tl.load(decay + own + CHUNK - 1), tl.zeros((BM, BN), tl.float32)
    for k in range(0, CHUNK, BK):
        at = k + tl.arange(0, BK)
        lhs = tl.load(x + ((first + at)[None, :] * H + head) * P + top + tl.arange(0, BM)[:, None])
        scale = tl.exp(tl.minimum(last - tl.load(decay + own + at), 0.0)) * tl.load(step + own + at)
        rhs = tl.load(b + (first + at)[:, None] * S + left + tl.arange(0, BN)[None, :])
        acc += tl.dot(lhs, (rhs * scale[:, None]).to(tl.bfloat16))
    store_block(states + (tl.program_id(1) * H + head) * P * S, P, S, S, top, left, acc)


@suite(
    layer,
    LAYERS,
    lambda B, T, H, P, BM, BN: (256 // BM * (P // BN), B * T // 256, H),
    lambda P, BM, BN, num_warps: BN <= P and fits_registers(BM, BN, num_warps),
    **SPACE,
)
@triton.jit
def decayed_outputs(
    x,
    c,
    scores,
    decay,
    step,
    passed,
    out,
    T,
    H,
    P,
    S,
    BM: tl.constexpr,
    BN: tl.constexpr,
    BK: tl.constexpr,
):
    top, left = tl.program_id(0) // (P // BN) * BM, tl.program_id(0) % (P // BN) * BN
    first, head = tl.program_id(1) * CHUNK, tl.program_id(2)
    rows, cols = top + tl.arange(0, BM), left + tl.arange(0, BN)
    own, acc = (first // T * H + head) * T + first % T, tl.zeros((BM, BN), tl.float32)
    passed += (tl.program_id(1) * H + head) * P * S
    for k in range(0, S, BK):
        at = k + tl.arange(0, BK)
        acc += tl.dot(
            tl.load(c + (first + rows)[:, None] * S + at[None, :]),
            tl.load(passed + cols[None, :] * S + at[:, None]),
        )
    mine = tl.load(decay + own + rows)
    acc *= tl.exp(mine)[:, None]
    for k in range(0, top + BM, BK):
        at = k + tl.arange(0, BK)
        weights = tl.load(scores + (first + rows)[:, None] * CHUNK + at[None, :])
        weights *= tl.exp(mine[:, None] - tl.load(decay + own + at)[None, :]) * tl.load(
            step + own + at
        )
        weights = tl.where(rows[:, None] >= at[None, :], weights, 0.0).to(tl.bfloat16)
        acc += tl.dot(weights, tl.load(x + ((first + at)[:, None] * H + head) * P + cols[None, :]))
    tl.store(out + ((first + rows)[:, None] * H + head) * P + cols[None, :], acc)


@suite(
    layer,
    LAYERS,
    lambda B, H, P, S, BLOCK: (P * S // BLOCK, B, H),
    lambda BLOCK, num_warps: 1 <= BLOCK // (32 * num_warps) <= 64,
    BLOCK=[64, 128, 256, 512, 1024, 2048, 4096],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def pass_states(states, decay, passed, T, H, P, S, BLOCK: tl.constexpr):
    batch, head, chunks = tl.program_id(1), tl.program_id(2), T // CHUNK
    at = (batch * chunks * H + head) * P * S + tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    state = tl.zeros((BLOCK,), tl.float32)
    for chunk in range(chunks):
        tl.store(passed + at, state)
        fade = tl.exp(tl.load(decay + (batch * H + head) * T + chunk * CHUNK + CHUNK - 1))
        state = state * fade + tl.load(states + at)
        at += H * P * S


def decode(B: int, H: int) -> Record:
    vectors = {name: bf16(B, H, 128) for name in ("q", "k", "v", "out")}
    return vectors | dict(
        states=f32(2 * B, H, 128, 128),
        slots=known(draw(B, H).permutation(2 * B)[:B]),
        gates=f32(B, H),
        rates=f32(H, 128, 128),
    )


@suite(
    decode,
    DECODES,
    lambda B, H, BM: (128 // BM, B, H),
    lambda BM, num_warps: 32 * num_warps >= BM,
    BM=[2, 4, 8, 16, 32, 64],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def update_state(states, slots, q, k, v, gates, rates, out, H, BM: tl.constexpr):
    rows, cols = tl.program_id(0) * BM + tl.arange(0, BM), tl.arange(0, 128)
    own, tile = tl.program_id(1) * H + tl.program_id(2), rows[:, None] * 128 + cols[None, :]
    states += (tl.load(slots + tl.program_id(1)).to(tl.int64) * H + tl.program_id(2)) * 16384
    step = tl.log(1 + tl.exp(tl.load(gates + own)))
    state = tl.load(states + tile) * tl.exp(tl.load(rates + tl.program_id(2) * 16384 + tile) * step)
    state += (
        tl.load(v + own * 128 + rows)[:, None] * (step * tl.load(k + own * 128 + cols))[None, :]
    )
    tl.store(states + tile, state)
    tl.store(out + own * 128 + rows, tl.sum(state * tl.load(q + own * 128 + cols)[None, :], 1))


@suite(
    decode,
    DECODES,
    lambda B, H, BV: (128 // BV, B * H),
    lambda BV, num_warps: 32 * num_warps >= BV,
    BV=[4, 8, 16, 32, 64, 128],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def delta_step(states, q, k, v, gates, out, BV: tl.constexpr):
    own, rows, cols = tl.program_id(1), tl.arange(0, 128), tl.program_id(0) * BV + tl.arange(0, BV)
    query, key = (
        tl.load(q + own * 128 + rows).to(tl.float32),
        tl.load(k + own * 128 + rows).to(tl.float32),
    )
    query, key = query / tl.sqrt(tl.sum(query * query)), key / tl.sqrt(tl.sum(key * key))
    tile = states + own * 16384 + rows[:, None] * 128 + cols[None, :]
    state = tl.load(tile) * tl.sigmoid(tl.load(gates + own))
    state += (
        key[:, None] * (tl.load(v + own * 128 + cols) - tl.sum(state * key[:, None], 0))[None, :]
    )
    tl.store(out + own * 128 + cols, tl.sum(state * query[:, None], 0))
    tl.store(tile, state)


@suite(
    layer,
    LAYERS,
    lambda B, T, BM, BN: (256 // BM * (256 // BN), B * T // 256),
    fits_registers,
    **SPACE,
)
@triton.jit
def causal_chunk_scores(b, c, scores, S, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    top, left = tl.program_id(0) // (CHUNK // BN) * BM, tl.program_id(0) % (CHUNK // BN) * BN
    if left >= top + BM:
        return
    first, acc = tl.program_id(1) * CHUNK, tl.zeros((BM, BN), tl.float32)
    for k in range(0, S, BK):
        acc += tl.dot(
            load_block(c + first * S, CHUNK, S, S, top, k, BM, BK),
            load_block(b + first * S, CHUNK, S, S, left, k, BN, BK).T,
        )
    store_block(scores + first * CHUNK, CHUNK, CHUNK, CHUNK, top, left, acc)
