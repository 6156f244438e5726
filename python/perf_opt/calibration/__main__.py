"""Fits the latency model to timings, from a file or from this GPU, and writes a chip file."""

import argparse
import json
import sys
from pathlib import Path

from .. import PerfError, Target
from .floors import check_sweep
from .plan import make_plan
from .scores import compare, score
from .timings import read_sweep, write_sweep


def _has_launches(arguments: argparse.Namespace) -> bool:
    return bool(arguments.timings) and arguments.timings.name.lower().endswith(".json.gz")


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
        help="fit this instead of timing anything: a CSV of GEMMs, or a .json.gz file of launches",
    )
    parser.add_argument("--dtype", default="bf16", help="the type that --timings were taken in")
    arguments = parser.parse_args()
    if arguments.timings and not arguments.target and not _has_launches(arguments):
        parser.error("--timings needs --target, the chip that they were taken on")
    if not arguments.timings and arguments.dtype != "bf16":
        parser.error("--dtype goes with --timings; the sweep itself is in bf16")
    if arguments.output.suffix.lower() != ".json":
        parser.error("the name of a chip file must end in .json")
    if not arguments.output.parent.is_dir():
        parser.error(f"there is no folder {arguments.output.parent}")
    return arguments


def _fit_launches(arguments: argparse.Namespace) -> tuple[Target, str]:
    from ..triton._launch_file import read_launches
    from .fit import fit_launches, is_shown_by_launches, with_constants
    from .launch_scores import combine, combine_by_kernel, score_launch
    from .launches import prepare

    name, launches = read_launches(arguments.timings)
    target = Target(arguments.target or name)
    timed = prepare(launches, target)
    if not timed:
        raise PerfError(f"{arguments.timings} has no run with a time_us")
    for each in timed:
        each.check_fastest(target)

    def get_scores(chip: Target) -> object:
        scores = ((own.kernel, score_launch(own.predict(chip), own.measured)) for own in timed)
        return combine(combine_by_kernel(scores).values())

    fitted = with_constants(target, fit_launches(timed, target, is_shown_by_launches))
    print("before:", get_scores(target))
    print("after: ", get_scores(fitted), "(on the fitted launches)")
    return fitted, f"the timings in {arguments.timings.name}"


def _fit_gemms(arguments: argparse.Namespace) -> tuple[Target, str]:
    # These need packages that may be missing, which `main` reports.
    from .fit import fit_constants, with_constants

    if arguments.timings:
        target, sweep = Target(arguments.target), read_sweep(arguments.timings)
        origin = f"the timings in {arguments.timings.name}"
    else:
        from .sweep import get_device_name, run_sweep

        origin = get_device_name()
        target = Target(arguments.target or origin)
        sweep = run_sweep(make_plan(target))
        kept = arguments.output.with_suffix(".timings.csv")
        write_sweep(kept, sweep)
        print(f"wrote {kept}")

    check_sweep(sweep, arguments.dtype, target)
    print("before:", score(compare(sweep, arguments.dtype, target)))
    fitted = with_constants(target, fit_constants([(arguments.dtype, sweep)], target))
    print("after: ", score(compare(sweep, arguments.dtype, fitted)), "(on the fitted shapes)")
    return fitted, origin


def _calibrate(arguments: argparse.Namespace) -> None:
    fitted, origin = (_fit_launches if _has_launches(arguments) else _fit_gemms)(arguments)
    chip = fitted.to_dict() | {"calibrated_on": origin}
    chip["fitted"]["triton"] = {"products": chip["name"], "timings": origin}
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
