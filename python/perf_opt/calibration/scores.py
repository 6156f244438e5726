"""How well predicted times rank and match measured ones."""

import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .. import Target, gemm_times
from .timings import Sweep

Comparison = tuple[Sequence[float], Sequence[float]]
"""One shape's predicted and measured seconds, tiling by tiling."""

# Nobody would run a slower tiling, so its time need only be predicted as slow.
CONTENDER_RATIO = 1.5


@dataclass(frozen=True)
class Scores:
    """Efficiency is the best tiling's time over that of the chosen one."""

    top1: float
    """The efficiency of the tiling predicted best, as a geometric mean over shapes."""
    worst: float
    top5: float
    """The same as `top1`, for the fastest of the five predicted best."""
    error: float
    """The mean relative error in time, over tilings within 1.5x of the best."""

    def __str__(self) -> str:
        return (
            f"top1 {self.top1:.3f}  worst {self.worst:.3f}  top5 {self.top5:.3f}  "
            f"error {self.error:.1%}"
        )


def compare(sweep: Sweep, dtype: str, target: Target) -> list[Comparison]:
    return [
        (gemm_times(*shape, dtype, target, [t for t, _ in timings]), [s for _, s in timings])
        for shape, timings in sweep.items()
    ]


def score(comparisons: Iterable[Comparison]) -> Scores:
    top1, top5, errors = [], [], []
    for predicted, measured in comparisons:
        pairs = sorted(zip(predicted, measured, strict=True), key=lambda pair: pair[0])
        best = min(measured)
        top1.append(best / pairs[0][1])
        top5.append(best / min(actual for _, actual in pairs[:5]))
        errors += [abs(p / actual - 1) for p, actual in pairs if actual < CONTENDER_RATIO * best]
    mean = statistics.geometric_mean
    return Scores(mean(top1), min(top1), mean(top5), statistics.fmean(errors))
