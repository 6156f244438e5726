"""The constants of the engine and of Triton's back end, from GEMM sweeps and the zoo."""

import zlib
from typing import NamedTuple

from perf_opt.calibration.choices import Choice, list_choices
from perf_opt.calibration.fit import fit_choices, weigh_by_kernel
from perf_opt.calibration.optimizer import Constants
from perf_opt.calibration.scores import Scores, score
from perf_opt.calibration.timings import Gemm, read_sweep

from .lowerings.choices import read_choices
from .priors import DATA, NUM_FOLDS, make_target, read_priors
from .zoo.corpus import load_zoo

# Each sweep's type, and the weight of one of its shapes.
SWEEPS = {
    "h100-bf16": ("bf16", 6),
    "h100-bf16-second": ("bf16", 6),
    "h100-split-k": ("bf16", 2),
    "h100-group": ("bf16", 2),
    "h100-f8": ("f8E4M3FN", 2),
    "h100-tf32": ("tf32", 2),
    "h100-tf32-second": ("tf32", 1),
    "h100-layouts": ("bf16", 1),
    "h100-alignments": ("bf16", 1),
}
# Much of the time that GPUs spend is in kernels like this one.
ATTENTION, ATTENTION_WEIGHT = "tools.calibrate.zoo.kernels.assorted:attention", 5
# The kernels that perf-translate writes, and the weight of one of their problems.
WRITTEN, WRITTEN_WEIGHT = "h100-lowerings", 3
# The weight of an average launch of the zoo, and that of a prior.
ZOO_WEIGHT, PRIOR_WEIGHT = 2, 0.2


class Case(NamedTuple):
    choice: Choice
    group: str
    """The kernel of a launch, or the kind of a product."""
    weight: float
    fold: int
    """A kernel is in one fold, and so is a shape in every type and on every chip."""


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
        zoo = load_zoo()
        self.cases = [case for name, each in SWEEPS.items() for case in _read_cases(name, *each)]
        self.cases += [
            Case(each, WRITTEN, WRITTEN_WEIGHT, _get_fold(each.problem[:3]))
            for each in read_choices(with_library=False)
        ]
        for launch, weight in zip(zoo, weigh_by_kernel([each.kernel for each in zoo]), strict=True):
            weight *= ZOO_WEIGHT * (ATTENTION_WEIGHT if launch.kernel == ATTENTION else 1)
            self.cases.append(
                Case(launch, launch.kernel, weight, _get_fold(launch.kernel.partition(":")[2]))
            )

    def fit(self, constants: Constants, left_out: int | None = None) -> dict[str, float]:
        seen = [(case.choice, case.weight) for case in self.cases if case.fold != left_out]
        return fit_choices(
            seen, make_target(constants), read_priors("tiles", lambda _: PRIOR_WEIGHT)
        )

    def score(self, constants: Constants, fold: int) -> list[tuple[str, Scores]]:
        """The H200's sweep is never fitted."""
        return [
            (case.group, score(case.choice, target))
            for cases, target in [
                (self.cases, make_target(constants)),
                (_read_cases("h200-bf16", "bf16", 0), make_target(constants, "h200")),
            ]
            for case in cases
            if case.fold == fold
        ]
