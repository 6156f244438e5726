"""Tiles to time, and the attribute that makes IREE use one."""

import itertools
import math
import random
from typing import NamedTuple

from .problems import Convolution, Matmul, Problem

#: The m, n and k of CUDA's intrinsic.
INTRINSIC = (16, 8, 16)


class Tile(NamedTuple):
    m: int
    n: int
    k: int
    subgroups_m: int
    subgroups_n: int

    @property
    def is_power_of_two(self) -> bool:
        return (self.m * self.n * self.k).bit_count() == 1

    @property
    def results_per_thread(self) -> int:
        return self.m * self.n // (32 * self.subgroups_m * self.subgroups_n)


def _round_up(size: int, multiple: int) -> int:
    return -(-size // multiple) * multiple


def _as_matmul(problem: Problem) -> Matmul:
    """Each line of an image is padded to whole intrinsics."""
    if isinstance(problem, Matmul):
        return problem
    lines, depth = problem.batch * problem.size, problem.window**2 * problem.channels
    if problem.is_channels_first:
        return Matmul(problem.filters, lines * _round_up(problem.size, INTRINSIC[1]), depth)
    return Matmul(lines * _round_up(problem.size, INTRINSIC[0]), problem.filters, depth)


def _fits(tile: Tile, problem: Problem, gemm: Matmul) -> bool:
    """Wider than what the model allows, so that its limits are measured too."""
    m, n, k, down, across = tile
    if isinstance(problem, Convolution) and (
        gemm.n % n if problem.is_channels_first else gemm.m % m
    ):
        return False
    threads = 32 * down * across
    return (
        m % (INTRINSIC[0] * down) == 0
        and n % (INTRINSIC[1] * across) == 0
        and m * n <= 128 * threads <= 128 * 256
        and 2 * threads <= min(m, n) * k
        and (m + n) * k <= min(192 * threads, 64 * 1024)
        and m < 2 * max(gemm.m, 16)
        and n < 2 * gemm.n
    )


def list_tiles(problem: Problem) -> list[Tile]:
    gemm = _as_matmul(problem)

    def list_sizes(extent: int, step: int) -> list[int]:
        usual = [16, 32, 48, 64, 96, 128, 192, 256, _round_up(extent, step)]
        return [size for size in range(step, 257, step) if size in usual or extent % size == 0]

    depths = [k for k in range(16, 513, 16) if gemm.k % k == 0] or [16, 32, 64, 128]
    sizes = list_sizes(gemm.m, INTRINSIC[0]), list_sizes(gemm.n, INTRINSIC[1]), depths
    tiles = map(Tile._make, itertools.product(*sizes, [1, 2, 4, 8], [1, 2, 4, 8]))
    return [tile for tile in tiles if _fits(tile, problem, gemm)]


def draw_tiles(problem: Problem, count: int) -> list[Tile]:
    """Most are plausible, by a rough count of the busiest unit's work. Half are powers of two."""
    gemm, rng = _as_matmul(problem), random.Random(problem.name)

    def get_cost(tile: Tile) -> float:
        m, n, k, down, across = tile
        waves = math.ceil(gemm.batch * math.ceil(gemm.m / m) * math.ceil(gemm.n / n) / 132)
        return waves * (m * n / 32 + m * (across + 2) + n * (down + 2)) * (1 + 16 / k)

    tiles = sorted(list_tiles(problem), key=lambda tile: rng.expovariate(1) * get_cost(tile) ** 5)
    usual = [tile for tile in tiles if tile.is_power_of_two][: count // 2]
    return usual + [tile for tile in tiles if tile not in usual][: count - len(usual)]


def _spread(problem: Convolution, size: int, subgroups: int, width: int) -> list[list[int]]:
    """The pixels of a workgroup, and the intrinsics of a subgroup, by image, line and column."""
    intrinsics, workgroup, subgroup = size // subgroups // width, [], []
    for count in (math.ceil(problem.size / width), problem.size, problem.batch):
        across = math.gcd(count, subgroups)
        each = math.gcd(count // across, intrinsics)
        subgroups, intrinsics = subgroups // across, intrinsics // each
        workgroup.append(across * each)
        subgroup.append(each)
    workgroup[0] *= width
    return [workgroup[::-1], subgroup[::-1]]


def format_attribute(problem: Problem, tile: Tile) -> str:
    m, n, k, down, across = tile
    gemm = _as_matmul(problem)
    rows, columns = m // down // INTRINSIC[0], n // across // INTRINSIC[1]
    is_padded = bool(gemm.m % m or gemm.n % n or gemm.k % k)
    if isinstance(problem, Matmul):
        workgroup, subgroup = [1, m, n], [1, rows, columns]
    elif problem.is_channels_first:
        workgroup, subgroup = _spread(problem, n, across, INTRINSIC[1])
        workgroup.insert(1, m)
        subgroup.insert(1, rows)
        is_padded |= problem.size % INTRINSIC[1] != 0
    else:
        workgroup, subgroup = _spread(problem, m, down, INTRINSIC[0])
        workgroup.append(n)
        subgroup.append(columns)
        is_padded |= problem.size % INTRINSIC[0] != 0
    padding = f"padding = {[*workgroup, k]}," if is_padded else ""
    option = ", use_igemm_convolution = true" if isinstance(problem, Convolution) else ""
    return f"""compilation_info = #iree_codegen.compilation_info<
  lowering_config = #iree_gpu.lowering_config<{{convert_acc_gemm, promote_operands = [0, 1],
    mma_kind = #iree_gpu.mma_layout<NV_MMA_SYNC_F32_16x8x16_F16>, {padding}
    reduction = {[0] * len(workgroup) + [k // INTRINSIC[2]]},
    subgroup = {[*subgroup, 0]}, workgroup = {[*workgroup, 0]}}}>,
  translation_info = #iree_codegen.translation_info<pipeline = #iree_gpu.pipeline<TileAndFuse>
    workgroup_size = [{32 * down * across}, 1, 1] subgroup_size = 32,
    {{gpu_pipeline_options = #iree_gpu.pipeline_options<prefetch_num_stages = 2{option}>}}>>"""
