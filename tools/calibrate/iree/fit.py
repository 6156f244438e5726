"""The constants of IREE's back end, from timings of its kernels."""

import csv
import gzip
import itertools
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from perf_opt import Target, _capi, iree
from perf_opt.calibration.optimizer import Constants, Mask, Optimizer, Vector, soften
from perf_opt.calibration.scores import Scores, score_times

from ..plans import Plan
from ..priors import DATA, H100, NUM_FOLDS, make_target, read_priors
from .problems import Matmul, Problem, parse_name
from .tiles import Tile

# A decision rests on the default's time, and never on that of a tile that is not offered.
DEFAULT_WEIGHT, UNOFFERED_WEIGHT, PRIOR_WEIGHT = 1.4, 0.4, 0.2
NUM_ROUNDS = 20


class Dispatch:
    """A problem as IREE's dispatch, with some tiles. A tile of zeros stands for IREE's choice."""

    def __init__(self, problem: Problem, tiles: Sequence[Tile]) -> None:
        flags = [
            *iree.get_target_flags("sm_80"),
            "--compile-to=executable-sources",
            "--mlir-print-op-generic",
        ]
        self.problem, self._tiles = problem, np.array(tiles, np.int64)
        self._plan = Plan(iree.run_compiler(problem.to_mlir(), flags).decode(), Target(H100), "")
        self.is_offered: Mask = np.empty(len(tiles), bool)
        self.predict(Target(H100), self.is_offered.ctypes.data)

    def predict(self, target: Target, offered_address: int | None = None) -> Vector:
        seconds = np.empty(len(self._tiles))
        _capi.plan_predict_iree(
            self._plan,
            0,
            target,
            self._tiles.ctypes.data,
            len(seconds),
            seconds.ctypes.data,
            offered_address,
        )
        return seconds


def read_rows() -> list[list[dict[str, str]]]:
    """By problem: random tiles, and then an earlier fit's favourites, plain and with epilogues."""
    groups = []
    for name in ("sweep", "favourites", "fused"):
        with gzip.open(DATA / f"h100-iree-{name}.csv.gz", "rt") as lines:
            for problem, rows in itertools.groupby(
                csv.DictReader(lines), lambda row: row["problem"]
            ):
                if name != "fused" or parse_name(problem).epilogue:
                    groups.append(list(rows))
    return groups


def _compile(rows: list[dict[str, str]]) -> Dispatch:
    tiles = [Tile._make(int(row[key] or 0) for key in Tile._fields) for row in rows]
    return Dispatch(parse_name(rows[0]["problem"]), tiles)


def _describe(problem: Problem) -> str:
    return (
        "convolutions"
        if not isinstance(problem, Matmul)
        else "fused products"
        if problem.epilogue
        else "plain products"
    )


class Iree:
    def __init__(self, every: int = 1) -> None:
        groups = read_rows()[::every]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            self.dispatches = list(pool.map(_compile, groups))
        self.measured = [
            np.array([row["time_us"] for row in rows], float) * 1e-6 for rows in groups
        ]

    def _fit_some(self, constants: Constants, section: str, chosen: list[int]) -> dict[str, float]:
        measured = np.concatenate([self.measured[i] for i in chosen])
        # Each problem's rows start with its default.
        weights = np.concatenate(
            [
                [DEFAULT_WEIGHT, *np.where(self.dispatches[i].is_offered[1:], 1, UNOFFERED_WEIGHT)]
                for i in chosen
            ]
        )

        def predict(trial: Constants) -> Vector:
            target = make_target({**constants, **trial})
            return np.concatenate([self.dispatches[i].predict(target) for i in chosen])

        optimizer = Optimizer(predict, read_priors(section, lambda _: PRIOR_WEIGHT))
        return optimizer.fit(
            lambda seconds: soften(weights * np.log(seconds / measured)), NUM_ROUNDS
        )

    def fit(self, constants: Constants, left_out: int | None = None) -> dict[str, float]:
        """Plain products set their constants first, and fused ones only the epilogue's."""
        seen = [i for i in range(len(self.dispatches)) if i % NUM_FOLDS != left_out]
        fused = [i for i in seen if self.dispatches[i].problem.epilogue]
        plain = self._fit_some(constants, "iree", [i for i in seen if i not in fused])
        return plain | self._fit_some({**constants, **plain}, "iree_epilogues", fused)

    def score(self, constants: Constants, fold: int) -> list[tuple[str, Scores]]:
        """Over IREE's own tile and those that a spec may choose."""
        target, scores = make_target(constants), []
        pairs = list(zip(self.dispatches, self.measured, strict=True))
        for dispatch, measured in pairs[fold::NUM_FOLDS]:
            chosen = [0, *np.flatnonzero(dispatch.is_offered)]
            predicted = dispatch.predict(target)[chosen]
            scores.append(
                (
                    _describe(dispatch.problem),
                    score_times(predicted.tolist(), measured[chosen].tolist()),
                )
            )
        return scores
