"""Attention: forward and backward, for prefill and for decoding."""

# mypy: disable-error-code="misc, no-untyped-def"
import numpy as np
import triton
import triton.language as tl
from triton import cdiv

from ..suite import Record, bf16, draw, f32, known, lengths, starts, suite
from .common import load_block, softmax_step, store_block

HEADS = [
    (32, 1024, 64),
    (16, 4096, 64),
    (256, 256, 64),
    (8, 2048, 128),
    (64, 1024, 128),
    (16, 4096, 128),
    (4, 512, 128),
    (128, 512, 64),
]
SPACE: Record = dict(BM=[32, 64, 128], BN=[32, 64, 128], num_warps=[4, 8], num_stages=[1, 2, 3, 4])


def heads(H: int, S: int, D: int) -> Record:
    return {name: bf16(H, S, D) for name in ("q", "k", "v", "out", "grad")} | dict(
        stats=f32(H, S), deltas=f32(H, S), dq=f32(H, S, D), dk=bf16(H, S, D), dv=bf16(H, S, D)
    )


def query_blocks(H: int, S: int, BM: int) -> tuple[int, ...]:
    return S // BM, H


@suite(heads, HEADS, query_blocks, **SPACE)
@triton.jit
def windowed_attention(q, k, v, out, S, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):
    """Four query heads share a key head, and see the last 512 keys."""
    rows, own, shared = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.program_id(1) * S * D,
        tl.program_id(1) // 4 * S * D,
    )
    queries, top, total, acc = (
        load_block(q + own, S, D, D, tl.program_id(0) * BM, 0, BM, D),
        tl.zeros((BM,), tl.float32) - 1e30,
        tl.zeros((BM,), tl.float32),
        tl.zeros((BM, D), tl.float32),
    )
    for first in range(
        tl.maximum(tl.program_id(0) * BM - 512, 0) // BN * BN, (tl.program_id(0) + 1) * BM, BN
    ):
        age = rows[:, None] - (first + tl.arange(0, BN))[None, :]
        scores = tl.dot(queries, load_block(k + shared, S, D, D, first, 0, BN, D).T) * 0.1
        scores = tl.where((age >= 0) & (age < 512), scores, -1e30)
        top, total, acc = softmax_step(
            scores, load_block(v + shared, S, D, D, first, 0, BN, D), top, total, acc
        )
    store_block(
        out + own, S, D, D, tl.program_id(0) * BM, 0, (acc / total[:, None]).to(tl.bfloat16)
    )


@suite(lambda H, S, D: heads(H, S, D) | dict(bias=bf16(S, S)), HEADS, query_blocks, **SPACE)
@triton.jit
def biased_attention(
    q, k, v, bias, out, stats, S, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    rows, base = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.program_id(1) * S * D + tl.arange(0, D)[None, :],
    )
    queries, top, total, acc = (
        tl.load(q + base + rows[:, None] * D),
        tl.zeros((BM,), tl.float32) - 1e30,
        tl.zeros((BM,), tl.float32),
        tl.zeros((BM, D), tl.float32),
    )
    for first in range(0, S, BN):
        cols = first + tl.arange(0, BN)
        scores = tl.dot(queries, tl.load(k + base + cols[:, None] * D).T) * 0.01
        scores = 60 * tl.sigmoid(scores) - 30 + tl.load(bias + rows[:, None] * S + cols[None, :])
        top, total, acc = softmax_step(
            scores, tl.load(v + base + cols[:, None] * D), top, total, acc
        )
    tl.store(stats + tl.program_id(1) * S + rows, top + tl.log2(total))
    tl.store(out + base + rows[:, None] * D, acc / total[:, None])


