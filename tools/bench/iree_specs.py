"""Times shapes that were not fitted, with and without our tuning spec, and prints CSV."""

import argparse
import statistics
import sys
from collections import defaultdict
from pathlib import Path

from tools.calibrate.iree.fit import read_rows
from tools.calibrate.iree.problems import Problem
from tools.calibrate.iree.shapes import CONVOLUTIONS, MATMULS, draw_problems
from tools.calibrate.iree.timing import REPEAT_FLAG, assemble_in_parallel, load, measure

VARIANTS = ("default", "spec")


def list_problems(seed: int | None, fused_share: float) -> list[Problem]:
    if seed is None:
        return MATMULS + CONVOLUTIONS
    fitted = {rows[0]["problem"] for rows in read_rows()}
    return [each for each in draw_problems(160, 60, seed, fused_share) if each.name not in fitted]


def write_variants(model: str | Path, folder: Path, target: str, flags: list[str]) -> None:
    from perf_opt import iree

    tuning = iree.tune(model, target)
    folder.mkdir(parents=True, exist_ok=True)
    spec = folder / "spec.mlir"
    spec.write_text(tuning.spec)
    extras: list[list[str]] = [[], [iree.get_spec_flag(target, spec)]]
    for variant, extra in zip(VARIANTS, extras, strict=True):
        code = iree.run_compiler(model, tuning.flags + flags + extra)
        (folder / f"{variant}.vmfb").write_bytes(code)


def run_all(problems: list[Problem], folder: Path, driver: str) -> None:
    import iree.runtime as runtime

    paths = [folder / f"{variant}.vmfb" for variant in VARIANTS]
    assemble_in_parallel(paths, driver)
    config = runtime.Config(driver)
    modules = [load(path, config) for path in paths]
    print("problem", *(f"{variant}_us,{variant}_correct" for variant in VARIANTS), sep=",")
    speedups = defaultdict(list)
    for problem in problems:
        row = measure(problem, [module[problem.name] for module in modules], config, turns=9)
        print(problem.name, *(f"{us:.2f},{ok}" for us, ok in row), sep=",", flush=True)
        speedups[type(problem).__name__].append(row[0][0] / row[1][0])
    for kind, gains in speedups.items():
        print(
            f"{kind}: median {statistics.median(gains):.3f}, least {min(gains):.3f}",
            file=sys.stderr,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["compile", "run"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--target", default="h100-sxm")
    parser.add_argument("--driver", default="cuda")
    parser.add_argument("--seed", type=int, help="of random shapes, in place of the listed ones")
    parser.add_argument("--fused", type=float, default=0, help="their share with an epilogue")
    options = parser.parse_args()
    problems = list_problems(options.seed, options.fused)
    if options.step == "compile":
        model = "".join(problem.to_mlir() for problem in problems)
        write_variants(model, options.folder, options.target, [REPEAT_FLAG])
    else:
        run_all(problems, options.folder, options.driver)


if __name__ == "__main__":
    main()
