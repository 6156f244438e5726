"""The timed lowerings of each problem, as the fit takes them."""

import csv
import gzip
import itertools
import weakref
from collections.abc import Sequence

import numpy as np
from perf_opt import Target, _capi
from perf_opt.calibration.choices import Pricer

from ..priors import DATA
from .problems import Lowering, Problem


class _Parsed:
    def __init__(self, problem: Problem, lowerings: Sequence[Lowering]) -> None:
        functions = (problem.to_mlir(each.format_attributes(), f"f{i}") for i, each in enumerate(lowerings))
        text, self._count = "".join(functions).encode(), len(lowerings)
        self._as_parameter_ = _capi.lowerings_create(text, len(text))
        weakref.finalize(self, _capi.library.perfLoweringsDestroy, self._as_parameter_)

    def __call__(self, target: Target) -> Sequence[float]:
        seconds = np.empty(self._count)
        _capi.lowerings_predict(self, target, self._count, seconds.ctypes.data)
        return list(seconds)


class LoweringChoice:
    def __init__(self, problem: Problem, timings: Sequence[tuple[Lowering, float]]) -> None:
        self.problem, self.lowerings = problem, [lowering for lowering, _ in timings]
        self.measured = [seconds for _, seconds in timings]

    def select(self, positions: Sequence[int]) -> Pricer:
        return _Parsed(self.problem, [self.lowerings[i] for i in positions])


def _read_problem(row: dict[str, str]) -> Problem:
    return Problem._make(int(row[key]) if row[key].isdigit() else row[key] for key in Problem._fields)


def read_choices(with_library: bool) -> list[LoweringChoice]:
    with gzip.open(DATA / "h100-lowerings.csv.gz", "rt") as lines:
        rows = [row for row in csv.DictReader(lines) if with_library or int(row["block_m"])]
    return [
        LoweringChoice(
            problem,
            [
                (Lowering._make(int(row[key]) for key in Lowering._fields), float(row["time_us"]) * 1e-6)
                for row in group
            ],
        )
        for problem, group in itertools.groupby(rows, _read_problem)
    ]
