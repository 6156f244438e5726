"""An autotuner that times only the configs that are predicted best."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import triton

from .._target import TargetLike
from . import _inductor
from ._install import get_policy, wrap_pruning_of
from ._patches import Patches
from ._perf_model import PerfModel
from ._policy import Policy, TopK, check_top_k
from ._stock_loop import TIMES_SOLE_CONFIG, run_restartable

# These are never undone. They affect no autotuner but those of this file.
_patches = Patches()
_cache_tags: set[str] = set()


def _reach_inductor(policy: Policy) -> None:
    if not _cache_tags:
        _inductor.reach(_patches, get_policy, _cache_tags.copy)
    _cache_tags.add(policy.get_cache_tag())


class Autotuner(triton.runtime.Autotuner):  # type: ignore[misc]
    """Triton's autotuner, with a prediction after its own pruning."""

    def __init__(
        self,
        *args: Any,
        top_k: TopK,
        target: TargetLike | None,
        assumed_length: int | None = None,
        **kwargs: Any,
    ) -> None:
        self._perf_opt_policy = Policy(top_k, target, assumed_length)
        wrap_pruning_of(type(self), _patches)
        _reach_inductor(self._perf_opt_policy)
        super().__init__(*args, **kwargs)

    if TIMES_SOLE_CONFIG:

        def run(self, /, *args: Any, **kwargs: Any) -> Any:
            return run_restartable(super().run, *args, **kwargs)


def autotune(
    configs: Sequence[Any],
    key: Sequence[str],
    prune_configs_by: Mapping[str, Any] | None = None,
    reset_to_zero: Sequence[str] | None = None,
    restore_value: Sequence[str] | None = None,
    *more: Any,
    top_k: TopK = 5,
    target: TargetLike | None = None,
    assumed_length: int | None = None,
    **options: Any,
) -> Callable[[Any], Autotuner]:
    """In place of @triton.autotune, whose arguments it takes.

    It times at most `top_k` configs, and with `top_k=1` none; a float is a share of them. The chip
    is the current device's, unless `target` names one. `assumed_length` is as in `predict`.
    """
    check_top_k(top_k)
    positional = ("pre_hook", "post_hook", "warmup", "rep", "use_cuda_graph", "do_bench")
    options.update(zip((*positional, "cache_results"), more, strict=False))

    def decorate(kernel: Any) -> Autotuner:
        return Autotuner(
            *(kernel, kernel.arg_names, configs, key, reset_to_zero, restore_value),
            prune_configs_by=prune_configs_by,
            top_k=top_k,
            target=target,
            assumed_length=assumed_length,
            **options,
        )

    return decorate


def perf_model(
    kernel: Any, target: TargetLike | None = None, *, assumed_length: int | None = None
) -> Callable[..., float]:
    """A `perf_model` for the `prune_configs_by` of a stock autotuner around `kernel`."""
    _reach_inductor(Policy(1, target, assumed_length))
    return PerfModel(kernel, target, assumed_length)
