"""What a calibration times."""

import itertools
import random
from collections.abc import Mapping, Sequence

from .. import Target, select_gemm
from .timings import Gemm

Plan = Mapping[Gemm, Sequence[dict[str, int]]]

# Launch-bound, streaming, short, misaligned, split and compute-bound problems, so that each
# constant decides the time of some.
SHAPES = [
    *[(16, 128, 96), (70, 256, 512), (250, 512, 1024), (768, 768, 768), (1100, 4944, 112)],
    *[(1, 4096, 4096), (8, 1024, 8192), (16, 14336, 4096), (48, 7168, 2048), (100, 4096, 4096)],
    *[(64, 64, 32768), (128, 1024, 8192), (512, 512, 8192), (200, 3584, 9472), (7500, 128, 6256)],
    *[(12000, 1920, 144), (16000, 448, 800), (600, 1680, 3504), (1024, 2304, 768)],
    *[(2048, 1280, 8192), (2048, 2048, 2048), (1500, 8192, 3584), (4096, 4096, 4096)],
    (8192, 8192, 1024),
]
NUM_FAVOURITES, NUM_OTHERS = 24, 120


def make_plan(target: Target) -> Plan:
    """Each shape with the model's favourites, and a sample that the model had no say in."""
    keys = ("block_m", "block_n", "block_k", "num_warps", "num_stages", "group_m", "split_k")
    blocks = (16, 32, 64, 128, 256)
    grid = itertools.product(blocks, blocks, (32, 64, 128), (4, 8), (2, 3, 4), (8,), (1,))
    tilings = [dict(zip(keys, values, strict=True)) for values in grid]
    fitting = [tiling for tiling in tilings if target.tile_resources("bf16", tiling).fits]
    others = random.Random(0).sample(fitting, min(NUM_OTHERS, len(fitting)))
    plan = {}
    for shape in SHAPES:
        favourites = select_gemm(*shape, "bf16", target, NUM_FAVOURITES)
        plan[Gemm(*shape)] = favourites + [tiling for tiling in others if tiling not in favourites]
    return plan
