"""The sweeps of Triton's pointer GEMM."""

import itertools
import math
import random
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from perf_opt.calibration.plan import Plan
from perf_opt.calibration.timings import Gemm, Sweep, read_sweep, write_sweep

from .priors import DATA

KEYS = ("block_m", "block_n", "block_k", "num_warps", "num_stages")
NUM_SHAPES, NUM_TILINGS, NUM_TF32_SHAPES = 14, 84, 72
MOST_FLOPS = 1.5e11

# The types, the layout, and the sizes that 16 does not divide.
KINDS = [
    *[("bf16", None, "nn", odd) for odd in ("", "n", "k", "nk")],
    *[("bf16", None, "tn", odd) for odd in ("k", "mk", "nk", "mnk")],
    *[("bf16", None, "tt", odd) for odd in ("", "m", "kn", "mnk")],
    *[("bf16", None, "nt", odd) for odd in ("n", "k", "nk")],
    *[("bf16", "i8", layout, "") for layout in ("nt", "nn")],
    *[(dtype, None, "nn", "") for dtype in ("f8E4M3FN", "tf32")],
    ("tf32", None, "nt", "nk"),
]

# The layout, and the largest powers of two that divide M, N and K.
ALIGNMENTS = [
    *[("nt", 16, 16, 8), ("nt", 16, 8, 4), ("nt", 16, 16, 2), ("nn", 16, 8, 16), ("nn", 16, 8, 8)],
    *[("nn", 16, 2, 16), ("tn", 8, 8, 16), ("tn", 4, 16, 1), ("tt", 2, 16, 8)],
]


def _list_tilings() -> Iterator[dict[str, int]]:
    """Those whose threads have neither next to nothing to do, nor far more than they can hold."""
    sides = 16, 32, 64, 128, 256
    for values in itertools.product(sides, sides, (16, 32, 64, 128), (2, 4, 8), (1, 2, 3, 4, 5)):
        m, n, k, warps, stages = values
        results, operands = m * n // (32 * warps), (m + n) * k // (32 * warps)
        if 4 <= results <= 128 and 8 <= operands <= 128 and 2 * (m + n) * k * stages < 220_000:
            yield dict(zip(KEYS, values, strict=True))


def plan_layouts() -> Iterator[Plan]:
    """A plan for each kind, whose shapes share their compiled kernels."""
    draw = random.Random(0)

    def draw_size(is_odd: bool) -> int:
        size = 16 * round(math.exp(draw.uniform(math.log(2), math.log(1000))))
        return size - is_odd * draw.randrange(1, 16)

    for dtype, rhs_dtype, layout, odd in KINDS:
        usable = [each for each in _list_tilings() if each["block_k"] > 16 or dtype != "f8E4M3FN"]
        # Large tiles are few, and are what large products need.
        weights = [(each["block_m"] * each["block_n"]) ** 0.5 for each in usable]
        order = sorted(zip(weights, usable, strict=True), key=lambda p: draw.expovariate(p[0]))
        shapes: list[Gemm] = []
        while len(shapes) < NUM_SHAPES:
            m, n, k = (draw_size(name in odd) for name in "mnk")
            if 2 * m * n * k < MOST_FLOPS:
                shapes.append(Gemm(m, n, k, dtype, layout, rhs_dtype, runtime_sizes=True))
        yield dict.fromkeys(shapes, [tiling for _, tiling in order[:NUM_TILINGS]])


def plan_alignments() -> Iterator[Plan]:
    """Rows that are aligned to a few elements, with that known to the compiler."""
    draw = random.Random(1)

    def draw_size(divisor: int) -> int:
        return 16 * round(math.exp(draw.uniform(0, math.log(1200)))) + divisor % 16

    for layout, *divisors in ALIGNMENTS:
        usable = [
            each
            for each in _list_tilings()
            if each["block_m"] * each["block_n"] <= 16384 and each["num_stages"] > 1
        ]
        shapes: list[Gemm] = []
        while len(shapes) < NUM_SHAPES + 6:
            m, n, k = map(draw_size, divisors)
            if 2 * m * n * k < MOST_FLOPS / 2:
                shapes.append(Gemm(m, n, k, "bf16", layout))
        yield dict.fromkeys(shapes, draw.sample(usable, 56))


