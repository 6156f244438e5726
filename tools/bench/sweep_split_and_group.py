"""Times split-K on skinny GEMMs and the group size on large ones. Needs a GPU.

python tools/bench/sweep_split_and_group.py FOLDER
"""

import itertools
import sys
from pathlib import Path

from perf_opt.calibration.sweep import run_sweep
from perf_opt.calibration.timings import write_sweep

KEYS = ("block_m", "block_n", "block_k", "num_warps", "num_stages", "group_m", "split_k")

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


def combine(
    tiles: list[tuple[int, int, int, int, int]], groups: list[int], splits: list[int]
) -> list[dict[str, int]]:
    return [
        dict(zip(KEYS, (*tile, group, split), strict=True))
        for tile, group, split in itertools.product(tiles, groups, splits)
    ]


def main() -> None:
    folder = Path(sys.argv[1])
    splits = combine(SKINNY_TILES, [8], [1, 2, 3, 4, 6, 8, 16, 32])
    write_sweep(folder / "split-k.csv", run_sweep(dict.fromkeys(SKINNY_SHAPES, splits)))
    groups = combine(LARGE_TILES, [1, 2, 4, 8, 16, 32], [1])
    write_sweep(folder / "group.csv", run_sweep(dict.fromkeys(LARGE_SHAPES, groups)))


if __name__ == "__main__":
    main()
