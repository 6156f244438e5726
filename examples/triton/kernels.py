"""Triton kernels of the usual kinds, which the tests count and the benchmarks time."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl


@triton.jit
def vector_add(x, y, out, n: int, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + at, tl.load(x + at, mask=at < n) + tl.load(y + at, mask=at < n), mask=at < n)


@triton.jit
def softmax(x, out, width: int, BLOCK: tl.constexpr):
    """One program for each row."""
    column = tl.arange(0, BLOCK)
    at = tl.program_id(0) * width + column
    row = tl.load(x + at, mask=column < width, other=float("-inf"))
    powers = tl.exp(row - tl.max(row, 0))
    tl.store(out + at, powers / tl.sum(powers, 0), mask=column < width)


@triton.jit
def layer_norm(x, weight, out, width: int, BLOCK: tl.constexpr):
    """One program for each row, in two passes."""
    x += tl.program_id(0) * width
    out += tl.program_id(0) * width
    sums = tl.zeros((BLOCK,), tl.float32)
    squares = tl.zeros((BLOCK,), tl.float32)
    for start in range(0, width, BLOCK):
        at = start + tl.arange(0, BLOCK)
        part = tl.load(x + at, mask=at < width, other=0.0).to(tl.float32)
        sums += part
        squares += part * part
    mean = tl.sum(sums, 0) / width
    scale = tl.rsqrt(tl.sum(squares, 0) / width - mean * mean)
    for start in range(0, width, BLOCK):
        at = start + tl.arange(0, BLOCK)
        part = tl.load(x + at, mask=at < width).to(tl.float32)
        gain = tl.load(weight + at, mask=at < width)
        tl.store(out + at, (part - mean) * scale * gain, mask=at < width)


@triton.jit
def transpose(x, out, M: int, N: int, BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr):
    m = tl.program_id(0) * BLOCK_M + tl.arange(0, BLOCK_M)[:, None]
    n = tl.program_id(1) * BLOCK_N + tl.arange(0, BLOCK_N)[None, :]
    tl.store(out + n * M + m, tl.load(x + m * N + n, mask=(m < M) & (n < N)), (m < M) & (n < N))


@triton.jit
def column_sums(x, out, M: int, N: int, BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr):
    n = tl.program_id(0) * BLOCK_N + tl.arange(0, BLOCK_N)
    sums = tl.zeros((BLOCK_M, BLOCK_N), tl.float32)
    for start in range(0, M, BLOCK_M):
        m = start + tl.arange(0, BLOCK_M)[:, None]
        sums += tl.load(x + m * N + n[None, :], mask=(m < M) & (n[None, :] < N), other=0.0)
    tl.store(out + n, tl.sum(sums, 0), mask=n < N)


@triton.jit
def _place(tile, M: int, N: int, BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr):
    """The first row and column of a tile, going down eight rows of tiles at a time."""
    per_group = 8 * tl.cdiv(N, BLOCK_N)
    top = tile // per_group * 8
    height = min(tl.cdiv(M, BLOCK_M) - top, 8)
    return (top + tile % per_group % height) * BLOCK_M, tile % per_group // height * BLOCK_N


@triton.jit
def gated_matmul(
    x,
    gate,
    up,
    out,
    M: int,
    N: int,
    K: int,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
):
    """out[M, N] = silu(x @ gate) * (x @ up), with weights of shape [K, N]."""
    row, column = _place(tl.program_id(0), M, N, BLOCK_M, BLOCK_N)
    m = row + tl.arange(0, BLOCK_M)[:, None]
    n = column + tl.arange(0, BLOCK_N)[None, :]
    gates = tl.zeros((BLOCK_M, BLOCK_N), tl.float32)
    ups = tl.zeros((BLOCK_M, BLOCK_N), tl.float32)
    for start in range(0, K, BLOCK_K):
        k = start + tl.arange(0, BLOCK_K)
        lhs = tl.load(x + m * K + k[None, :], mask=(m < M) & (k[None, :] < K), other=0.0)
        inside = (k[:, None] < K) & (n < N)
        gates = tl.dot(lhs, tl.load(gate + k[:, None] * N + n, mask=inside, other=0.0), gates)
        ups = tl.dot(lhs, tl.load(up + k[:, None] * N + n, mask=inside, other=0.0), ups)
    tl.store(out + m * N + n, gates * tl.sigmoid(gates) * ups, mask=(m < M) & (n < N))


@triton.jit
def matmul(
    a,
    b,
    c,
    M: int,
    N: int,
    K: int,
    BLOCK_M: tl.constexpr,
    BLOCK_N: tl.constexpr,
    BLOCK_K: tl.constexpr,
):
    """c = a @ b, with rows and columns past the edge wrapped around in place of a mask."""
    row, column = _place(tl.program_id(0), M, N, BLOCK_M, BLOCK_N)
    m = row + tl.arange(0, BLOCK_M)[:, None]
    n = column + tl.arange(0, BLOCK_N)[None, :]
    k = tl.arange(0, BLOCK_K)
    a = a + m % M * K + k[None, :]
    b = b + k[:, None] * N + n % N
    total = tl.zeros((BLOCK_M, BLOCK_N), tl.float32)
    for step in range(tl.cdiv(K, BLOCK_K)):
        lhs = tl.load(a, mask=k[None, :] < K - step * BLOCK_K, other=0.0)
        rhs = tl.load(b, mask=k[:, None] < K - step * BLOCK_K, other=0.0)
        total = tl.dot(lhs, rhs, total)
        a += BLOCK_K
        b += BLOCK_K * N
    tl.store(c + m * N + n, total, mask=(m < M) & (n < N))


@triton.jit
def split_matmul(a, b, c, N: int, K: int, BLOCK: tl.constexpr):
    """c += a @ b. The grid is tiles of M, tiles of N, and shares of K."""
    m = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)[:, None]
    n = tl.program_id(1) * BLOCK + tl.arange(0, BLOCK)[None, :]
    total = tl.zeros((BLOCK, BLOCK), tl.float32)
    for start in range(tl.program_id(2) * BLOCK, K, tl.num_programs(2) * BLOCK):
        k = start + tl.arange(0, BLOCK)
        total = tl.dot(tl.load(a + m * K + k[None, :]), tl.load(b + k[:, None] * N + n), total)
    tl.atomic_add(c + m * N + n, total)


@triton.jit
def persistent_matmul(a, b, c, M: int, N: int, K: int, BLOCK: tl.constexpr):
    """c = a @ b through descriptors, with each program taking several tiles."""
    lhs = tl.make_tensor_descriptor(a, [M, K], [K, 1], [BLOCK, BLOCK])
    rhs = tl.make_tensor_descriptor(b, [K, N], [N, 1], [BLOCK, BLOCK])
    out = tl.make_tensor_descriptor(c, [M, N], [N, 1], [BLOCK, BLOCK])
    for tile in range(tl.program_id(0), tl.cdiv(M, BLOCK) * tl.cdiv(N, BLOCK), tl.num_programs(0)):
        row, column = _place(tile, M, N, BLOCK, BLOCK)
        total = tl.zeros((BLOCK, BLOCK), tl.float32)
        for start in range(0, K, BLOCK):
            total = tl.dot(lhs.load([row, start]), rhs.load([start, column]), total)
        out.store([row, column], total.to(c.dtype.element_ty))


@triton.jit
def causal_attention(
    q, k, v, out, S: int, D: tl.constexpr, BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr
):
    """Over arrays of [heads, S, D], with q already scaled. The grid is tiles of S, and heads."""
    head = tl.program_id(1) * S * D
    m = tl.program_id(0) * BLOCK_M + tl.arange(0, BLOCK_M)[:, None]
    d = tl.arange(0, D)[None, :]
    queries = tl.load(q + head + m * D + d)
    highest = tl.full((BLOCK_M,), -1e30, tl.float32)
    weights_sum = tl.zeros((BLOCK_M,), tl.float32)
    total = tl.zeros((BLOCK_M, D), tl.float32)
    for start in range(0, (tl.program_id(0) + 1) * BLOCK_M, BLOCK_N):
        n = start + tl.arange(0, BLOCK_N)
        scores = tl.dot(queries, tl.load(k + head + n[:, None] * D + d).T)
        scores = tl.where(m >= n[None, :], scores, -1e30)
        raised = tl.maximum(highest, tl.max(scores, 1))
        weights = tl.exp2(scores - raised[:, None])
        fade = tl.exp2(highest - raised)
        weights_sum = weights_sum * fade + tl.sum(weights, 1)
        values = tl.load(v + head + n[:, None] * D + d)
        total = tl.dot(weights.to(values.dtype), values, total * fade[:, None])
        highest = raised
    tl.store(out + head + m * D + d, total / weights_sum[:, None])
