"""The settings by which an autotuner's list of configs is shortened."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from .._capi import PerfError
from .._target import Target, TargetLike, as_target
from ._device import current_target

TopK = int | float
"""A number of configs, or as in Triton a share of them if it is a float."""

POLICY_ATTRIBUTE = "_perf_opt_policy"
"""An autotuner with this attribute keeps to it, whatever is installed. None leaves it alone."""


def check_top_k(top_k: TopK) -> None:
    if isinstance(top_k, float):
        if not 0 < top_k <= 1:
            raise PerfError(f"top_k as a float is a share above 0 and up to 1, not {top_k}")
    elif top_k < 1:
        raise PerfError(f"top_k must be at least 1, not {top_k}")


@dataclass(frozen=True)
class Policy:
    top_k: TopK
    target: TargetLike | None = None
    assumed_length: int | None = None
    check: Path | None = None

    def __post_init__(self) -> None:
        check_top_k(self.top_k)

    @property
    def times_nothing(self) -> bool:
        return self.top_k == 1 and not isinstance(self.top_k, float) and not self.check

    def count_kept(self, num_configs: int) -> int:
        is_share = isinstance(self.top_k, float)
        return max(1, int(num_configs * self.top_k if is_share else self.top_k))

    def get_target(self) -> Target:
        return as_target(self.target or current_target())

    def get_cache_tag(self) -> str:
        """Differs between policies that may choose differently."""
        chip = self.target.to_dict() if isinstance(self.target, Target) else self.target
        settings = self.top_k, chip, self.assumed_length, bool(self.check)
        return hashlib.sha256(repr(settings).encode()).hexdigest()[:16]
