"""Fits IREE's back end to its timings, and scores it on shapes that each fit leaves out.

It needs scipy, a build with tests, and no GPU. The constants go into IreeConstants.h.
"""

import argparse
import csv
import gzip
import math
import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import least_squares

from tools.bench.iree.problems import Matmul, Problem, parse_name
from tools.bench.iree.tiles import Tile

Vector = NDArray[np.float64]
Mask = NDArray[np.bool_]

DATA = Path(__file__).parents[1] / "data"
NUM_FOLDS = 4
# Larger errors count about linearly, so that an outlier does not steer the fit.
OUTLIER_ERROR = 0.1
# A decision rests on the default's time, and never on that of a tile that is not considered.
DEFAULT_WEIGHT, UNCONSIDERED_WEIGHT, PRIOR_WEIGHT = 1.4, 0.4, 0.2


def describe(problem: Problem) -> list[int]:
    """The fields that iree-predict reads before those of a tile."""
    if isinstance(problem, Matmul):
        m, n, k, layout, batch = problem
        return [m, n, k, batch, layout[0] == "n", layout[1] == "t", 0, 0, 0, 0, 0]
    sides = [problem.batch * problem.size**2, problem.filters]
    return [
        *(reversed(sides) if problem.is_channels_first else sides),
        *(problem.window**2 * problem.channels, 1, True, problem.layout == "nhwc_fhwc"),
        *(1 + problem.is_channels_first, problem.batch, problem.size, problem.channels),
        math.prod(problem.shapes[0]),
    ]


def read_fitted_rows() -> list[dict[str, str]]:
    """Random tiles from sweep.py, and on other shapes those that a fit to them ranked first."""
    rows: list[dict[str, str]] = []
    for name in ("sweep", "favourites"):
        with gzip.open(DATA / f"h100-iree-{name}.csv.gz", "rt") as file:
            rows += csv.DictReader(file)
    return rows


class Timings:
    def __init__(self, program: Path) -> None:
        rows = read_fitted_rows()
        problems = [parse_name(row["problem"]) for row in rows]
        self._program = program
        self._kernels = "\n".join(
            " ".join(
                [f"{field:d}" for field in describe(problem)]
                + [row[key] or "0" for key in Tile._fields]
            )
            for problem, row in zip(problems, rows, strict=True)
        )
        listed = dict(line.split() for line in self._run([]).splitlines())
        self.names, self.built_in = list(listed), np.array(list(listed.values()), float)
        self.us = np.array([row["time_us"] for row in rows], float)
        self.is_default = np.array([not row["m"] for row in rows])
        self.is_matmul = np.array([isinstance(problem, Matmul) for problem in problems])
        # Each shape's rows start with its default.
        self.shape = np.cumsum(self.is_default)
        self.is_considered = (self._predict(self.built_in)[:, 1] == 1) & ~self.is_default

    def _run(self, values: list[str]) -> str:
        return subprocess.check_output([self._program, *values], input=self._kernels, text=True)

    def _predict(self, constants: Vector) -> Vector:
        return np.array(self._run(list(map(str, constants))).split(), float).reshape(-1, 2)

    def predict_us(self, constants: Vector) -> Vector:
        return self._predict(constants)[:, 0]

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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", type=Path, default="build/bin/iree-predict")
    timings = Timings(parser.parse_args().program)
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