@suite(heads, HEADS, query_blocks, **SPACE)
@triton.jit
def descriptor_attention(q, k, v, out, H, S, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr):
    keys = tl.make_tensor_descriptor(k, [H * S, D], [D, 1], [BN, D])
    values = tl.make_tensor_descriptor(v, [H * S, D], [D, 1], [BN, D])
    own = tl.program_id(1) * S + tl.program_id(0) * BM
    queries = tl.make_tensor_descriptor(q, [H * S, D], [D, 1], [BM, D]).load([own, 0])
    top, total, acc = (
        tl.zeros((BM,), tl.float32) - 1e30,
        tl.zeros((BM,), tl.float32),
        tl.zeros((BM, D), tl.float32),
    )
    for first in range(tl.program_id(1) * S, (tl.program_id(1) + 1) * S, BN):
        scores = tl.dot(queries, keys.load([first, 0]).T) * 0.1
        top, total, acc = softmax_step(scores, values.load([first, 0]), top, total, acc)
    tl.make_tensor_descriptor(out, [H * S, D], [D, 1], [BM, D]).store(
        [own, 0], (acc / total[:, None]).to(tl.bfloat16)
    )


@suite(heads, HEADS, query_blocks, **SPACE)
@triton.jit
def query_gradient(
    q, k, v, grad, stats, deltas, out, S, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    """Causal, with the longest programs first."""
    last = S - tl.program_id(0) * BM
    rows, base = last - BM + tl.arange(0, BM), tl.program_id(1) * S * D + tl.arange(0, D)[None, :]
    queries, grads, acc = (
        tl.load(q + base + rows[:, None] * D),
        tl.load(grad + base + rows[:, None] * D),
        tl.zeros((BM, D), tl.float32),
    )
    lse, delta = (
        tl.load(stats + tl.program_id(1) * S + rows)[:, None],
        tl.load(deltas + tl.program_id(1) * S + rows)[:, None],
    )
    for first in range(0, last, BN):
        cols = first + tl.arange(0, BN)
        keys, values = tl.load(k + base + cols[:, None] * D), tl.load(v + base + cols[:, None] * D)
        weights = tl.where(
            rows[:, None] >= cols[None, :], tl.exp2(tl.dot(queries, keys.T) * 0.02 - lse), 0.0
        )
        acc += tl.dot((weights * (tl.dot(grads, values.T) - delta)).to(tl.bfloat16), keys)
    tl.store(out + base + rows[:, None] * D, acc)


@suite(
    heads,
    HEADS,
    lambda H, S, BN: (S // BN, H),
    lambda BM, BN, num_warps: 1024 * num_warps >= BM * BN,
    **SPACE | dict(BM=[16, 32, 64, 128], num_stages=[1, 2, 3]),
)
@triton.jit
def fused_gradient(
    q, k, v, grad, stats, deltas, dq, dk, dv, S, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    base = tl.program_id(1) * S * D + tl.arange(0, D)[None, :]
    own = base + (tl.program_id(0) * BN + tl.arange(0, BN))[:, None] * D
    keys, values, key_sum, value_sum = (
        tl.load(k + own),
        tl.load(v + own),
        tl.zeros((BN, D), tl.float32),
        tl.zeros((BN, D), tl.float32),
    )
    for first in range(0, S, BM):
        rows = first + tl.arange(0, BM)
        queries, grads = (
            tl.load(q + base + rows[:, None] * D),
            tl.load(grad + base + rows[:, None] * D),
        )
        weights = tl.exp2(
            tl.dot(queries, keys.T) * 0.02 - tl.load(stats + tl.program_id(1) * S + rows)[:, None]
        )
        value_sum += tl.dot(weights.to(tl.bfloat16).T, grads)
        change = (
            weights
            * (tl.dot(grads, values.T) - tl.load(deltas + tl.program_id(1) * S + rows)[:, None])
        ).to(tl.bfloat16)
        key_sum += tl.dot(change.T, queries)
        tl.atomic_add(dq + base + rows[:, None] * D, tl.dot(change, keys), sem="relaxed")
    tl.store(dk + own, key_sum)
    tl.store(dv + own, value_sum)


def pages(B: int, H: int, MEAN: int, D: int) -> Record:
    """A cache in pages of 32 tokens."""
    sizes = lengths(B, MEAN)
    width = cdiv(int(sizes.max()), 32)
    used = np.arange(width)[None, :] * 32 < sizes[:, None]
    table = np.zeros((B, width), np.int64)
    table[used] = draw(B).permutation(used.sum())
    cache = bf16(int(used.sum()) * 32, H, D)
    return dict(
        q=bf16(B, H, 128, D),
        k=cache,
        v=cache,
        out=f32(B, H, 256, D),
        table=known(table),
        sizes=known(sizes),
        WIDTH=width,
    )


CACHES = [
    (1, 8, 16000, 128),
    (8, 8, 2000, 128),
    (32, 4, 1000, 128),
    (128, 8, 300, 128),
    (16, 16, 1500, 64),
    (64, 2, 2500, 64),
]


@suite(
    pages,
    CACHES,
    lambda B, H, SPLIT: (B, H, SPLIT),
    BN=[16, 32, 64, 128],
    SPLIT=[1, 4, 16],
    num_warps=[1, 2, 4, 8],
    num_stages=[1, 2, 3],
)
@triton.jit(do_not_specialize=["H", "WIDTH"])
def split_decode(
    q, k, v, out, table, sizes, H, WIDTH, D: tl.constexpr, BN: tl.constexpr, SPLIT: tl.constexpr
):
    size, own = tl.load(sizes + tl.program_id(0)), (tl.program_id(0) * H + tl.program_id(1)) * 16
    share = tl.cdiv(tl.cdiv(size, SPLIT), 32) * 32
    end = tl.minimum((tl.program_id(2) + 1) * share, size)
    queries = tl.load(q + (own + tl.arange(0, 16))[:, None] * D + tl.arange(0, D)[None, :])
    top, total, acc = (
        tl.zeros((16,), tl.float32) - 1e30,
        tl.zeros((16,), tl.float32),
        tl.zeros((16, D), tl.float32),
    )
    if tl.program_id(2) * share < end:
        for first in range(tl.program_id(2) * share, end, BN):
            at = first + tl.arange(0, BN)
            places = (
                (tl.load(table + tl.program_id(0) * WIDTH + at // 32, at < end, 0) * 32 + at % 32)
                * H
                + tl.program_id(1)
            ) * D
            scores = tl.dot(
                queries,
                tl.load(k + places[None, :] + tl.arange(0, D)[:, None], at[None, :] < end, 0.0),
            )
            values = tl.load(v + places[:, None] + tl.arange(0, D)[None, :], at[:, None] < end, 0.0)
            top, total, acc = softmax_step(
                tl.where(at[None, :] < end, scores * 0.1, -1e30), values, top, total, acc
            )
        tl.store(
            out
            + ((own + tl.arange(0, 16))[:, None] * SPLIT + tl.program_id(2)) * D
            + tl.arange(0, D)[None, :],
            acc / total[:, None],
        )


@suite(
    pages,
    CACHES,
    lambda B, H, SPLIT: (B, H, SPLIT),
    lambda BN, num_warps: 32 * num_warps >= BN,
    BN=[8, 16, 32, 64, 128],
    SPLIT=[2, 8, 32],
    num_warps=[1, 2, 4, 8],
)
@triton.jit(do_not_specialize=["H", "WIDTH"])
def single_head_decode(
    q, k, v, out, table, sizes, H, WIDTH, D: tl.constexpr, BN: tl.constexpr, SPLIT: tl.constexpr
):
    size, own = tl.load(sizes + tl.program_id(0)), tl.program_id(0) * H + tl.program_id(1)
    query, top, total, acc = (
        tl.load(q + own * D + tl.arange(0, D)).to(tl.float32),
        -1e30,
        0.0,
        tl.zeros((D,), tl.float32),
    )
    for first in range(tl.program_id(2) * BN, size, SPLIT * BN):
        at = first + tl.arange(0, BN)
        places = (
            tl.load(table + tl.program_id(0) * WIDTH + at // 32, at < size, 0) * 32 + at % 32
        ) * H + tl.program_id(1)
        cells = places[:, None] * D + tl.arange(0, D)[None, :]
        scores = tl.where(
            at < size,
            tl.sum(query[None, :] * tl.load(k + cells, at[:, None] < size, 0.0), 1),
            -1e30,
        )
        higher = tl.maximum(top, tl.max(scores))
        weights, fade = tl.exp(scores - higher), tl.exp(top - higher)
        acc = acc * fade + tl.sum(weights[:, None] * tl.load(v + cells, at[:, None] < size, 0.0), 0)
        top, total = higher, total * fade + tl.sum(weights)
    tl.store(out + (own * SPLIT + tl.program_id(2)) * D + tl.arange(0, D), acc / total)


@suite(pages, CACHES[1:], lambda B, H, BM: (128 // BM, H, B), **SPACE | dict(BM=[16, 32, 64, 128]))
@triton.jit(do_not_specialize=["H", "WIDTH"])
def paged_prefill(
    q, k, v, out, table, sizes, H, WIDTH, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    """128 new queries against a cached prefix."""
    size, own = (
        tl.load(sizes + tl.program_id(2)),
        (
            (tl.program_id(2) * H + tl.program_id(1)) * 128
            + tl.program_id(0) * BM
            + tl.arange(0, BM)
        )[:, None]
        * D
        + tl.arange(0, D)[None, :],
    )
    queries, top, total, acc = (
        tl.load(q + own),
        tl.zeros((BM,), tl.float32) - 1e30,
        tl.zeros((BM,), tl.float32),
        tl.zeros((BM, D), tl.float32),
    )
    for first in range(0, size, BN):
        at = first + tl.arange(0, BN)
        places = (
            (
                tl.load(table + tl.program_id(2) * WIDTH + at // 32, at < size, 0).to(tl.int64) * 32
                + at % 32
            )
            * H
            + tl.program_id(1)
        ) * D
        scores = (
            tl.dot(
                queries,
                tl.load(k + places[None, :] + tl.arange(0, D)[:, None], at[None, :] < size, 0.0),
            )
            * 0.1
        )
        values = tl.load(v + places[:, None] + tl.arange(0, D)[None, :], at[:, None] < size, 0.0)
        top, total, acc = softmax_step(
            tl.where(at[None, :] < size, scores, -1e30), values, top, total, acc
        )
    tl.store(out + own, acc / total[:, None])


@suite(
    lambda B, H, MEAN: dict(
        q=bf16(B, H, 576),
        cache=bf16(B * MEAN + B, 576),
        out=f32(B, H, 16, 512),
        bounds=known(starts(lengths(B, MEAN))),
    ),
    [(4, 16, 8000), (32, 16, 2000), (16, 64, 1500), (64, 128, 500), (128, 16, 700)],
    lambda B, H, BM, SPLIT: (B, cdiv(H, BM), SPLIT),
    BM=[16, 32],
    BN=[16, 32, 64],
    SPLIT=[1, 4, 16],
    num_warps=[4, 8],
    num_stages=[1, 2, 3],
)
@triton.jit
def latent_decode(
    q, cache, out, bounds, H, BM: tl.constexpr, BN: tl.constexpr, SPLIT: tl.constexpr
):
    """The first 512 columns of a key are its value too."""
    end, own = tl.load(bounds + tl.program_id(0) + 1), q + tl.program_id(0) * H * 576
    wide, narrow = (
        load_block(own, H, 576, 576, tl.program_id(1) * BM, 0, BM, 512),
        load_block(own, H, 576, 576, tl.program_id(1) * BM, 512, BM, 64),
    )
    top, total, acc = (
        tl.zeros((BM,), tl.float32) - 1e30,
        tl.zeros((BM,), tl.float32),
        tl.zeros((BM, 512), tl.float32),
    )
    for first in range(tl.load(bounds + tl.program_id(0)) + tl.program_id(2) * BN, end, SPLIT * BN):
        latent = load_block(cache, end, 576, 576, first, 0, BN, 512)
        scores = tl.dot(
            narrow, load_block(cache, end, 576, 576, first, 512, BN, 64).T, tl.dot(wide, latent.T)
        )
        top, total, acc = softmax_step(
            tl.where((first + tl.arange(0, BN) < end)[None, :], scores * 0.05, -1e30),
            latent,
            top,
            total,
            acc,
        )
    store_block(
        out + (tl.program_id(0) * SPLIT + tl.program_id(2)) * H * 512,
        H,
        512,
        512,
        tl.program_id(1) * BM,
        0,
        acc / total[:, None],
    )


def chosen_blocks(H: int, S: int, D: int, MEAN: int) -> Record:
    counts = np.minimum(lengths(S // 128, MEAN, 0.4), S // 128)
    order = [
        np.resize(np.sort(draw(i).permutation(S // 128)[:n]), S // 128)
        for i, n in enumerate(counts)
    ]
    return heads(H, S, D) | dict(counts=known(counts), blocks=known(order))


@suite(
    chosen_blocks,
    [
        (8, 8192, 128, 8),
        (32, 2048, 64, 4),
        (4, 8192, 64, 24),
        (16, 4096, 128, 4),
        (2, 4096, 128, 12),
    ],
    query_blocks,
    **SPACE,
)
@triton.jit
def block_sparse_attention(
    q, k, v, out, counts, blocks, S, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    line, base = tl.program_id(0) * BM // 128, tl.program_id(1) * S * D + tl.arange(0, D)[None, :]
    own = base + (tl.program_id(0) * BM + tl.arange(0, BM))[:, None] * D
    queries, top, total, acc = (
        tl.load(q + own),
        tl.zeros((BM,), tl.float32) - 1e30,
        tl.zeros((BM,), tl.float32),
        tl.zeros((BM, D), tl.float32),
    )
    for step in range(tl.load(counts + line) * (128 // BN)):
        first = (
            tl.load(blocks + line * (S // 128) + step // (128 // BN)) * 128
            + step % (128 // BN) * BN
        )
        at = base + (first + tl.arange(0, BN))[:, None] * D
        top, total, acc = softmax_step(
            tl.dot(queries, tl.load(k + at).T) * 0.1, tl.load(v + at), top, total, acc
        )
    tl.store(out + own, acc / total[:, None])


@suite(
    heads,
    HEADS,
    query_blocks,
    lambda BM, num_warps: 1 <= BM // num_warps <= 64,
    BM=[4, 8, 16, 32, 64, 128, 256],
    num_warps=[1, 2, 4, 8, 16],
)
@triton.jit
def output_dot_gradient(out, grad, deltas, S, D: tl.constexpr, BM: tl.constexpr):
    rows = tl.program_id(1) * S + tl.program_id(0) * BM + tl.arange(0, BM)
    at = rows[:, None] * D + tl.arange(0, D)[None, :]
    tl.store(deltas + rows, tl.sum(tl.load(out + at).to(tl.float32) * tl.load(grad + at), 1))


@suite(
    lambda M, PARTS, D: dict(parts=f32(M, PARTS, D), stats=f32(M, PARTS), out=bf16(M, D)),
    [
        (32, 64, 128),
        (512, 16, 128),
        (4096, 8, 128),
        (2048, 16, 512),
        (16384, 4, 64),
        (128, 32, 512),
    ],
    lambda M, D, BM, BD: (M // BM, cdiv(D, BD)),
    BM=[1, 2, 8, 16],
    BD=[32, 64, 128],
    num_warps=[1, 2, 4, 8],
)
@triton.jit
def merge_splits(parts, stats, out, PARTS, D, BM: tl.constexpr, BD: tl.constexpr):
    rows, dims = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        (tl.program_id(1) * BD + tl.arange(0, BD))[None, :],
    )
    top, total, acc = (
        tl.zeros((BM,), tl.float32) - 1e30,
        tl.zeros((BM,), tl.float32),
        tl.zeros((BM, BD), tl.float32),
    )
    for part in range(PARTS):
        own = tl.load(stats + rows * PARTS + part)
        higher = tl.maximum(top, own)
        fade, weight = tl.exp(top - higher), tl.exp(own - higher)
        acc = acc * fade[:, None] + weight[:, None] * tl.load(
            parts + (rows[:, None] * PARTS + part) * D + dims, dims < D
        )
        top, total = higher, total * fade + weight
    tl.store(out + rows[:, None] * D + dims, acc / total[:, None], dims < D)
