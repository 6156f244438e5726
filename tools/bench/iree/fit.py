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


def read_fitted_rows() -> list[dict[str, str]]:
    """Random tiles from sweep.py, and on other shapes those that a fit to them ranked first."""
    rows: list[dict[str, str]] = []
    for name in ("sweep", "favourites"):
        with gzip.open(DATA / f"h100-iree-{name}.csv.gz", "rt") as file:
            rows += csv.DictReader(file)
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
        # Each shape's rows start with its default.
        self.shape = np.cumsum(self.is_default)
        self.is_considered = self._backend.predict(self.built_in)[1] & ~self.is_default

    def predict_us(self, constants: Vector) -> Vector:
        return self._backend.predict(constants)[0]

    def fit(self, rows: Mask) -> Vector:
        # The built-in constants have seen every shape, so only their first digits are the start.
        start = np.array([float(f"{value:.0e}") for value in self.built_in])
        weights = np.select(
            [self.is_default, self.is_considered], [DEFAULT_WEIGHT, 1], UNCONSIDERED_WEIGHT
        )

        def get_errors(logs: Vector) -> Vector:
            errors = weights * np.log(self.predict_us(start * np.exp(logs - 1)) / self.us)
            return np.concatenate([errors[rows], PRIOR_WEIGHT * (logs - 1)])

        ones = np.ones(len(start))
        found = least_squares(
            get_errors, ones, loss="soft_l1", f_scale=OUTLIER_ERROR, diff_step=1e-2, ftol=1e-4
        )
        return np.asarray(start * np.exp(found.x - 1))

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
    for kind, rows in (("products", timings.is_matmul), ("convolutions", ~timings.is_matmul)):
        error, speed = timings.score(predicted_us, rows)
        count = len(np.unique(timings.shape[rows]))
        print(f"{count} {kind}: error {error:.1%}, first tile's speed {speed:.3f}")
    for name, value in zip(timings.names, timings.fit(timings.shape > 0), strict=True):
        print(f"{name} = {value:.3g}")


if __name__ == "__main__":
    main()
