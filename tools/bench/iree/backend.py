"""The model's predictions for IREE's kernels, from iree-predict of a build with tests."""

import math
import subprocess
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tools.bench.iree.problems import EPILOGUES, Matmul, Problem
from tools.bench.iree.tiles import Tile

Vector = NDArray[np.float64]
Mask = NDArray[np.bool_]

PROGRAM = Path(__file__).parents[3] / "build/bin/iree-predict"


def _describe_product(problem: Problem) -> list[int]:
    if isinstance(problem, Matmul):
        m, n, k, layout, batch, _ = problem
        return [m, n, k, batch, layout[0] == "n", layout[1] == "t", 0, 0, 0, 0, 0]
    sides = [problem.batch * problem.size**2, problem.filters]
    return [
        *(reversed(sides) if problem.is_channels_first else sides),
        *(problem.window**2 * problem.channels, 1, True, problem.layout == "nhwc_fhwc"),
        *(1 + problem.is_channels_first, problem.batch, problem.size, problem.channels),
        math.prod(problem.shapes[0]),
    ]


def _describe_epilogue(problem: Problem) -> list[int]:
    """The bits that it stores and loads for each result, its ops, and the special ones."""
    if not problem.epilogue:
        return [32, 0, 0, 0]
    ops, _, is_whole = EPILOGUES[problem.epilogue]
    num_special = sum("math." in op or "divf" in op for op in ops)
    # The two casts are ops too.
    return [16, 16 * is_whole, len(ops) + 2, num_special]


class Backend:
    """A tile of zeros stands for IREE's own."""

    def __init__(self, kernels: Iterable[tuple[Problem, Tile]], program: Path = PROGRAM) -> None:
        self._program = program
        self._kernels = "\n".join(
            " ".join(
                f"{field:d}"
                for field in (*_describe_product(problem), *_describe_epilogue(problem), *tile)
            )
            for problem, tile in kernels
        )
        listed = dict(line.split() for line in self._run([]).splitlines())
        self.names, self.built_in = list(listed), np.array(list(listed.values()), float)

    def _run(self, values: list[str]) -> str:
        return subprocess.check_output([self._program, *values], input=self._kernels, text=True)

    def predict(self, constants: Vector) -> tuple[Vector, Mask]:
        """The microseconds of each kernel, and whether the search would consider its tile."""
        table = np.array(self._run(list(map(str, constants))).split(), float).reshape(-1, 2)
        return table[:, 0], table[:, 1] == 1
