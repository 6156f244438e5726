"""Fits IREE's back end to its timings, and scores it on shapes that each fit leaves out.

It needs scipy, a build with tests, and no GPU. The constants go into IreeConstants.h.
"""

import csv
import gzip
from pathlib import Path

import numpy as np
from scipy.optimize import least_squares

from tools.bench.iree.backend import PROGRAM, Backend, Mask, Vector
from tools.bench.iree.problems import Matmul, parse_name
from tools.bench.iree.tiles import Tile

DATA = Path(__file__).parents[1] / "data"
NUM_FOLDS = 4
# Larger errors count about linearly, so that an outlier does not steer the fit.
OUTLIER_ERROR = 0.1
# A decision rests on the default's time, and never on that of a tile that is not considered.
DEFAULT_WEIGHT, UNCONSIDERED_WEIGHT, PRIOR_WEIGHT = 1.4, 0.4, 0.2
EPILOGUE_CONSTANTS = (
    *("narrowStoreFactor", "fusedLoadFactor", "fusedStackFactor", "exposedPerFusedLoadTrip"),
    *("exposedPerFusedTrip", "opsPerFusedOp", "opsPerSpecialOp"),
)


def read_fitted_rows() -> list[dict[str, str]]:
    """From sweep.py: random tiles, then an earlier fit's favourites, plain and with epilogues."""
    rows: list[dict[str, str]] = []
    for name in ("sweep", "favourites", "fused"):
        with gzip.open(DATA / f"h100-iree-{name}.csv.gz", "rt") as file:
            rows += (
                row
                for row in csv.DictReader(file)
                if name != "fused" or parse_name(row["problem"]).epilogue
            )
    return rows


class Timings:
    def __init__(self, program: Path = PROGRAM) -> None:
        rows = read_fitted_rows()
        problems = [parse_name(row["problem"]) for row in rows]
        tiles = [Tile._make(int(row[key] or 0) for key in Tile._fields) for row in rows]
        self._backend = Backend(zip(problems, tiles, strict=True), program)
        self.names, self.built_in = self._backend.names, self._backend.built_in
        self.us = np.array([row["time_us"] for row in rows], float)
        self.is_default = np.array([not row["m"] for row in rows])
        self.is_matmul = np.array([isinstance(problem, Matmul) for problem in problems])
        self.is_fused = np.array([bool(problem.epilogue) for problem in problems])
        # Each shape's rows start with its default.
        self.shape = np.cumsum(self.is_default)
        self.is_considered = self._backend.predict(self.built_in)[1] & ~self.is_default

    def predict_us(self, constants: Vector) -> Vector:
        return self._backend.predict(constants)[0]

    def _fit_some(self, constants: Vector, free: Mask, rows: Mask) -> Vector:
        weights = np.select(
            [self.is_default, self.is_considered], [DEFAULT_WEIGHT, 1], UNCONSIDERED_WEIGHT
        )

        def scale(logs: Vector) -> Vector:
            scaled = constants.copy()
            scaled[free] *= np.exp(logs - 1)
            return scaled

        def get_errors(logs: Vector) -> Vector:
            errors = weights * np.log(self.predict_us(scale(logs)) / self.us)
            return np.concatenate([errors[rows], PRIOR_WEIGHT * (logs - 1)])

        # The logs start at one, since the steps that find slopes are relative.
        ones = np.ones(free.sum())
        found = least_squares(
            get_errors, ones, loss="soft_l1", f_scale=OUTLIER_ERROR, diff_step=1e-2, ftol=1e-4
        )
        return scale(found.x)

    def fit(self, rows: Mask) -> Vector:
        """Plain products set their constants first, and fused ones only the epilogue's."""
        # The built-in constants have seen every shape, so only their first digits are the start.
        start = np.array([float(f"{value:.0e}") for value in self.built_in])
        of_epilogue = np.array([name in EPILOGUE_CONSTANTS for name in self.names])
        plain = self._fit_some(start, ~of_epilogue, rows & ~self.is_fused)
        return self._fit_some(plain, of_epilogue, rows & self.is_fused)

    def score(self, predicted_us: Vector, rows: Mask) -> tuple[float, float]:
        """The mean error, and the speed of the tile ranked first over that of the fastest."""
        speeds = []
        for shape in np.unique(self.shape[rows & self.is_considered]):
            own = self.is_considered & (self.shape == shape)
            speeds.append(self.us[own].min() / self.us[own][predicted_us[own].argmin()])
        errors = np.abs(predicted_us / self.us - 1)[rows & (self.is_considered | self.is_default)]
        return float(errors.mean()), float(np.mean(speeds))


def main() -> None:
    timings = Timings()
    predicted_us = np.zeros_like(timings.us)
    for fold in range(NUM_FOLDS):
        left_out = timings.shape % NUM_FOLDS == fold
        predicted_us[left_out] = timings.predict_us(timings.fit(~left_out))[left_out]
    kinds = {
        "plain products": timings.is_matmul & ~timings.is_fused,
        "fused products": timings.is_matmul & timings.is_fused,
        "convolutions": ~timings.is_matmul,
    }
    for kind, rows in kinds.items():
        error, speed = timings.score(predicted_us, rows)
        count = len(np.unique(timings.shape[rows]))
        print(f"{count} {kind}: error {error:.1%}, first tile's speed {speed:.3f}")
    for name, value in zip(timings.names, timings.fit(timings.shape > 0), strict=True):
        print(f"{name} = {value:.3g}")


if __name__ == "__main__":
    main()
