"""The lowerings of each problem that are timed, and their timings as the fit takes them."""

import csv
import gzip
import itertools
import random
import weakref
from collections.abc import Sequence

import numpy as np
from perf_opt import Target, _capi, select_gemm
from perf_opt.calibration.choices import Pricer

from ..priors import DATA, H100
from .problems import Lowering, Problem


class _Parsed:
    def __init__(self, problem: Problem, lowerings: Sequence[Lowering]) -> None:
        functions = (
            problem.to_mlir(each.format_attributes(), f"f{i}") for i, each in enumerate(lowerings)
        )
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


def _list_favourites(problem: Problem, tilings: Sequence[Lowering]) -> list[Lowering]:
    """The forms of `tilings` that are predicted best with the epilogue."""
    forms = [
        each._replace(descriptors=descriptors, persistent=persistent)
        for each in tilings
        for descriptors, persistent in [(0, 0), (1, 0), (1, 1)]
    ]
    return [forms[i] for i in np.argsort(_Parsed(problem, forms)(Target(H100)))[:8]]


def list_lowerings(problem: Problem) -> list[Lowering]:
    """The library, and the model's favourite tiles in each form. Some do not suit the problem."""
    draw = random.Random(repr(problem))
    is_aligned = problem.n % 8 == problem.k % 8 == 0
    k, n = (-(-each // 8) * 8 for each in (problem.k, problem.n))
    ranked = select_gemm(
        *(problem.m, n, k, problem.dtype, H100, 48, problem.layout),
        rhs_dtype=problem.rhs_dtype,
        batch=problem.batch,
    )
    tilings = [Lowering(**each) for each in ranked]
    by_tile = {(each.block_m, each.block_n, each.split_k): each for each in reversed(tilings)}
    chosen = [each for each in tilings if each in by_tile.values()][:5] + draw.sample(tilings, 3)
    if problem.m > 256:
        depth = 128 if problem.dtype != "bf16" else 64
        chosen += [Lowering(128, 256, depth, 8, 3, 8, 1), Lowering(128, 128, depth, 4, 3, 8, 1)]
        chosen += [Lowering(128, 256, depth, 8, 4, 8, 1), Lowering(256, 128, depth, 8, 4, 8, 1)]
        chosen += [Lowering(128, 128, depth, 8, 3, 8, 1), Lowering(64, 128, depth, 4, 3, 8, 1)]
        chosen += [Lowering(128, 128, depth, 4, 5, 8, 1), Lowering(128, 128, depth, 8, 4, 8, 1)]
    found = [each._replace(descriptors=1) for each in chosen] + chosen[:3]
    found += [found[0]._replace(group_m=size) for size in (1, 32) if problem.m > 1024]
    found += [
        each._replace(descriptors=1, persistent=1)
        for each in chosen[:1] + chosen[-8:]
        if problem.batch * problem.m * n > 150 * each.block_m * each.block_n
    ]
    found += _list_favourites(problem._replace(n=n, k=k), tilings)
    if not is_aligned:
        copied = [each._replace(copy_lhs=1, copy_rhs=1) for each in [*found, Lowering()]]
        found = (
            copied + chosen[:5] + [chosen[0]._replace(copy_lhs=1), chosen[0]._replace(copy_rhs=1)]
        )
    if problem.rhs_dtype == "i8":
        found += [found[0]._replace(copy_rhs=1), Lowering(copy_rhs=1)]
    return list(dict.fromkeys([Lowering(), *found]))


def _read_problem(row: dict[str, str]) -> Problem:
    return Problem._make(
        int(row[key]) if row[key].isdigit() else row[key] for key in Problem._fields
    )


def read_choices(with_library: bool) -> list[LoweringChoice]:
    with gzip.open(DATA / "h100-lowerings.csv.gz", "rt") as lines:
        rows = [row for row in csv.DictReader(lines) if with_library or int(row["block_m"])]
    return [
        LoweringChoice(
            problem,
            [
                (
                    Lowering._make(int(row[key]) for key in Lowering._fields),
                    float(row["time_us"]) * 1e-6,
                )
                for row in group
            ],
        )
        for problem, group in itertools.groupby(rows, _read_problem)
    ]
