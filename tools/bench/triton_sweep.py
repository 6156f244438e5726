"""Times the example Triton kernels on a GPU, and scores perf_opt.triton.predict on the timings.

python -m tools.bench.triton_sweep measure FILE.json.gz   (needs a GPU)
python -m tools.bench.triton_sweep score FILE.json.gz TARGET
"""

import gzip
import itertools
import json
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import triton
import triton.language as tl
from triton import cdiv
from triton.runtime.errors import OutOfResources
from triton.runtime.jit import MockTensor

from examples.triton import kernels


def combine(warps: list[int], stages: list[int], **blocks: list[int]) -> list[Any]:
    return [
        triton.Config(dict(zip(blocks, sizes, strict=True)), num_warps, num_stages)
        for *sizes, num_warps, num_stages in itertools.product(*blocks.values(), warps, stages)
    ]


@dataclass
class Suite:
    kernel: Any
    grid: Callable[[dict[str, Any]], tuple[int, ...]]
    configs: list[Any]
    sizes: str
    """The names of the sizes of a shape."""
    shapes: list[tuple[int, ...]]

    def arguments(self, shape: tuple[int, ...], array: Callable[[], Any]) -> dict[str, Any]:
        sizes = dict(zip(self.sizes.split(), shape, strict=True))
        names = [n for n in self.kernel.arg_names if not n.startswith("BLOCK")]
        return {name: sizes[name] if name in sizes else array() for name in names}

    def grid_of(self, shape: tuple[int, ...]) -> Callable[[dict[str, Any]], tuple[int, ...]]:
        return lambda args: self.grid(dict(zip(self.sizes.split(), shape, strict=True)) | args)


def tiles(args: dict[str, Any]) -> tuple[int, int]:
    return cdiv(args["M"], args["BLOCK_M"]), cdiv(args["N"], args["BLOCK_N"])


def flat_tiles(args: dict[str, Any]) -> tuple[int]:
    return (tiles(args)[0] * tiles(args)[1],)


SIDES = [16, 32, 64, 128]
MATRICES: list[tuple[int, ...]] = [
    *[(512, 512), (1024, 8192), (4096, 4096), (16384, 768), (256, 32768), (8192, 8192)],
]
GEMM_CONFIGS = combine([4, 8], [3, 4], BLOCK_M=SIDES, BLOCK_N=SIDES[1:], BLOCK_K=SIDES[1:])
GEMMS: list[tuple[int, ...]] = [
    *[(16, 14336, 4096), (64, 4096, 2048), (200, 2816, 1024), (512, 8192, 3072)],
    *[(1024, 1024, 1024), (2048, 5632, 2048), (4096, 3072, 768), (8000, 1536, 512)],
]
SUITES = {
    "gated_matmul": Suite(kernels.gated_matmul, flat_tiles, GEMM_CONFIGS, "M N K", GEMMS),
    "matmul": Suite(kernels.matmul, flat_tiles, GEMM_CONFIGS, "M N K", GEMMS),
    "layer_norm": Suite(
        kernels.layer_norm,
        lambda args: (args["rows"],),
        combine([1, 2, 4, 8, 16], [1], BLOCK=[128, 256, 512, 1024, 2048, 4096, 8192]),
        "rows width",
        MATRICES,
    ),
    "transpose": Suite(
        kernels.transpose,
        tiles,
        combine([2, 4, 8], [1], BLOCK_M=[8, *SIDES], BLOCK_N=[8, *SIDES]),
        "M N",
        MATRICES,
    ),
    "column_sums": Suite(
        kernels.column_sums,
        lambda args: tiles(args)[1:],
        combine([2, 4, 8], [1], BLOCK_M=[8, 32, 128, 512], BLOCK_N=[8, *SIDES]),
        "M N",
        MATRICES,
    ),
}


def measure(suite: Suite) -> list[list[float | None]]:
    """The microseconds of each config on each shape; None where it cannot launch."""
    import torch
    from perf_opt.calibration.timing import compile_in_parallel, time_launches

    def array() -> Any:
        return torch.randn(1 << 27, device="cuda", dtype=torch.bfloat16)

    results: list[list[float | None]] = []
    for shape in suite.shapes:
        run = partial(suite.kernel.run, **suite.arguments(shape, array), grid=suite.grid_of(shape))
        compile_in_parallel(partial(run, warmup=True, **c.all_kwargs()) for c in suite.configs)
        launches = {}
        for position, config in enumerate(suite.configs):
            launch = partial(run, warmup=False, **config.all_kwargs())
            try:
                launch()
            except OutOfResources:
                continue
            launches[position] = launch
        seconds = dict(zip(launches, time_launches(list(launches.values())), strict=True))
        results.append(
            [
                round(seconds[i] * 1e6, 2) if i in seconds else None
                for i in range(len(suite.configs))
            ]
        )
    return results


def score(suite: Suite, timings: list[list[float | None]], target: str) -> str:
    from perf_opt.triton import predict

    top1, top5, errors, costs = [], [], [], []
    for shape, measured in zip(suite.shapes, timings, strict=True):
        args = suite.arguments(shape, lambda: MockTensor(tl.bfloat16))
        start = time.process_time()
        predicted = predict(suite.kernel, suite.grid_of(shape), args, suite.configs, target)
        costs.append((time.process_time() - start) / len(predicted))
        pairs = [(p * 1e6, t or float("inf")) for p, t in zip(predicted, measured, strict=True)]
        ranked = [t for _, t in sorted(pairs, key=lambda pair: pair[0])]
        top1.append(min(ranked) / ranked[0])
        top5.append(min(ranked) / min(ranked[:5]))
        errors += [abs(p / t - 1) for p, t in pairs if t < 1.5 * min(ranked)]
    return (
        f"top1={statistics.geometric_mean(top1):.3f} worst={min(top1):.3f} "
        f"top5={statistics.geometric_mean(top5):.3f} error={statistics.mean(errors):.3f} "
        f"us_per_config={statistics.median(costs) * 1e6:.0f}"
    )


def main() -> None:
    if sys.argv[1] == "measure":
        with gzip.open(sys.argv[2], "wt") as file:
            json.dump({name: measure(suite) for name, suite in SUITES.items()}, file)
        return
    with gzip.open(sys.argv[2], "rt") as file:
        for name, timings in json.load(file).items():
            print(name, score(SUITES[name], timings, sys.argv[3]))


if __name__ == "__main__":
    main()
