"""The weights of the count of registers, from what the assemblers made of known kernels."""

import csv
import gzip
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from perf_opt import Target
from perf_opt._capi import TILING_KEYS
from perf_opt.calibration.optimizer import Constants, Optimizer, Vector, soften

from .priors import DATA, H100, NUM_FOLDS, make_target, read_priors
from .zoo.corpus import load_zoo, read_records

CONFIGS_PER_LAUNCH = 4
# Past so many spills, it matters little how many there are.
MOST_SPILLS = 64
GEMM_WEIGHT, PRIOR_WEIGHT = 2, 0.5


class Compiled(NamedTuple):
    group: str
    chip: str
    registers: int
    """With those that spill."""
    describe: Callable[[Target], dict[str, Any]]
    fold: int


def _add_spills(resources: dict[str, Any]) -> int:
    return int(resources["registers"]) + min(int(resources["spills"]), MOST_SPILLS)


def _describe_tiling(tiling: dict[str, int], target: Target) -> dict[str, Any]:
    return vars(target.tile_resources("bf16", tiling))


def _list_compiled() -> Iterator[Compiled]:
    with gzip.open(DATA / "gemm-resources.csv.gz", "rt") as lines:
        for row in csv.DictReader(lines):
            tiling = {key: int(row[key]) for key in TILING_KEYS[:5]}
            fold = zlib.crc32(repr(tiling).encode()) % NUM_FOLDS
            yield Compiled(
                row["arch"], row["arch"], _add_spills(row), partial(_describe_tiling, tiling), fold
            )
    for launch, record in zip(load_zoo(), read_records(), strict=True):
        # Registers decide the time of the configs that run well.
        runs = sorted(
            zip(launch.measured, record["runs"], launch.candidates, strict=True),
            key=lambda each: each[0],
        )
        runs = [each for each in runs if "registers" in each[1] and each[2].seconds < np.inf]
        for _, run, candidate in runs[: 2 * CONFIGS_PER_LAUNCH : 2]:
            fold = zlib.crc32(launch.kernel.partition(":")[2].encode()) % NUM_FOLDS
            yield Compiled("zoo", H100, _add_spills(run), candidate.describe, fold)


class Registers:
    def __init__(self) -> None:
        self.kernels = list(_list_compiled())
        self.compiled = np.array([each.registers for each in self.kernels], float)

    def predict(self, constants: Constants) -> Vector:
        targets = {
            chip: make_target(constants, chip) for chip in {each.chip for each in self.kernels}
        }
        return np.array(
            [_add_spills(each.describe(targets[each.chip])) for each in self.kernels], float
        )

    def fit(self, constants: Constants, left_out: int | None = None) -> dict[str, float]:
        scales = np.sqrt(
            [
                (each.fold != left_out) * (1 if each.group == "zoo" else GEMM_WEIGHT)
                for each in self.kernels
            ]
        )
        optimizer = Optimizer(
            lambda trial: self.predict({**constants, **trial}),
            read_priors("registers", lambda _: PRIOR_WEIGHT),
        )
        return optimizer.fit(lambda counts: scales * soften(np.log(counts / self.compiled)), 8)

    def score(self, constants: Constants, fold: int) -> list[tuple[str, float]]:
        errors = abs(self.predict(constants) / self.compiled - 1)
        return [
            (each.group, error)
            for each, error in zip(self.kernels, errors, strict=True)
            if each.fold == fold
        ]
