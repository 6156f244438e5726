"""The time of a launch under each config."""

import math
import os
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from .._capi import PerfError
from .._target import TargetLike
from ._call import Grid
from ._candidates import Candidate, make_candidates
from ._shortlist import COMPILES_PER_CHOICE, choose


def _compile_side_by_side(candidates: Sequence[Candidate]) -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(Candidate.compile, candidates))


def compile_leaders(candidates: Sequence[Candidate], count: int) -> None:
    """Prices `count` leaders again from their binaries, and then those that overtake them."""
    if not isinstance(count, int) or count < 0:
        raise PerfError(f"compile is a number of configs, 0 or more, not {count!r}")
    choose(candidates, count, _compile_side_by_side)
    while candidates and sum(e.is_compiled for e in candidates) < COMPILES_PER_CHOICE * count:
        best = min(candidates, key=lambda each: (each.seconds, not each.is_compiled))
        if best.is_compiled or best.seconds == math.inf:
            break
        best.compile()


def predict(
    kernel: Any,
    grid: Grid,
    args: Mapping[str, Any],
    configs: Iterable[Any],
    target: TargetLike,
    compile: int = 0,
    *,
    assumed_length: int | None = None,
) -> list[float]:
    """The seconds of a launch under each triton.Config, or `math.inf` if it cannot launch.

    The `compile` leaders are compiled, with no GPU, and priced with their real registers, spills
    and shared memory. `assumed_length` stands for a length that is loaded from a tensor whose
    values are not known.
    """
    candidates = make_candidates(kernel, grid, args, configs, target, assumed_length)
    compile_leaders(candidates, compile)
    return [each.settle() for each in candidates]
