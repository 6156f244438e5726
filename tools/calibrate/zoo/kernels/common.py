"""What several kernels share."""

# mypy: disable-error-code="misc, no-untyped-def"
import triton
import triton.language as tl
from triton import cdiv

GEMMS = [
    (16, 4096, 4096),
    (32, 12288, 4096),
    (64, 2048, 8192),
    (192, 5120, 2560),
    (512, 1024, 1024),
    (768, 8192, 2048),
    (2048, 2048, 2048),
    (4096, 5632, 1536),
    (12000, 1024, 640),
]
SKINNY = [
    (1, 4096, 4096),
    (8, 11008, 4096),
    (16, 4096, 11008),
    (32, 8192, 8192),
    (64, 3072, 3072),
    (128, 5120, 5120),
    (512, 4096, 2048),
    (2048, 4096, 4096),
]
GEMM_SPACE = dict(
    BM=[16, 32, 64, 128, 256],
    BN=[32, 64, 128, 256],
    BK=[32, 64, 128],
    num_warps=[4, 8],
    num_stages=[2, 3, 4, 5],
)
SMALL_GEMM_SPACE = dict(
    BM=[16, 32, 64, 128],
    BN=[32, 64, 128],
    BK=[32, 64, 128],
    num_warps=[2, 4, 8],
    num_stages=[2, 3, 4],
)
ROWS = [
    (32, 4096),
    (512, 2048),
    (2048, 8192),
    (4096, 1024),
    (8192, 4096),
    (16384, 768),
    (6000, 5120),
    (65536, 128),
    (32768, 256),
]
ALL_WARPS = [1, 2, 4, 8, 16, 32]


def fits_registers(BM: int, BN: int, num_warps: int) -> bool:
    return 4 <= BM * BN // (32 * num_warps) <= 256


def flat_tiles(M: int, N: int, BM: int, BN: int) -> tuple[int]:
    return (cdiv(M, BM) * cdiv(N, BN),)


def tiles(M: int, N: int, BM: int, BN: int) -> tuple[int, int]:
    return cdiv(M, BM), cdiv(N, BN)


@triton.jit
def grouped(tile, M, N, BM: tl.constexpr, BN: tl.constexpr, GROUP: tl.constexpr = 8):
    """The first row and column of a tile, in the usual order that reuses the L2."""
    width = GROUP * tl.cdiv(N, BN)
    first = tile // width * GROUP
    height = tl.minimum(tl.cdiv(M, BM) - first, GROUP)
    return (first + tile % height) * BM, tile % width // height * BN


@triton.jit
def block(base, height, width, stride, top, left, H: tl.constexpr, WIDE: tl.constexpr):
    """Addresses and a mask, in the 64-bit form that block pointers are lowered to."""
    rows, cols = (
        (top + tl.arange(0, H)).to(tl.int64)[:, None],
        (left + tl.arange(0, WIDE)).to(tl.int64)[None, :],
    )
    return base + rows * stride + cols, (rows >= 0) & (rows < height) & (cols >= 0) & (cols < width)


@triton.jit
def load_block(base, height, width, stride, top, left, H: tl.constexpr, WIDE: tl.constexpr):
    at, inside = block(base, height, width, stride, top, left, H, WIDE)
    return tl.load(at, inside)


@triton.jit
def store_block(base, height, width, stride, top, left, value):
    at, inside = block(base, height, width, stride, top, left, value.shape[0], value.shape[1])
    tl.store(at, value, inside)


@triton.jit
def softmax_step(scores, values, top, total, acc):
    higher = tl.maximum(top, tl.max(scores, 1))
    weights, fade = tl.exp2(scores - higher[:, None]), tl.exp2(top - higher)
    acc = tl.dot(weights.to(values.dtype), values, acc * fade[:, None])
    return higher, total * fade + tl.sum(weights, 1), acc
