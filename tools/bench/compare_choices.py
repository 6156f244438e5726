"""Compares ways of choosing a tiling, on measured H100 timings. Needs no GPU.

pip install nvidia-matmul-heuristics; python -m tools.bench.compare_choices
"""

import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

import nvMatmulHeuristics as nv
from perf_opt import gemm_times, select_gemm
from perf_opt.calibration.timings import Sweep, read_sweep

DATA = Path(__file__).parents[1] / "calibrate/data"
KEYS = ("block_m", "block_n", "block_k", "num_warps", "num_stages", "split_k")
# TorchInductor's `mm_configs`, as block_m, block_n, block_k, warps and stages.
INDUCTOR = [
    *[(32, 32, 16, 2, 1), (32, 32, 128, 4, 2), (32, 64, 32, 8, 5), (64, 32, 32, 8, 5)],
    *[(64, 32, 128, 4, 5), (64, 64, 16, 4, 2), (64, 64, 32, 4, 2), (64, 64, 64, 8, 3)],
    *[(64, 64, 128, 4, 5), (64, 128, 32, 4, 3), (64, 128, 32, 8, 4), (64, 128, 64, 4, 3)],
    *[(64, 128, 128, 4, 4), (128, 64, 32, 4, 3), (128, 64, 32, 8, 4), (128, 128, 32, 8, 2)],
    *[(128, 128, 32, 4, 3), (128, 128, 64, 4, 3), (128, 128, 64, 8, 5), (128, 128, 128, 8, 4)],
]

Shape = tuple[int, int, int]
Key = tuple[int, ...]
Times = dict[Key, float]
Chooser = Callable[[Shape, Times], list[Key]]
"""Ranks some of a shape's timed tilings, without looking at their times."""


def get_key(tiling: dict[str, int]) -> Key:
    return tuple(tiling.get(name, 1) for name in KEYS)


def get_times(sweep: Sweep) -> Iterator[tuple[Shape, Times]]:
    for gemm, timings in sweep.items():
        yield gemm[:3], {get_key(tiling): seconds for tiling, seconds in timings}


def rank_by_model(shape: Shape, timed: Times) -> list[Key]:
    tilings = [dict(zip(KEYS, key, strict=True)) for key in timed]
    predicted = gemm_times(*shape, "bf16", "h100-sxm", tilings)
    return [key for _, key in sorted(zip(predicted, timed, strict=True), key=lambda p: p[0])]


def rank_by_search(shape: Shape, timed: Times) -> list[Key]:
    found = select_gemm(*shape, "bf16", "h100-sxm", 8, split_k=False)
    return [key for key in map(get_key, found) if key in timed]


def autotune_inductors_list(shape: Shape, timed: Times) -> list[Key]:
    """The fastest of the list. Blocks also count as Inductor cuts them for a small problem."""
    limits = [max(16, 1 << (size - 1).bit_length()) for size in shape]
    cut = [(*map(min, config[:3], limits), *config[3:]) for config in INDUCTOR]
    offered = [key for config in INDUCTOR + cut if (key := (*config, 1)) in timed]
    return [min(offered, key=timed.__getitem__)]


