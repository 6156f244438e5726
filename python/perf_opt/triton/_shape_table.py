"""Tuning with no GPU: the best config for each of a list of shapes."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from .._capi import PerfError
from .._target import TargetLike
from ._call import Grid
from ._candidates import Candidate, make_candidates

Shape = TypeVar("Shape")
GridAndArguments = tuple[Grid, Mapping[str, Any]]


def _find_best(choices: Sequence[list[Candidate]]) -> Any:
    """The config whose launches take least in all, or None."""

    def add_up(launches: list[Candidate]) -> float:
        return sum(each.seconds for each in launches)

    while choices and add_up(best := min(choices, key=add_up)) < math.inf:
        # Asking the compiler is slow, so only the leader is asked about.
        if not any(each.is_doubtful for each in best):
            return best[0].config
        for each in best:
            each.settle()
    return None


def make_table(
    kernel: Any,
    configs: Iterable[Any],
    shapes: Iterable[Shape],
    list_launches: Callable[[Shape, Any], Iterable[GridAndArguments]],
    target: TargetLike,
    *,
    assumed_length: int | None = None,
) -> dict[str, dict[str, Any]]:
    """The predicted best of `configs` for each shape, ready for `json.dump`.

    `list_launches(shape, config)` gives the grid and the arguments of each launch that shares the
    config, or none to leave it out. A shape's key is its text, or its parts with commas between.
    """
    configs, table = list(configs), {}
    for shape in shapes:
        key = ",".join(map(str, shape)) if isinstance(shape, tuple | list) else str(shape)
        choices = [
            [
                make_candidates(kernel, grid, args, [config], target, assumed_length)[0]
                for grid, args in list_launches(shape, config)
            ]
            for config in configs
        ]
        best = _find_best([launches for launches in choices if launches])
        if best is None:
            raise PerfError(f"no config can launch for the shape {key}")
        table[key] = best.all_kwargs()
        # Loaders pass a row on as keywords, and not every version of Triton takes this one.
        if table[key].get("num_ctas") == 1:
            del table[key]["num_ctas"]
    return table
