"""Kernels of many kinds. Their launches are in the data."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl


@triton.jit
def _tile(pid, M, N, BM: tl.constexpr, BN: tl.constexpr, GROUP: tl.constexpr):
    per_group = GROUP * tl.cdiv(N, BN)
    first = pid // per_group * GROUP
    height = min(tl.cdiv(M, BM) - first, GROUP)
    return first + pid % per_group % height, pid % per_group // height


@triton.jit
def _attend(score, value, top, total, acc):
    new_top = tl.maximum(top, tl.max(score, 1))
    weight, decay = tl.math.exp2(score - new_top[:, None]), tl.math.exp2(top - new_top)
    return (
        new_top,
        total * decay + tl.sum(weight, 1),
        tl.dot(weight.to(value.dtype), value, acc * decay[:, None]),
    )


@triton.jit
def strided_matmul(
    a, b, c, M, N, K, a_m, a_k, b_k, b_n, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    """Any layout of either operand. Edge tiles wrap around instead of being masked."""
    i, j = _tile(tl.program_id(0), M, N, BM, BN, 8)
    rows, cols, depth = i * BM + tl.arange(0, BM), j * BN + tl.arange(0, BN), tl.arange(0, BK)
    a += (rows % M)[:, None] * a_m + depth[None, :] * a_k
    b += depth[:, None] * b_k + (cols % N)[None, :] * b_n
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(tl.cdiv(K, BK)):
        left = K - k * BK
        acc = tl.dot(
            tl.load(a, depth[None, :] < left, 0.0), tl.load(b, depth[:, None] < left, 0.0), acc
        )
        a += BK * a_k
        b += BK * b_k
    tl.store(c + rows[:, None] * N + cols[None, :], acc, (rows[:, None] < M) & (cols[None, :] < N))


@triton.jit
def persistent_tma_matmul(
    a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, FLATTEN: tl.constexpr
):
    """c = a @ b.T through tensor descriptors; each program walks over many tiles."""
    a_tiles = tl.make_tensor_descriptor(a, [M, K], [K, 1], [BM, BK])
    b_tiles = tl.make_tensor_descriptor(b, [N, K], [K, 1], [BN, BK])
    c_tiles = tl.make_tensor_descriptor(c, [M, N], [N, 1], [BM, BN])
    for tile in tl.range(
        tl.program_id(0), tl.cdiv(M, BM) * tl.cdiv(N, BN), tl.num_programs(0), flatten=FLATTEN
    ):
        i, j = _tile(tile, M, N, BM, BN, 8)
        acc = tl.zeros((BM, BN), tl.float32)
        for k in range(tl.cdiv(K, BK)):
            acc = tl.dot(a_tiles.load([i * BM, k * BK]), b_tiles.load([j * BN, k * BK]).T, acc)
        c_tiles.store([i * BM, j * BN], acc.to(c.dtype.element_ty))


@triton.jit
def atomic_split_matmul(
    a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr, SPLIT: tl.constexpr
):
    """c += a @ b.T, with K dealt out among SPLIT programs."""
    rows, cols = tl.program_id(0) * BM + tl.arange(0, BM), tl.program_id(1) * BN + tl.arange(0, BN)
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(tl.program_id(2) * BK, K, SPLIT * BK):
        depth = k + tl.arange(0, BK)
        x = tl.load(a + rows[:, None] * K + depth[None, :], rows[:, None] < M, 0.0)
        acc = tl.dot(x, tl.load(b + cols[None, :] * K + depth[:, None]), acc)
    tl.atomic_add(c + rows[:, None] * N + cols[None, :], acc, rows[:, None] < M, sem="relaxed")


@triton.jit
def int4_weight_matmul(
    a, packed, scales, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    """Eight weights along K in each int32, and a scale for each 128."""
    i, j = _tile(tl.program_id(0), M, N, BM, BN, 8)
    rows, cols, depth = i * BM + tl.arange(0, BM), j * BN + tl.arange(0, BN), tl.arange(0, BK)
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(0, K, BK):
        x = tl.load(a + rows[:, None] * K + (k + depth)[None, :], rows[:, None] < M, 0.0)
        words = tl.load(packed + ((k + depth) // 8)[:, None] * N + cols[None, :])
        weight = ((words >> (depth % 8 * 4)[:, None]) & 15) - 8
        acc = tl.dot(x, weight.to(x.dtype) * tl.load(scales + k // 128 * N + cols)[None, :], acc)
    tl.store(c + rows[:, None] * N + cols[None, :], acc, rows[:, None] < M)


@triton.jit
def block_scaled_matmul(
    a, b, a_scales, b_scales, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    """fp8 operands, with a scale for each 1 x 128 of a and each 128 x 128 of b."""
    i, j = _tile(tl.program_id(0), M, N, BM, BN, 8)
    rows, cols, depth = i * BM + tl.arange(0, BM), j * BN + tl.arange(0, BN), tl.arange(0, BK)
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(0, K, BK):
        x = tl.load(a + (rows % M)[:, None] * K + (k + depth)[None, :])
        w = tl.load(b + cols[None, :] * K + (k + depth)[:, None])
        x_scale = tl.load(a_scales + (rows % M) * (K // 128) + k // 128)
        w_scale = tl.load(b_scales + cols // 128 * (K // 128) + k // 128)
        acc += tl.dot(x, w) * x_scale[:, None] * w_scale[None, :]
    tl.store(c + rows[:, None] * N + cols[None, :], acc, rows[:, None] < M)


@triton.jit
def routed_matmul(
    x, experts, out, tokens, starts, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr
):
    """Expert e multiplies the rows tokens[starts[e]:starts[e + 1]]. Other programs return."""
    expert = tl.program_id(2)
    first, end = tl.load(starts + expert) + tl.program_id(1) * BM, tl.load(starts + expert + 1)
    if first >= end:
        return
    slots, cols, depth = (
        first + tl.arange(0, BM),
        tl.program_id(0) * BN + tl.arange(0, BN),
        tl.arange(0, BK),
    )
    x += tl.load(tokens + slots, slots < end, 0)[:, None] * K + depth[None, :]
    experts += expert.to(tl.int64) * N * K + cols[None, :] * K + depth[:, None]
    acc = tl.zeros((BM, BN), tl.float32)
    for k in range(0, K, BK):
        acc = tl.dot(tl.load(x + k, slots[:, None] < end, 0.0), tl.load(experts + k), acc)
    tl.store(out + slots[:, None] * N + cols[None, :], acc, slots[:, None] < end)


@triton.jit(do_not_specialize=["SIDE", "PIXELS"])
def conv3x3(x, w, y, PIXELS, SIDE, C, F, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    """NHWC with padding 1, as an implicit GEMM."""
    pixels, filters = (
        tl.program_id(0) * BM + tl.arange(0, BM),
        tl.program_id(1) * BN + tl.arange(0, BN),
    )
    row, col = pixels // SIDE % SIDE, pixels % SIDE
    acc = tl.zeros((BM, BN), tl.float32)
    for step in range(9 * (C // BK)):
        tap, channels = step // (C // BK), step % (C // BK) * BK + tl.arange(0, BK)
        down, right = tap // 3 - 1, tap % 3 - 1
        inside = (
            (pixels < PIXELS)
            & (row + down >= 0)
            & (row + down < SIDE)
            & (col + right >= 0)
            & (col + right < SIDE)
        )
        patch = tl.load(
            x + (pixels + down * SIDE + right)[:, None] * C + channels[None, :],
            inside[:, None],
            0.0,
        )
        taps = tl.load(
            w + (filters[None, :] * 9 + tap) * C + channels[:, None], filters[None, :] < F, 0.0
        )
        acc = tl.dot(patch, taps, acc)
    tl.store(
        y + pixels[:, None] * F + filters[None, :],
        acc,
        (pixels[:, None] < PIXELS) & (filters[None, :] < F),
    )


@triton.jit
def attention_backward_kv(
    q,
    k,
    v,
    d_out,
    lse,
    delta,
    dk,
    dv,
    S,
    scale,
    D: tl.constexpr,
    BM: tl.constexpr,
    BN: tl.constexpr,
):
    """The gradients of causal attention's keys and values: four dots in each trip."""
    head, cols, dims = (
        tl.program_id(1) * S,
        tl.program_id(0) * BN + tl.arange(0, BN),
        tl.arange(0, D),
    )
    own = (head + cols)[:, None] * D + dims[None, :]
    keys, values = tl.load(k + own), tl.load(v + own)
    key_sum, value_sum = tl.zeros((BN, D), tl.float32), tl.zeros((BN, D), tl.float32)
    for start in range(tl.program_id(0) * BN // BM * BM, S, BM):
        rows = start + tl.arange(0, BM)
        other = (head + rows)[:, None] * D + dims[None, :]
        queries, grads = tl.load(q + other), tl.load(d_out + other)
        p = tl.math.exp2(tl.dot(keys, queries.T) * scale - tl.load(lse + head + rows)[None, :])
        p = tl.where(rows[None, :] >= cols[:, None], p, 0.0)
        value_sum = tl.dot(p.to(grads.dtype), grads, value_sum)
        d_score = p * (tl.dot(values, grads.T) - tl.load(delta + head + rows)[None, :])
        key_sum = tl.dot(d_score.to(queries.dtype), queries, key_sum)
    tl.store(dk + own, key_sum * scale)
    tl.store(dv + own, value_sum)


@triton.jit(do_not_specialize=["HEADS", "PAGES"])
def paged_decode(
    q,
    k,
    v,
    out,
    table,
    lengths,
    HEADS,
    PAGES,
    scale,
    GROUP: tl.constexpr,
    D: tl.constexpr,
    BN: tl.constexpr,
):
    """One new token a sequence, against a cache in pages of 16. GROUP heads share their keys."""
    sequence, head, members, dims = (
        tl.program_id(0),
        tl.program_id(1),
        tl.arange(0, 16),
        tl.arange(0, D),
    )
    own = ((sequence * HEADS + head) * GROUP + members)[:, None] * D + dims[None, :]
    queries, length = tl.load(q + own, members[:, None] < GROUP, 0.0), tl.load(lengths + sequence)
    top, total, acc = (
        tl.full((16,), -1e30, tl.float32),
        tl.zeros((16,), tl.float32),
        tl.zeros((16, D), tl.float32),
    )
    for start in range(0, length, BN):
        at = start + tl.arange(0, BN)
        slots = (
            tl.load(table + sequence * PAGES + at // 16, at < length, 0) * 16 + at % 16
        ) * HEADS + head
        keys = tl.load(k + slots[None, :] * D + dims[:, None], at[None, :] < length, 0.0)
        score = tl.where(at[None, :] < length, tl.dot(queries, keys) * scale, -1e30)
        values = tl.load(v + slots[:, None] * D + dims[None, :], at[:, None] < length, 0.0)
        top, total, acc = _attend(score, values, top, total, acc)
    tl.store(out + own, acc / total[:, None], members[:, None] < GROUP)


@triton.jit(do_not_specialize=["HEADS"])
def ragged_attention(
    q, k, v, out, starts, HEADS, scale, D: tl.constexpr, BM: tl.constexpr, BN: tl.constexpr
):
    """Causal attention over packed sequences: a loop below the diagonal, and a masked one."""
    begin = tl.load(starts + tl.program_id(2))
    length, first = tl.load(starts + tl.program_id(2) + 1) - begin, tl.program_id(0) * BM
    if first >= length:
        return
    rows, dims, step = first + tl.arange(0, BM), tl.arange(0, D), HEADS * D
    base = (begin * HEADS + tl.program_id(1)) * D + dims[None, :]
    queries = tl.load(q + base + rows[:, None] * step, rows[:, None] < length, 0.0)
    top, total, acc = (
        tl.full((BM,), -1e30, tl.float32),
        tl.zeros((BM,), tl.float32),
        tl.zeros((BM, D), tl.float32),
    )
    for start in range(0, first, BN):
        at = base + (start + tl.arange(0, BN))[:, None] * step
        top, total, acc = _attend(
            tl.dot(queries, tl.load(k + at).T) * scale, tl.load(v + at), top, total, acc
        )
    for start in range(first, min(first + BM, length), BN):
        cols = start + tl.arange(0, BN)
        at, present = base + cols[:, None] * step, cols[:, None] < length
        score = tl.dot(queries, tl.load(k + at, present, 0.0).T) * scale
        score = tl.where(rows[:, None] >= cols[None, :], score, -1e30)
        top, total, acc = _attend(score, tl.load(v + at, present, 0.0), top, total, acc)
    tl.store(out + base + rows[:, None] * step, acc / total[:, None], rows[:, None] < length)


@triton.jit
def chunk_states(k, v, decays, states, T, D: tl.constexpr, BK: tl.constexpr, BV: tl.constexpr):
    """Linear attention's running state, stored before each chunk of 64 tokens."""
    ks, vs = tl.program_id(0) * BK + tl.arange(0, BK), tl.program_id(1) * BV + tl.arange(0, BV)
    state = tl.zeros((BK, BV), tl.float32)
    for step in range(T // 64):
        chunk = tl.program_id(2) * (T // 64) + step
        at = chunk * 64 + tl.arange(0, 64)
        tl.store(states + (chunk * D + ks[:, None]) * D + vs[None, :], state)
        last, values = tl.load(decays + chunk * 64 + 63), tl.load(v + at[:, None] * D + vs[None, :])
        values = (values * tl.exp(last - tl.load(decays + at))[:, None]).to(values.dtype)
        state = tl.dot(
            tl.load(k + at[None, :] * D + ks[:, None]), values, state * tl.exp(-tl.abs(last))
        )


@triton.jit
def add_rms_norm(x, residual, weight, y, N, eps, BLOCK: tl.constexpr):
    row = tl.program_id(0) * N
    squares = tl.zeros((BLOCK,), tl.float32)
    for start in range(0, N, BLOCK):
        at = start + tl.arange(0, BLOCK)
        value = tl.load(x + row + at, at < N, 0.0).to(tl.float32) + tl.load(
            residual + row + at, at < N, 0.0
        )
        tl.store(residual + row + at, value, at < N)
        squares += value * value
    inverse = tl.rsqrt(tl.sum(squares) / N + eps)
    for start in range(0, N, BLOCK):
        at = start + tl.arange(0, BLOCK)
        tl.store(
            y + row + at,
            tl.load(residual + row + at, at < N) * inverse * tl.load(weight + at, at < N),
            at < N,
        )


@triton.jit
def layer_norm_backward(
    x, dy, weight, means, inverses, dx, partial, M, N, WIDTH: tl.constexpr, ROWS: tl.constexpr
):
    """Each program takes ROWS whole rows, and leaves its part of the weight's gradient."""
    at = tl.arange(0, WIDTH)
    scale, total = tl.load(weight + at, at < N, 0.0).to(tl.float32), tl.zeros((WIDTH,), tl.float32)
    for row in range(tl.program_id(0) * ROWS, min((tl.program_id(0) + 1) * ROWS, M)):
        inverse, grad = (
            tl.load(inverses + row),
            tl.load(dy + row * N + at, at < N, 0.0).to(tl.float32),
        )
        normal = (tl.load(x + row * N + at, at < N, 0.0) - tl.load(means + row)) * inverse
        scaled = grad * scale
        tl.store(
            dx + row * N + at,
            (scaled - (normal * tl.sum(normal * scaled) + tl.sum(scaled)) / N) * inverse,
            at < N,
        )
        total += grad * normal
    tl.store(partial + tl.program_id(0) * N + at, total, at < N)


@triton.jit
def cross_entropy(logits, labels, losses, grads, V, smoothing, BLOCK: tl.constexpr):
    """The loss and its gradient. A row whose label is negative is skipped."""
    row, label = tl.program_id(0).to(tl.int64) * V, tl.load(labels + tl.program_id(0))
    if label < 0:
        return
    top, total = -1e30, 0.0
    for start in range(0, V, BLOCK):
        at = start + tl.arange(0, BLOCK)
        value = tl.load(logits + row + at, at < V, -1e30).to(tl.float32)
        new_top = tl.maximum(top, tl.max(value))
        total, top = total * tl.exp(top - new_top) + tl.sum(tl.exp(value - new_top)), new_top
    tl.store(losses + tl.program_id(0), top + tl.log(total) - tl.load(logits + row + label))
    for start in range(0, V, BLOCK):
        at = start + tl.arange(0, BLOCK)
        grad = tl.exp(tl.load(logits + row + at, at < V) - top) / total - (at == label)
        if smoothing > 0.0:
            grad -= smoothing / V
        tl.store(grads + row + at, grad, at < V)


@triton.jit
def rotary(x, table, positions, y, T, HEADS, D: tl.constexpr, BT: tl.constexpr, BH: tl.constexpr):
    tokens, heads = (
        tl.program_id(0) * BT + tl.arange(0, BT),
        tl.program_id(1) * BH + tl.arange(0, BH),
    )
    half = tl.arange(0, D // 2)[None, None, :]
    angles = table + tl.load(positions + tokens)[:, None, None] * D + half
    cos, sin = tl.load(angles), tl.load(angles + D // 2)
    at = (tokens[:, None, None] * HEADS + heads[None, :, None]) * D + half
    low, high = tl.load(x + at), tl.load(x + at + D // 2)
    tl.store(y + at, low * cos - high * sin)
    tl.store(y + at + D // 2, high * cos + low * sin)


@triton.jit
def swiglu_quantize(x, y, scales, M, N, ROWS: tl.constexpr):
    """silu(gate) * up as fp8, with a scale for each 128 columns."""
    rows, cols = (
        tl.program_id(1) * ROWS + tl.arange(0, ROWS),
        tl.program_id(0) * 128 + tl.arange(0, 128),
    )
    at, present = rows[:, None] * 2 * N + cols[None, :], rows[:, None] < M
    gate = tl.load(x + at, present, 0.0).to(tl.float32)
    value = gate * tl.sigmoid(gate) * tl.load(x + at + N, present, 0.0)
    scale = tl.maximum(tl.max(tl.abs(value), 1), 1e-8) / 448
    tl.store(
        y + rows[:, None] * N + cols[None, :],
        (value / scale[:, None]).to(y.dtype.element_ty),
        present,
    )
    tl.store(scales + rows * (N // 128) + tl.program_id(0), scale, rows < M)


@triton.jit
def selective_scan(x, steps, rates, b, c, y, T, D, BD: tl.constexpr):
    """A state-space recurrence with 16 states a channel, one token at a time."""
    channels, states = tl.program_id(0) * BD + tl.arange(0, BD), tl.arange(0, 16)
    rate, state = (
        -tl.abs(tl.load(rates + channels[:, None] * 16 + states[None, :])),
        tl.zeros((BD, 16), tl.float32),
    )
    for token in range(tl.program_id(1) * T, (tl.program_id(1) + 1) * T):
        step = tl.abs(tl.load(steps + token * D + channels).to(tl.float32))
        drive = (step * tl.load(x + token * D + channels))[:, None] * tl.load(
            b + token * 16 + states
        )[None, :]
        state = state * tl.exp(step[:, None] * rate) + drive
        tl.store(
            y + token * D + channels, tl.sum(state * tl.load(c + token * 16 + states)[None, :], 1)
        )


@triton.jit
def embedding_bag(table, indices, starts, out, D, ROWS: tl.constexpr, BD: tl.constexpr):
    cols, end = tl.program_id(1) * BD + tl.arange(0, BD), tl.load(starts + tl.program_id(0) + 1)
    total = tl.zeros((ROWS, BD), tl.float32)
    for start in range(tl.load(starts + tl.program_id(0)), end, ROWS):
        at = start + tl.arange(0, ROWS)
        rows = tl.load(indices + at, at < end, 0)
        total += tl.load(table + rows[:, None] * D + cols[None, :], at[:, None] < end, 0.0)
    tl.store(out + tl.program_id(0) * D + cols, tl.sum(total, 0))


@triton.jit
def gemv(w, x, y, N, K, BN: tl.constexpr, BK: tl.constexpr):
    rows = tl.program_id(0) * BN + tl.arange(0, BN)
    acc = tl.zeros((BN, BK), tl.float32)
    for k in range(0, K, BK):
        at = k + tl.arange(0, BK)
        acc += (
            tl.load(w + rows[:, None] * K + at[None, :], at[None, :] < K, 0.0).to(tl.float32)
            * tl.load(x + at, at < K, 0.0)[None, :]
        )
    tl.store(y + rows, tl.sum(acc, 1))


@triton.jit
def attention(
    q,
    k,
    v,
    o,
    S,
    scale,
    D: tl.constexpr,
    CAUSAL: tl.constexpr,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
):
    """Forward attention over [heads, S, D]. The scale includes log2(e)."""
    base = tl.program_id(1) * S * D
    rows = tl.program_id(0) * BLOCK_M + tl.arange(0, BLOCK_M)
    dims = tl.arange(0, D)
    query = tl.load(q + base + rows[:, None] * D + dims[None, :])
    top = tl.full((BLOCK_M,), -1.0e30, tl.float32)
    total = tl.zeros((BLOCK_M,), tl.float32)
    acc = tl.zeros((BLOCK_M, D), tl.float32)
    end = (tl.program_id(0) + 1) * BLOCK_M if CAUSAL else S
    for start in range(0, end, BLOCK_N):
        cols = start + tl.arange(0, BLOCK_N)
        score = tl.dot(query, tl.load(k + base + cols[None, :] * D + dims[:, None])) * scale
        if CAUSAL:
            score = tl.where(rows[:, None] >= cols[None, :], score, -1.0e30)
        new_top = tl.maximum(top, tl.max(score, 1))
        weight = tl.math.exp2(score - new_top[:, None])
        decay = tl.math.exp2(top - new_top)
        total = total * decay + tl.sum(weight, 1)
        value = tl.load(v + base + cols[:, None] * D + dims[None, :])
        acc = tl.dot(weight.to(value.dtype), value, acc * decay[:, None])
        top = new_top
    tl.store(
        o + base + rows[:, None] * D + dims[None, :], (acc / total[:, None]).to(o.dtype.element_ty)
    )