class Nvidia:
    """nvidia-matmul-heuristics, with its Triton target."""

    def __init__(self) -> None:
        target = nv.NvMatmulHeuristicsTarget.TRITON
        self.model = nv.NvMatmulHeuristicsInterfaceEx(
            backend=target,
            flags=nv.NvMatmulHeuristicsFlags.PERF_MODEL_BASED_AUTO_TUNING,
            load_discovery_implicitly=True,
            gpu=nv.NvMatmulHeuristicsNvidiaGpu.H100_SXM,
        )
        self.free, self.restricted = (self.model.createBackend(target) for _ in range(2))

    def ask(self, shape: Shape, count: int, backend: Any) -> Any:
        layout = nv.NvMatmulHeuristicsMatmulLayout.TN_ROW_MAJOR
        problem = self.model.makeNvMatmulHeuristicsProblem(*shape, layout, batch_size=1)
        return self.model.getEx(problem, count, backend, precision="TST")

    def rank(self, shape: Shape, timed: Times, is_generous: bool = False) -> list[Key]:
        """Its ranking of what was timed. If generous, each tile gets its best warps and stages."""
        width = 3 if is_generous else len(KEYS)
        fastest = {key[:width]: key for key in sorted(timed, key=timed.__getitem__, reverse=True)}

        def find(tile: Key, warp: Key, stages: int, split: int) -> Key | None:
            warps = (tile[0] // warp[0]) * (tile[1] // warp[1])
            return fastest.get((*tile, warps, stages, split)[:width]) if split == 1 else None

        def accept(pointer: Any, _: Any) -> bool:
            c = pointer.contents
            return find(tuple(c.cta), tuple(c.warp), c.loadStages, c.splitK) is not None

        kind = nv.NvMatmulHeuristicsBackendPropertyCallbackKind.KERNEL_ADDITIONAL_VALIDITY_CHECK
        self.model.setBackendCallbackProperty(self.restricted, kind, accept)
        keys = []
        for entry in self.ask(shape, 8, self.restricted):
            c = entry["kernel"]
            tile = (c.cta_tile_m, c.cta_tile_n, c.cta_tile_k)
            keys.append(find(tile, (c.warp_tile_m, c.warp_tile_n), c.stages, c.split_k))
        return [key for key in keys if key]


def print_efficiency(title: str, sweep: Sweep, choose: Chooser) -> None:
    top1, top5 = [], []
    for shape, timed in get_times(sweep):
        if ranked := choose(shape, timed):
            best = min(timed.values())
            top1.append(best / timed[ranked[0]])
            top5.append(best / min(timed[key] for key in ranked[:5]))
    mean = statistics.geometric_mean
    print(
        f"{title:36}top1 {mean(top1):.3f}  worst {min(top1):.3f}  top5 {mean(top5):.3f}  "
        f"({len(top1)} of {len(sweep)} shapes)"
    )


def print_speed(title: str, sweep: Sweep, select: Callable[[Shape], object]) -> None:
    def measure(shape: Shape) -> float:
        start = time.perf_counter()
        select(shape)
        return time.perf_counter() - start

    seconds = statistics.median(min(measure(gemm[:3]) for _ in range(5)) for gemm in sweep)
    print(f"{title:36}{seconds * 1e6:.0f} us a selection")


def print_split_gains(sweep: Sweep) -> None:
    print("\nm, n, k: best unsplit us, the search's first timed pick us, its split")
    gains = []
    for shape, timed in get_times(sweep):
        unsplit = min(seconds for key, seconds in timed.items() if key[-1] == 1)
        found = map(get_key, select_gemm(*shape, "bf16", "h100-sxm", top_k=1000))
        pick = next(key for key in found if key in timed)
        gains.append(unsplit / timed[pick])
        print(f"{shape!s:22}{unsplit * 1e6:8.1f}{timed[pick] * 1e6:8.1f}{pick[-1]:4}")
    print(f"geometric mean gain {statistics.geometric_mean(gains):.2f}")


def main() -> None:
    sweep, nvidia = read_sweep(DATA / "h100-bf16.csv.gz"), Nvidia()
    print_efficiency("gemm_times", sweep, rank_by_model)
    print_efficiency("select_gemm", sweep, rank_by_search)
    print_efficiency("autotuning Inductor's list", sweep, autotune_inductors_list)
    print_efficiency("NVIDIA", sweep, nvidia.rank)
    print_efficiency("NVIDIA, best warps and stages", sweep, partial(nvidia.rank, is_generous=True))
    print_speed("select_gemm", sweep, lambda shape: select_gemm(*shape, "bf16", "h100-sxm"))
    print_speed("NVIDIA", sweep, lambda shape: nvidia.ask(shape, 1, nvidia.free))
    print_split_gains(read_sweep(DATA / "h100-split-k.csv.gz"))


if __name__ == "__main__":
    main()
