"""The constants of the engine and of Triton's back end, from GEMM sweeps and other kernels."""

import zlib
from typing import NamedTuple

from perf_opt.calibration.choices import Choice, list_choices
from perf_opt.calibration.fit import fit_choices, weigh_by_kernel
from perf_opt.calibration.optimizer import Constants
from perf_opt.calibration.scores import Scores, score
from perf_opt.calibration.timings import Gemm, read_sweep

from .launches import get_fold, load_launches
from .lowerings.choices import read_choices
from .priors import DATA, NUM_FOLDS, make_target, read_priors

# Each sweep's type, and the weight of one of its shapes.
SWEEPS = {
    "h100-bf16": ("bf16", 9),
    "h100-bf16-second": ("bf16", 9),
    "h100-split-k": ("bf16", 2),
    "h100-group": ("bf16", 2),
    "h100-f8": ("f8E4M3FN", 2),
    "h100-tf32": ("tf32", 2),
    "h100-tf32-second": ("tf32", 1),
    "h100-layouts": ("bf16", 1.5),
    "h100-alignments": ("bf16", 1),
}
# Much of the time that GPUs spend is in kernels like this one.
ATTENTION, ATTENTION_WEIGHT = "tools.calibrate.zoo.kernels.assorted:attention", 10
# The kernels that perf-translate writes, and the weight of one of their problems.
WRITTEN, WRITTEN_WEIGHT = "h100-lowerings", 4
# The weight of an average launch of a kernel, and that of a prior.
KERNEL_WEIGHT, PRIOR_WEIGHT = 2, 0.2
COMPILED_PERIOD = 3
# A library's own list of configs is scored apart too, under its kernel's name with this before it.
OWN_LIST, COMPILED = "own:", "compiled:"


class Case(NamedTuple):
    choice: Choice
    group: str
    """The kernel of a launch, or the kind of a product."""
    weight: float
    fold: int
    """A kernel is in one fold, and so is a shape in every type and on every chip."""
    fitted: Choice | None = None
    """What the fit sees in place of `choice`."""


def _get_fold(key: object) -> int:
    return zlib.crc32(repr(key).encode()) % NUM_FOLDS


def _describe(sweep: str, gemm: Gemm) -> str:
    if sweep not in ("h100-layouts", "h100-alignments"):
        return sweep.removesuffix("-second")
    if gemm.rhs_dtype or gemm.dtype != "bf16":
        return "h100-other-types"
    rows = (
        (gemm.k if gemm.layout[0] == "n" else gemm.m),
        (gemm.k if gemm.layout[1] == "t" else gemm.n),
    )
    return "h100-unaligned" if any(length % 16 for length in (*rows, gemm.n)) else "h100-layouts"


def _read_cases(sweep: str, dtype: str, weight: float) -> list[Case]:
    return [
        Case(each, _describe(sweep, each.gemm), weight, _get_fold(each.gemm[:3]))
        for each in list_choices(read_sweep(DATA / f"{sweep}.csv.gz", dtype))
    ]


class Tiles:
    def __init__(self) -> None:
        launches = load_launches()
        self.cases = [case for name, each in SWEEPS.items() for case in _read_cases(name, *each)]
        self.cases += [
            Case(each, WRITTEN, WRITTEN_WEIGHT, _get_fold(each.problem[:3]))
            for each in read_choices(with_library=False)
        ]
        weights = weigh_by_kernel([each.kernel for each in launches])
        for index, (launch, weight) in enumerate(zip(launches, weights, strict=True)):
            weight *= KERNEL_WEIGHT * (ATTENTION_WEIGHT if launch.kernel == ATTENTION else 1)
            self.cases.append(Case(launch, launch.kernel, weight, get_fold(launch.kernel)))
            # The constants must hold with the compiler's figures too, so some are fitted to those.
            if index % COMPILED_PERIOD == 0 and (compiled := launch.as_compiled()).runs:
                self.cases[-1] = self.cases[-1]._replace(fitted=compiled)

    def fit(self, constants: Constants, left_out: int | None = None) -> dict[str, float]:
        seen = [
            (case.fitted or case.choice, case.weight)
            for case in self.cases
            if case.fold != left_out
        ]
        return fit_choices(
            seen, make_target(constants), read_priors("tiles", lambda _: PRIOR_WEIGHT)
        )

    def score(self, constants: Constants, fold: int) -> list[tuple[str, Scores]]:
        """The H200's sweep is never fitted."""
        target = make_target(constants)
        lists = [
            launch.narrow(lambda run: run.get("own"))
            for launch in load_launches()
            if sum(run.get("own", 0) for run in launch.runs) > 1 and get_fold(launch.kernel) == fold
        ]
        scores = [(OWN_LIST + each.kernel, score(each, target)) for each in lists]
        scores += [(COMPILED + each.kernel, score(each.as_compiled(), target)) for each in lists]
        return scores + [
            (case.group, score(case.choice, target))
            for cases, target in [
                (self.cases, make_target(constants)),
                (_read_cases("h200-bf16", "bf16", 0), make_target(constants, "h200")),
            ]
            for case in cases
            if case.fold == fold
        ]
