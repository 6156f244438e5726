"""Other people's timings of library calls."""

import csv
import gzip
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial

from perf_opt import Target, library

from ..priors import DATA, NUM_FOLDS

SUITES = "gemm", "attention", "collectives"


def get_part(suite: str, dtype: str) -> str:
    """As a chip file's `fitted` names it."""
    return suite if suite != "gemm" else "vector_matmul" if dtype == "f32" else "matmul"


@dataclass(frozen=True)
class Row:
    suite: str
    chip: str
    dtype: str
    source: str
    shape: tuple[int | str, ...]
    seconds: float
    predict: Callable[[Target], float]

    @property
    def part(self) -> str:
        return get_part(self.suite, self.dtype)

    @property
    def fold(self) -> int:
        """A shape is in one fold on every chip, and in every type."""
        return zlib.crc32(repr(self.shape).encode()) % NUM_FOLDS


def _read_row(suite: str, cells: dict[str, str]) -> Row:
    source, chip, time_us = (cells.pop(key) for key in ("source", "chip", "time_us"))
    dtype, kind = cells.pop("dtype", ""), cells.pop("kind", "")
    sizes = {key: int(cell) for key, cell in cells.items()}
    calls: dict[str, Callable[..., float]] = {
        "gemm": partial(library.matmul_time, dtype=dtype),
        "attention": partial(library.attention_time, dtype=dtype),
        "collectives": partial(library.collective_time, kind),
    }
    call = partial(calls[suite], **sizes)
    shape: tuple[int | str, ...] = (kind, *sizes.values())
    source = source.partition("-")[0]
    return Row(suite, chip, dtype, source, shape, float(time_us) * 1e-6, lambda t: call(target=t))


@cache
def read_rows() -> list[Row]:
    rows = []
    for suite in SUITES:
        with gzip.open(DATA / f"public/{suite}.csv.gz", "rt") as lines:
            rows += [_read_row(suite, cells) for cells in csv.DictReader(lines)]
    return rows
