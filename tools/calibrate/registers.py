"""The weights of the count of registers, from what the assemblers made of known kernels."""

import csv
import gzip
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from perf_opt import Target
from perf_opt._capi import TILING_KEYS
from perf_opt.calibration.optimizer import Constants, Optimizer, Vector, soften

from .launches import get_fold, load_launches
from .priors import DATA, H100, NUM_FOLDS, make_target, read_priors

CONFIGS_PER_KERNEL = 20
# Past so many spills, it matters little how many there are.
MOST_SPILLS = 64
# The fit takes spills as a ratio, with this many added to both counts.
SPILL_OFFSET = 16
# A spill that is missed makes a slow config the choice, and a false one only passes over a config.
MISSED_SPILL_WEIGHT = 1.1
GEMM_WEIGHT, PRIOR_WEIGHT = 2, 0.5
KERNELS = "other kernels"


class Compiled(NamedTuple):
    group: str
    chip: str
    counts: tuple[int, int]
    """Its registers and its spills."""
    describe: Callable[[Target], dict[str, Any]]
    fold: int


def _get_counts(resources: dict[str, Any]) -> tuple[int, int]:
    return int(resources["registers"]), int(resources["spills"])


def _describe_tiling(tiling: dict[str, int], target: Target) -> dict[str, Any]:
    return vars(target.tile_resources("bf16", tiling))


def _list_compiled() -> Iterator[Compiled]:
    with gzip.open(DATA / "gemm-resources.csv.gz", "rt") as lines:
        for row in csv.DictReader(lines):
            tiling = {key: int(row[key]) for key in TILING_KEYS[:5]}
            fold = zlib.crc32(repr(tiling).encode()) % NUM_FOLDS
            yield Compiled(
                row["arch"], row["arch"], _get_counts(row), partial(_describe_tiling, tiling), fold
            )
    # Registers decide the time of the configs that run well, and of those that would if they fit.
    by_kernel: dict[str, dict[Any, tuple[float, Compiled]]] = defaultdict(dict)
    for launch in load_launches():
        for seconds, run, each in zip(launch.measured, launch.runs, launch.candidates, strict=True):
            if "registers" in run and each.seconds < np.inf:
                counts, fold = _get_counts(run), get_fold(launch.kernel)
                by_kernel[launch.kernel][repr(run["config"]), counts] = (
                    seconds / min(launch.measured),
                    Compiled(KERNELS, H100, counts, each.describe, fold),
                )
    for runs in by_kernel.values():
        ranked = [each for ratio, each in sorted(runs.values(), key=itemgetter(0)) if ratio < 10]
        yield from ranked[:: -(-len(ranked) // CONFIGS_PER_KERNEL)]


def _add_spills(counts: Vector) -> Vector:
    return np.asarray(counts[:, 0] + np.minimum(counts[:, 1], MOST_SPILLS))


class Registers:
    def __init__(self) -> None:
        self.kernels = list(_list_compiled())
        self.compiled = np.array([each.counts for each in self.kernels], float)

    def predict(self, constants: Constants) -> Vector:
        targets = {
            chip: make_target(constants, chip) for chip in {each.chip for each in self.kernels}
        }
        return np.array(
            [_get_counts(each.describe(targets[each.chip])) for each in self.kernels], float
        )

    def fit(self, constants: Constants, left_out: int | None = None) -> dict[str, float]:
        scales = np.sqrt(
            [
                (each.fold != left_out) * (1 if each.group == KERNELS else GEMM_WEIGHT)
                for each in self.kernels
            ]
        )
        optimizer = Optimizer(
            lambda trial: self.predict({**constants, **trial}),
            read_priors("registers", lambda _: PRIOR_WEIGHT),
        )

        def find_residuals(counts: Vector) -> Vector:
            ratios = (counts + [0, SPILL_OFFSET]) / (self.compiled + [0, SPILL_OFFSET])
            errors = soften(np.log(ratios))
            errors[:, 1] *= np.where(errors[:, 1] < 0, MISSED_SPILL_WEIGHT, 1)
            return np.ravel(scales[:, None] * errors)

        return optimizer.fit(find_residuals, 8)

    def score(self, constants: Constants, fold: int) -> list[tuple[str, float]]:
        errors = abs(_add_spills(self.predict(constants)) / _add_spills(self.compiled) - 1)
        return [
            (each.group, error)
            for each, error in zip(self.kernels, errors, strict=True)
            if each.fold == fold
        ]
