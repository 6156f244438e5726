"""How well predicted times rank and match measured ones."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from statistics import fmean, geometric_mean

from .. import Target
from .choices import Choice, predict_all

# Nobody would run a slower config, so its time need only be predicted as slow.
CONTENDER_RATIO = 1.5
# One wild prediction must not stand for a whole kernel.
LARGEST_ERROR = 2


@dataclass(frozen=True)
class Scores:
    """Efficiency is the best config's time over that of the chosen one."""

    top1: float
    """The efficiency of the config predicted best, as a geometric mean over problems."""
    top3: float
    """The same for the fastest of the three predicted best."""
    error: float
    """The mean relative error in time, over configs within 1.5x of the best."""
    unlaunchable: float
    """The share of problems whose first choice cannot launch. The next is then scored."""

    def __str__(self) -> str:
        return (
            f"top1 {self.top1:.3f}  top3 {self.top3:.3f}  error {self.error:5.1%}  "
            f"unlaunchable {self.unlaunchable:.1%}"
        )


def score_times(predicted: Sequence[float], measured: Sequence[float]) -> Scores:
    """Of one problem. A measured time is infinite where the config cannot launch."""
    pairs = zip(predicted, measured, strict=True)
    ranked = sorted((pair for pair in pairs if pair[1] < math.inf), key=lambda pair: pair[0])
    best, first = min(measured), ranked[0][0]
    return Scores(
        geometric_mean(best / actual for guess, actual in ranked if guess == first),
        best / min(actual for _, actual in ranked[:3]),
        fmean(
            min(abs(guess / actual - 1), LARGEST_ERROR)
            for guess, actual in ranked
            if actual < CONTENDER_RATIO * best
        ),
        min(predicted) < first,
    )


def score(choice: Choice, target: Target) -> Scores:
    return score_times(predict_all(choice, target), choice.measured)


def combine(scores: Iterable[Scores]) -> Scores:
    top1, top3, error, unlaunchable = zip(*map(astuple, scores), strict=True)
    return Scores(geometric_mean(top1), geometric_mean(top3), fmean(error), fmean(unlaunchable))


def combine_by_name(scores: Iterable[tuple[str, Scores]]) -> dict[str, Scores]:
    groups = defaultdict(list)
    for name, each in scores:
        groups[name].append(each)
    return {name: combine(group) for name, group in groups.items()}
