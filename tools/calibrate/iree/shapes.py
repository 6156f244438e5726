"""The shapes that are timed: listed ones, which are held out, and random ones."""

import math
import random
from collections.abc import Iterator

from .problems import EPILOGUES, Convolution, Matmul, Problem

#: No constant of the model may be fitted to these.
MATMULS: list[Problem] = [
    *(Matmul(size, size, size) for size in (768, 1536, 3072, 6144)),
    # The layers of language models, in prefill and in batched decoding.
    *(
        Matmul(tokens, n, k, "nt")
        for tokens in (32, 384, 3072)
        for n, k in ((5120, 5120), (13824, 5120), (3584, 18944), (2304, 768))
    ),
    # Their gradients, and those of vision models.
    Matmul(3072, 768, 8192),
    Matmul(8192, 1280, 5120),
    Matmul(12544, 256, 64),
    Matmul(25088, 512, 128),
    # Attention, and experts.
    Matmul(2048, 2048, 128, "nt", batch=8),
    Matmul(2048, 128, 2048, batch=8),
    Matmul(197, 197, 64, "nt", batch=96),
    Matmul(197, 64, 197, batch=96),
    Matmul(256, 1408, 2048, "nt", batch=16),
    Matmul(640, 1024, 512, batch=6),
    # Sizes that no tile divides.
    Matmul(6304, 768, 3072, "nt"),
    Matmul(512, 30522, 1024, "nt"),
    Matmul(77, 4096, 1024, "nt"),
    Matmul(1500, 1280, 1280),
    Matmul(2500, 2500, 2500),
    Matmul(4095, 4097, 1024, "nt"),
    Matmul(1999, 1024, 1001),
    Matmul(900, 1800, 3600),
    Matmul(333, 555, 784, batch=5),
    Matmul(1200, 6000, 1200, "nt"),
    # The gradients of weights.
    Matmul(1280, 5120, 2048, "tn"),
    Matmul(768, 768, 6304, "tn"),
]
CONVOLUTIONS: list[Problem] = [
    Convolution(batch, size, channels, filters, layout, window, stride)
    for layout in ("nhwc_hwcf", "nhwc_fhwc", "nchw_fchw")
    for batch, size, channels, filters, window, stride in (
        (24, 28, 128, 128, 3, 1),
        (1, 96, 320, 320, 3, 1),
        (12, 19, 256, 512, 3, 2),
        (3, 35, 48, 96, 5, 1),
    )
]


def draw_matmul(rng: random.Random) -> Matmul:
    def draw_size(least: int, most: int, odd_share: float) -> int:
        size: float = least * (most / least) ** rng.random()
        multiple = 1 << (int(math.log2(size)) - rng.choice([0, 0, 1, 2]))
        if rng.random() < odd_share:
            multiple = rng.choice([1, 2, 4, 8, 8, 16])
        return max(round(size / multiple), 1) * multiple

    batch = rng.choice([1] * 12 + [3, 8, 12, 32, 64])
    most = 16384 if batch == 1 else 2048
    m, n, k = draw_size(16, most, 0.35), draw_size(96, most, 0.25), draw_size(64, most, 0.2)
    return Matmul(m, n, k, rng.choice(["nn"] * 4 + ["nt"] * 5 + ["tn"]), batch)


def draw_convolution(rng: random.Random) -> Convolution:
    # IREE drops the attribute of an op with a batch of one.
    widths = [32, 64, 64, 96, 128, 128, 160, 256, 256, 384, 512, 640]
    return Convolution(
        rng.choice([2, 3, 4, 8, 16, 32, 64]),
        rng.choice([7, 14, 16, 20, 28, 32, 38, 56, 64, 75, 112, 128]),
        rng.choice([3, 24, *widths]),
        rng.choice(widths),
        rng.choice(["nhwc_hwcf", "nhwc_fhwc", "nchw_fchw"]),
        rng.choice([3, 3, 3, 3, 2, 5]),
        rng.choice([1, 1, 1, 2]),
    )


def is_worth_timing(problem: Problem) -> bool:
    """Neither lost in the launch nor slow to check, and not held out."""
    sizes = [math.prod(shape) for shape in problem.shapes]
    depth = problem.k if isinstance(problem, Matmul) else sizes[1] // problem.filters
    work = sizes[2] * depth
    is_large = work > 4e8 or max(sizes) > 4e6
    most_work = 8e10 if isinstance(problem, Matmul) else 2e10
    return (
        is_large and work < most_work and max(sizes) < 5e7 and problem not in MATMULS + CONVOLUTIONS
    )


def draw_problems(
    num_matmuls: int, num_convolutions: int, seed: int, fused_share: float
) -> Iterator[Problem]:
    for draw, count in ((draw_matmul, num_matmuls), (draw_convolution, num_convolutions)):
        rng, fusing = random.Random(seed), random.Random(-seed - 1000)
        drawn: set[Problem] = set()
        while len(drawn) < count:
            if is_worth_timing(problem := draw(rng)) and problem not in drawn:
                drawn.add(problem)
                epilogue = fusing.choice(list(EPILOGUES)) if fusing.random() < fused_share else ""
                yield problem._replace(epilogue=epilogue)
