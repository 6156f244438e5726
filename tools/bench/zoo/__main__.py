"""Times the zoo's Triton kernels on a GPU, and scores predictions on such timings."""

import argparse
import importlib
import pkgutil
import time
from pathlib import Path

from perf_opt import Target
from perf_opt.calibration.launch_scores import score_launch
from perf_opt.calibration.launches import prepare
from perf_opt.triton._launch_file import read_launches, write_launches

from . import fitting, kernels
from .corpus import list_timed
from .resources import check_resources
from .suite import SUITES, Record


def list_launches(only: list[str]) -> list[Record]:
    for module in pkgutil.iter_modules(kernels.__path__):
        importlib.import_module(f"{kernels.__name__}.{module.name}")
    chosen = [each for each in SUITES if not only or any(part in each.name for part in only)]
    return [launch for each in chosen for launch in each.make_launches()]


def run_measure(options: argparse.Namespace) -> None:
    from .measure import measure

    done, saved = [], time.monotonic()
    for launch in measure(list_launches(options.only)):
        done.append(launch)
        # What has been timed survives an interruption.
        if time.monotonic() - saved > 15:
            write_launches(options.output, options.target, done)
            print(f"{len(done)} launches, up to {launch['kernel']}", flush=True)
            saved = time.monotonic()
    write_launches(options.output, options.target, done)


def run_score(options: argparse.Namespace) -> None:
    name, launches = read_launches(options.file) if options.file else (fitting.H100, list_timed())
    target = Target(name)
    timed = prepare(launches, target)
    fitting.print_scores(timed, [score_launch(own.predict(target), own.measured) for own in timed])


def run_resources(options: argparse.Namespace) -> None:
    for name in options.targets:
        check_resources(list_launches(options.only), Target(name), options.configs)


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.bench.zoo", description=__doc__)
    commands = parser.add_subparsers(required=True)
    measure = commands.add_parser("measure", help="time the kernels on this machine's GPU")
    measure.add_argument("output", type=Path, help="the .json.gz file to write")
    measure.add_argument("--target", default="h100-sxm", help="the name of this GPU")
    measure.add_argument("--only", nargs="*", default=[], help="parts of the kernels' names")
    measure.set_defaults(run=run_measure)
    score = commands.add_parser("score", help="score the built-in model, kernel by kernel")
    score.add_argument("file", type=Path, nargs="?", help="timings (default: the training data)")
    score.set_defaults(run=run_score)
    validate = commands.add_parser("cross-validate", help="score fits that leave kernels out")
    validate.set_defaults(run=lambda options: fitting.cross_validate())
    fit = commands.add_parser("fit", help="print the constants, and write the correction")
    fit.add_argument("output", type=Path, help="lib/Model/Backends/Correction.json")
    fit.set_defaults(run=lambda options: fitting.fit(options.output))
    resources = commands.add_parser("resources", help="check what can launch against the compiler")
    resources.add_argument("targets", nargs="+")
    resources.add_argument("--configs", type=int, default=6, help="how many of each kernel")
    resources.add_argument("--only", nargs="*", default=[], help="parts of the kernels' names")
    resources.set_defaults(run=run_resources)
    options = parser.parse_args()
    options.run(options)


if __name__ == "__main__":
    main()