SKINNY_SHAPES = [
    *[(1, 768, 3072), (1, 4096, 4096), (4, 1024, 16384), (8, 576, 7168), (16, 896, 4864)],
    *[(16, 256, 32768), (24, 1536, 7168), (32, 2048, 8192), (48, 512, 2048), (64, 64, 65536)],
    *[(64, 3584, 18944), (71, 192, 2032), (128, 128, 16384), (128, 1024, 8192), (140, 528, 2608)],
    *[(197, 1280, 8192), (256, 256, 32768), (384, 768, 12288), (512, 512, 8192), (777, 1536, 7168)],
    *[(1024, 1024, 16384), (1500, 576, 7168), (2774, 80, 9376), (4096, 64, 4096)],
]
SKINNY_TILES = [
    *[(16, 32, 128, 4, 5), (16, 32, 64, 2, 5), (16, 64, 128, 4, 4), (16, 128, 64, 4, 4)],
    *[(32, 16, 128, 4, 5), (32, 32, 128, 4, 4), (32, 64, 64, 4, 5), (64, 16, 128, 4, 5)],
    *[(64, 32, 128, 4, 5), (64, 32, 256, 4, 4), (64, 64, 64, 4, 4), (64, 64, 128, 4, 5)],
    *[(64, 128, 64, 8, 5), (64, 128, 128, 8, 4), (128, 64, 64, 8, 5), (128, 128, 32, 8, 4)],
    *[(128, 128, 64, 8, 3), (128, 128, 64, 8, 5), (256, 128, 64, 8, 3)],
]
LARGE_SHAPES = [
    *[(1024, 14336, 4096), (2048, 2048, 2048), (2048, 7168, 2048), (3000, 5008, 1008)],
    *[(4096, 4096, 4096), (4096, 5120, 13824), (4096, 16384, 1024), (6000, 2048, 8192)],
    *[(8192, 8192, 1024), (8192, 8192, 8192), (16384, 1024, 4096), (16384, 4096, 512)],
]
LARGE_TILES = [
    *[(64, 64, 64, 4, 4), (64, 128, 64, 4, 3), (128, 128, 32, 8, 4), (128, 128, 64, 8, 3)],
    *[(128, 256, 64, 8, 3), (256, 128, 64, 8, 3)],
]


TOKENS = [1, 4, 8, 16, 32, 64, 96, 128, 200, 256, 384, 512, 1000, 1024, 2048, 3000, 4096, 8192]
WIDTHS = [512, 640, 1024, 1280, 1536, 2048, 2560, 3072, 4096, 5120, 6144, 8192, 12288, 13824]


def _draw_tf32_shapes() -> list[tuple[int, int, int]]:
    """Half are layers of models, and half have sizes that only 16 divides."""
    draw, shapes = random.Random(0), list[tuple[int, int, int]]()

    def size(low: int, high: int, step: int) -> int:
        return round(math.exp(draw.uniform(math.log(low), math.log(high))) / step) * step

    while len(shapes) < NUM_TF32_SHAPES:
        if len(shapes) % 2:
            shape = draw.choice(TOKENS), draw.choice(WIDTHS), draw.choice(WIDTHS)
        else:
            shape = size(16, 30000, 1), size(64, 16000, 16), size(64, 16000, 16)
        if 2 * math.prod(shape) < MOST_FLOPS and shape not in shapes:
            shapes.append(shape)
    return shapes


def _combine(
    shapes: list[tuple[int, int, int]],
    tiles: list[tuple[int, int, int, int, int]],
    groups: list[int],
    splits: list[int],
) -> Plan:
    tilings = [
        dict(zip(KEYS, tile, strict=True), group_m=group, split_k=split)
        for tile, group, split in itertools.product(tiles, groups, splits)
    ]
    return {Gemm(*shape): tilings for shape in shapes}


def _plan_tf32() -> Plan:
    timings = next(iter(read_sweep(DATA / "h100-tf32.csv.gz").values()))
    return {
        Gemm(*shape, "tf32"): [tiling for tiling, _ in timings] for shape in _draw_tf32_shapes()
    }


PLANS: dict[str, Callable[[], Iterable[Plan]]] = {
    "layouts": plan_layouts,
    "alignments": plan_alignments,
    "split-k": lambda: [_combine(SKINNY_SHAPES, SKINNY_TILES, [8], [1, 2, 3, 4, 6, 8, 16, 32])],
    "group": lambda: [_combine(LARGE_SHAPES, LARGE_TILES, [1, 2, 4, 8, 16, 32], [1])],
    "tf32": lambda: [_plan_tf32()],
}


def measure_gemms(name: str, output: Path) -> None:
    from perf_opt.calibration.sweep import run_sweep

    sweep: Sweep = {}
    for plan in PLANS[name]():
        sweep |= run_sweep(plan)
        write_sweep(output, sweep)
