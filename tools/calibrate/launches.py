"""The timed launches of Triton kernels: the zoo's, and those of public libraries."""

import zlib
from functools import cache

from perf_opt import Target
from perf_opt.calibration.launches import TimedLaunch, prepare
from perf_opt.triton._launch_file import Record, read_launches

from .libraries import corpus as libraries
from .priors import DATA, H100, NUM_FOLDS


def read_zoo(pattern: str = "h100-zoo-*.json.gz") -> list[Record]:
    return [each for path in sorted(DATA.glob(pattern)) for each in read_launches(path)[1]]


@cache
def load_launches() -> list[TimedLaunch]:
    return prepare(read_zoo() + libraries.read_records(), Target(H100))


def is_of_zoo(kernel: str) -> bool:
    return kernel.startswith(f"{__package__}.")


def get_fold(kernel: str) -> int:
    """A library is in one fold, with all its kernels."""
    if is_of_zoo(kernel):
        return zlib.crc32(repr(kernel.partition(":")[2]).encode()) % NUM_FOLDS
    names = sorted({libraries.get_library(each["kernel"]) for each in libraries.read_records()})
    return names.index(libraries.get_library(kernel)) % NUM_FOLDS
