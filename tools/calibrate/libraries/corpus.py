"""The timed launches of public libraries' kernels.

The timings are in the project. Their IR is made from the installed libraries, into `build`.
"""

import hashlib
from functools import cache
from pathlib import Path

from perf_opt import PerfError
from perf_opt.calibration.launches import to_call
from perf_opt.triton._candidates import make_candidates
from perf_opt.triton._launch_file import Record, read_launches, write_launches
from perf_opt.triton._record import describe_launch
from perf_opt.triton._values import ValueReader

from ..priors import DATA, H100
from .imports import skip_package_bodies, stand_in_for_gpu

FILES = sorted(DATA.glob("h100-libraries*.json.gz"))
# Larger arrays are data, such as codes, and would swell the file.
MOST_VALUES = 1 << 15


def _get_cache() -> Path:
    digest = hashlib.sha256(b"".join(each.read_bytes() for each in FILES)).hexdigest()
    return DATA.parents[2] / "build" / f"library-launches-{digest[:12]}.json.gz"


def _add_programs(launch: Record) -> Record:
    kernel, grid, args, configs = to_call(launch)
    reader = ValueReader()
    candidates = make_candidates(kernel, grid, args, configs, H100, reader=reader)
    described = describe_launch(kernel, args, candidates, reader)
    runs = [new | run for new, run in zip(described["runs"], launch["runs"], strict=True)]
    return launch | {key: described[key] for key in ("programs", "arrays")} | {"runs": runs}


def write_programs() -> None:
    """Needs the libraries of requirements.txt, and no GPU."""
    skip_package_bodies()
    stand_in_for_gpu()
    launches = [_add_programs(each) for path in FILES for each in read_launches(path)[1]]
    write_launches(_get_cache(), H100, launches)


def strip_programs(timings: Path, output: Path) -> None:
    """Keeps, of what `tune --timings` wrote, what may be in the project."""
    target, launches = read_launches(timings)
    launches = [each for each in launches if sum(map(len, each.pop("arrays"))) <= MOST_VALUES]
    for launch in launches:
        del launch["programs"]
        for run in launch["runs"]:
            del run["program"]
    write_launches(output, target, launches)


@cache
def read_records() -> list[Record]:
    if not _get_cache().exists():
        raise PerfError("the fit needs the libraries' IR; run `measure library-programs` first")
    return read_launches(_get_cache())[1]


def get_library(kernel: str) -> str:
    return kernel.partition(".")[0]
