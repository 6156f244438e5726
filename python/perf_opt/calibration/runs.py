"""Fits a chip's constants to the ops and kernels of a real run."""

import gzip
import re
from pathlib import Path

import numpy as np

from .. import PerfError, Target
from .._run import CountedRun
from .fit import HELD_CONSTANTS, NUM_PASSES, ROUNDS_PER_PASS
from .optimizer import Constants, Optimizer, Prior, Vector, soften, with_constants

# A run has few rows for its constants. With a weaker pull, other runs are priced worse.
PRIOR_WEIGHT = 0.5
START_FACTOR = 0.8


def is_run(path: Path) -> bool:
    """A file of launches is gzipped JSON too, and has its own first key."""
    try:
        with gzip.open(path) as file:
            return bool(re.search(rb'"(traceEvents|schemaVersion|perf_opt)"', file.read(1 << 16)))
    except (EOFError, OSError):
        return not path.name.lower().endswith(".gz")


class TimedRun:
    """The rows of a run that have a prediction."""

    def __init__(self, path: Path, target: str | None) -> None:
        self._run = CountedRun(path, target)
        report = self._run.get_report()
        self.target = Target(target or report.to_dict()["target"]["name"])
        ops = report.functions[0].ops
        self.parts = list(report.to_dict()["functions"][0]["predicted_by_part"])
        self._kept = np.array([bool(op.predicted_s and op.measured_s) for op in ops], bool)
        self.measured = np.array([op.measured_s for op in ops])[self._kept]
        if not self._kept.any():
            raise PerfError(f"{path} has no op that is counted; perf-report says why")

    def predict(self, target: Target) -> Vector:
        return np.asarray(np.array(self._run.predict(target, len(self._kept)))[self._kept])

    def score(self, target: Target) -> float:
        """The rows' absolute errors, as a share of the time."""
        return float(np.abs(self.predict(target) - self.measured).sum() / self.measured.sum())

    def fit(self) -> Target:
        """A row counts by the root of its time, so that long ones lead and short ones are seen."""
        known = self.target._fields["calibration"]
        # A prediction that is held at its bound has no slope, so the fit starts from a slower chip.
        start = known | {"planned_dram_share": START_FACTOR * known["planned_dram_share"]}

        def predict(constants: Constants) -> Vector:
            return self.predict(with_constants(self.target, constants))

        predicted = predict(start)
        priors = {
            name: Prior(value, PRIOR_WEIGHT)
            for name, value in known.items()
            if value > 0
            and name not in HELD_CONSTANTS
            and not name.endswith(("_registers", "_register_share"))
            and (predict(start | {name: START_FACTOR * start[name]}) != predicted).any()
        }
        weights = np.sqrt(self.measured) / np.sqrt(self.measured).mean()
        constants = Optimizer(predict, priors).fit(
            lambda seconds: soften(np.log(seconds / self.measured)) * np.sqrt(weights),
            NUM_PASSES * ROUNDS_PER_PASS,
            start,
        )
        return with_constants(self.target, constants)
