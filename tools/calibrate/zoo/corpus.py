"""The timed launches of the zoo."""

from functools import cache

from perf_opt import Target
from perf_opt.calibration.launches import TimedLaunch, prepare
from perf_opt.triton._launch_file import Record, read_launches

from ..priors import DATA, H100


@cache
def read_records(pattern: str = "h100-zoo-*.json.gz") -> list[Record]:
    launches = (each for path in sorted(DATA.glob(pattern)) for each in read_launches(path)[1])
    return [each for each in launches if any("time_us" in run for run in each["runs"])]


@cache
def load_zoo(pattern: str = "h100-zoo-*.json.gz") -> list[TimedLaunch]:
    """One for each of `read_records`."""
    return prepare(read_records(pattern), Target(H100))
