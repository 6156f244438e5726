"""Times tiles on random shapes, as data for the fit, and prints CSV."""

import argparse
import json
import os
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import zip_longest
from pathlib import Path

from .problems import Problem, parse_name
from .shapes import draw_problems
from .tiles import Tile, draw_tiles, format_attribute, list_tiles
from .timing import REPEAT_FLAG, assemble_in_parallel, load, measure


def list_favourites(problem: Problem, count: int) -> list[Tile]:
    """The model's best tiles, which its errors flatter most. Four kinds take turns."""
    from perf_opt import Target

    from .fit import Dispatch

    tiles = list_tiles(problem)
    dispatch = Dispatch(problem, tiles)
    order = dispatch.predict(Target("h100-sxm")).argsort()
    kinds: dict[tuple[bool, bool], list[Tile]] = defaultdict(list)
    for tile in (tiles[index] for index in order if dispatch.is_offered[index]):
        kinds[tile.is_power_of_two, tile.results_per_thread > 64].append(tile)
    return [tile for turn in zip_longest(*kinds.values()) for tile in turn if tile][:count]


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


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser("python -m tools.calibrate measure iree", description=__doc__)
    parser.add_argument("step", choices=["compile", "run"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--matmuls", type=int, default=100)
    parser.add_argument("--convolutions", type=int, default=36)
    parser.add_argument("--tiles", type=int, default=20, help="for each shape")
    parser.add_argument("--favourites", action="store_true", help="in place of random tiles")
    parser.add_argument("--fused", type=float, default=0, help="the share with an epilogue")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--driver", default="cuda")
    options = parser.parse_args(arguments)
    if options.step == "run":
        run_all(options.folder, options.driver)
    else:
        problems = draw_problems(options.matmuls, options.convolutions, options.seed, options.fused)
        choose = list_favourites if options.favourites else draw_tiles
        compile_all(options.folder, {each: choose(each, options.tiles) for each in problems})
