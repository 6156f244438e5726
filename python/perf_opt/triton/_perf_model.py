"""A `perf_model` for Triton's own pruning."""

import sys
from dataclasses import replace
from typing import Any

import triton

from .._target import TargetLike
from ._candidates import OPTIONS
from ._fallback import summarize, warn
from ._policy import Policy, TopK
from ._shortlist import rank


class PerfModel:
    """Gives the predicted seconds of one config, from the keywords of its launch."""

    def __init__(self, kernel: Any, target: TargetLike | None, assumed_length: int | None) -> None:
        self._kernel, self._policy = kernel, Policy(1, target, assumed_length)

    def get_policy(self, top_k: TopK) -> Policy:
        return replace(self._policy, top_k=top_k)

    def __bool__(self) -> bool:
        """torch.compile would call a model with no grid. It is told that there is none, and the
        list is shortened later, when Inductor lowers the launch."""
        torch = sys.modules.get("torch")
        return not (torch and torch.compiler.is_compiling())

    def __call__(self, /, **arguments: Any) -> float:
        options = {name: arguments.pop(name) for name in OPTIONS if name in arguments}
        try:
            (only,) = rank(self._kernel, arguments, [triton.Config({}, **options)], self._policy)
            return only.settle()
        except Exception as error:
            warn(f"perf_opt's model cannot rank configs, so they tie: {summarize(error)}")
            return 0.0
