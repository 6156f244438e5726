"""The timed configs of one problem, which the model must both price and rank."""

from array import array
from collections.abc import Callable, Sequence
from typing import Protocol

from .. import Target, _capi
from .._gemm import describe_gemm
from .timings import Gemm, Sweep

Pricer = Callable[[Target], Sequence[float]]


class Choice(Protocol):
    measured: list[float]
    """Seconds, or infinity for a config that cannot launch."""

    def select(self, positions: Sequence[int]) -> Pricer:
        """Prepares some of the configs to be priced on many chips."""


def predict_all(choice: Choice, target: Target) -> Sequence[float]:
    return choice.select(range(len(choice.measured)))(target)


class GemmChoice:
    def __init__(self, gemm: Gemm, timings: Sequence[tuple[dict[str, int], float]]) -> None:
        self.gemm, self.tilings = gemm, [tiling for tiling, _ in timings]
        self.measured = [seconds for _, seconds in timings]

    def select(self, positions: Sequence[int]) -> Pricer:
        gemm, tilings = (
            describe_gemm(*self.gemm),
            _capi.pack_tilings(self.tilings[i] for i in positions),
        )

        def predict(target: Target) -> Sequence[float]:
            seconds = array("d", [0.0]) * len(positions)
            _capi.gemm_predict(
                target, gemm, tilings.buffer_info()[0], len(seconds), seconds.buffer_info()[0]
            )
            return seconds

        return predict


def list_choices(sweep: Sweep) -> list[GemmChoice]:
    return [GemmChoice(gemm, timings) for gemm, timings in sweep.items()]
