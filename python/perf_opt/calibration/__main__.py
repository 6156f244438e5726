"""Fits the latency model to timings, from a file or from this GPU, and writes a chip file."""

import argparse
import json
import math
import sys
from pathlib import Path
from typing import NamedTuple

from .. import PerfError, Target
from .choices import list_choices, predict_all
from .floors import check_gemm
from .plan import make_plan
from .scores import combine, combine_by_name, score
from .timings import read_sweep, split_off_library, write_sweep


class _Fit(NamedTuple):
    chip: Target
    origin: str
    parts: list[str]


def _is_json(path: Path | None) -> bool:
    return path is not None and path.name.lower().endswith((".json", ".json.gz"))


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m perf_opt.calibration", description=__doc__)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, help="the .json chip file to write"
    )
    parser.add_argument(
        "--target", help="the product or chip file to start from (default: the GPU's name)"
    )
    parser.add_argument(
        "--timings",
        type=Path,
        help="what to fit: a CSV of GEMMs, a profiled run, or a file of launches",
    )
    parser.add_argument("--dtype", default="bf16", help="the type that --timings were taken in")
    arguments = parser.parse_args()
    if arguments.timings and not arguments.target and not _is_json(arguments.timings):
        parser.error("--timings needs --target, the chip that they were taken on")
    if not arguments.timings and arguments.dtype != "bf16":
        parser.error("--dtype goes with --timings; the sweep itself is in bf16")
    if arguments.output.suffix.lower() != ".json":
        parser.error("the name of a chip file must end in .json")
    if arguments.timings and arguments.timings.resolve() == arguments.output.resolve():
        parser.error("the chip file would overwrite the timings")
    if not arguments.output.parent.is_dir():
        parser.error(f"there is no folder {arguments.output.parent}")
    return arguments


def _fit_launches(arguments: argparse.Namespace) -> _Fit:
    from ..triton._launch_file import read_launches
    from .fit import fit_choices, list_priors, weigh_by_kernel
    from .launches import prepare
    from .optimizer import with_constants

    name, launches = read_launches(arguments.timings)
    target = Target(arguments.target or name)
    timed = prepare(launches, target)
    if not timed:
        raise PerfError(f"{arguments.timings} has no run with a time_us")
    for each in timed:
        each.check_fastest(target)

    def get_scores(chip: Target) -> object:
        return combine(combine_by_name((each.kernel, score(each, chip)) for each in timed).values())

    choices = list(zip(timed, weigh_by_kernel([each.kernel for each in timed]), strict=True))
    fitted = with_constants(
        target, fit_choices(choices, target, list_priors(target, with_kernels=True))
    )
    print("before:", get_scores(target))
    print("after: ", get_scores(fitted), "(on the fitted launches)")
    return _Fit(fitted, f"the timings in {arguments.timings.name}", ["triton"])


def _fit_gemms(arguments: argparse.Namespace) -> _Fit:
    # These need packages that may be missing, which `main` reports.
    from .fit import fit_choices, fit_library, list_priors, predict_library
    from .optimizer import with_constants

    if arguments.timings:
        target, sweep = Target(arguments.target), read_sweep(arguments.timings, arguments.dtype)
        origin = f"the timings in {arguments.timings.name}"
    else:
        from .sweep import get_device_name, run_sweep

        origin = get_device_name()
        target = Target(arguments.target or origin)
        sweep = run_sweep(make_plan(target), with_library=True)
        kept = arguments.output.with_suffix(".timings.csv")
        write_sweep(kept, sweep)
        print(f"wrote {kept}")

    for gemm, timings in sweep.items():
        check_gemm(gemm, min(seconds for _, seconds in timings), target)
    tiled, calls = split_off_library(sweep)
    choices = list_choices(tiled)
    if not calls:
        print("no call of the library was timed, so it is taken to move as the best tilings do")
        for choice, seconds in zip(choices, predict_library(tiled, target), strict=True):
            if (best := min(predict_all(choice, target))) < math.inf:
                calls[choice.gemm] = seconds * min(choice.measured) / best
    fitted = with_constants(target, fit_library(calls, target) if calls else {})
    if choices:
        print("before:", combine(score(each, target) for each in choices))
        priors = list_priors(fitted, with_kernels=False)
        fitted = with_constants(
            fitted, fit_choices([(each, 1) for each in choices], fitted, priors)
        )
        print("after: ", combine(score(each, fitted) for each in choices), "(on the fitted shapes)")
    library = "vector_matmul" if arguments.dtype in ("f32", "f64") else "matmul"
    return _Fit(fitted, origin, ["triton", library])


def _fit_json(arguments: argparse.Namespace) -> _Fit:
    from .runs import TimedRun, is_run

    if not is_run(arguments.timings):
        return _fit_launches(arguments)
    run = TimedRun(arguments.timings, arguments.target)
    fitted = run.fit()
    print(f"before: the rows are off by {run.score(run.target):.1%} of the time")
    print(f"after:  the rows are off by {run.score(fitted):.1%} of the time (on the fitted run)")
    return _Fit(fitted, f"the run in {arguments.timings.name}", run.parts)


def _calibrate(arguments: argparse.Namespace) -> None:
    fitted, origin, parts = (_fit_json if _is_json(arguments.timings) else _fit_gemms)(arguments)
    chip = fitted.to_dict() | ({"calibrated_on": origin} if "triton" in parts else {})
    chip["fitted"] |= dict.fromkeys(parts, {"products": chip["name"], "timings": origin})
    arguments.output.write_text(json.dumps(chip, indent=2) + "\n")
    print(f"wrote {arguments.output}")


def main() -> None:
    try:
        _calibrate(_parse_arguments())
    except ModuleNotFoundError as error:
        sys.exit(f"error: {error}; pip install 'perf-opt[calibration]'")
    except (OSError, PerfError, RuntimeError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
