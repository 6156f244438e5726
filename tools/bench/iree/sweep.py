"""Times random tiles on random shapes, as data for the fit, and prints CSV."""

import argparse
import json
import math
import os
import random
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.bench.iree.held_out import PROBLEMS
from tools.bench.iree.problems import Convolution, Matmul, Problem, parse_name
from tools.bench.iree.tiles import Tile, draw_tiles, format_attribute
from tools.bench.iree.timing import REPEAT_FLAG, assemble_in_parallel, load, measure


def draw_matmul(rng: random.Random) -> Matmul:
    def draw_size(least: int, most: int, odd_share: float) -> int:
        size = least * (most / least) ** rng.random()
        multiple = 2 ** (int(math.log2(size)) - rng.choice([0, 0, 1, 2]))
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
    return is_large and work < most_work and max(sizes) < 5e7 and problem not in PROBLEMS


def draw_problems(options: argparse.Namespace) -> Iterator[Problem]:
    for draw, count in ((draw_matmul, options.matmuls), (draw_convolution, options.convolutions)):
        rng, drawn = random.Random(options.seed), set()
        while len(drawn) < count:
            if is_worth_timing(problem := draw(rng)) and problem not in drawn:
                drawn.add(problem)
                yield problem


def compile_all(folder: Path, sweep: dict[Problem, list[Tile]]) -> None:
    from perf_opt import iree

    def compile_one(problem: Problem) -> None:
        model = problem.to_mlir("_default") + "".join(
            problem.to_mlir(f"_{number}", format_attribute(problem, tile))
            for number, tile in enumerate(sweep[problem])
        )
        code = iree.run_compiler(model, [*iree.get_target_flags("sm_80"), REPEAT_FLAG])
        (folder / f"{problem.name}.vmfb").write_bytes(code)
        (folder / f"{problem.name}.json").write_text(json.dumps(sweep[problem]))

    folder.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(compile_one, sweep))


def run_all(folder: Path, driver: str) -> None:
    import iree.runtime as runtime

    paths = sorted(folder.glob("*.vmfb"))
    assemble_in_parallel(paths, driver)
    config = runtime.Config(driver)
    print("problem", *Tile._fields, "time_us,correct", sep=",")
    for path in paths:
        problem, module = parse_name(path.stem), load(path, config)
        tiles = json.loads(path.with_suffix(".json").read_text())
        functions = [module[f"{problem.name}_{each}"] for each in ["default", *range(len(tiles))]]
        # IREE's own tile has empty cells.
        rows = zip([[""] * 5, *tiles], measure(problem, functions, config, turns=3), strict=True)
        for tile, (time_us, is_correct) in rows:
            print(problem.name, *tile, f"{time_us:.2f}", is_correct, sep=",", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["compile", "run"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--matmuls", type=int, default=100)
    parser.add_argument("--convolutions", type=int, default=36)
    parser.add_argument("--tiles", type=int, default=20, help="for each shape")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--driver", default="cuda")
    options = parser.parse_args()
    if options.step == "run":
        run_all(options.folder, options.driver)
    else:
        sweep = {problem: draw_tiles(problem, options.tiles) for problem in draw_problems(options)}
        compile_all(options.folder, sweep)


if __name__ == "__main__":
    main()
