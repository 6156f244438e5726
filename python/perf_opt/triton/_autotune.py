"""An autotuner that times only the configs that are predicted best."""

import math
import warnings
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import triton
from triton.compiler.errors import CompileTimeAssertionFailure

from .._capi import PerfError
from .._target import TargetLike
from ._device import current_target
from ._launch import DataDependentError, predict


def _predict_call(
    kernel: Any, arguments: Mapping[str, Any], configs: Sequence[Any], target: TargetLike | None
) -> list[float]:
    """Predicts from the arguments of `kernel.run`. A failed static assertion cannot launch."""
    chip = target or current_target()
    names = {key: value for key, value in arguments.items() if key not in ("grid", "warmup")}
    # `warmup` has no grid, and any will do for telling what fits.
    grid = arguments.get("grid") or (1,)
    try:
        return predict(kernel, grid, names, configs, chip)
    except CompileTimeAssertionFailure:
        if len(configs) == 1:
            return [math.inf]
        return [_predict_call(kernel, arguments, [config], chip)[0] for config in configs]


class Autotuner(triton.runtime.Autotuner):  # type: ignore[misc]
    """Triton's autotuner, with a prediction after its own pruning."""

    def __init__(self, *args: Any, top_k: int, target: TargetLike | None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.top_k, self.target = top_k, target
        self.predicted: dict[Any, float] = {}
        """The seconds predicted for each config, at the last new key."""
        self._has_sole_config = False

    def prune_configs(self, kwargs: dict[str, Any]) -> list[Any]:
        configs: list[Any] = super().prune_configs(kwargs)
        name = self.base_fn.__name__
        self.predicted, self._has_sole_config = {}, False
        try:
            times = _predict_call(self.fn, {**self.nargs, **kwargs}, configs, self.target)
        except DataDependentError as why:
            warnings.warn(f"perf_opt times every config of {name}: {why}", stacklevel=2)
            return configs
        self.predicted = dict(zip(configs, times, strict=True))
        ranked = sorted((time, i) for i, time in enumerate(times) if time < math.inf)
        if not ranked:
            warnings.warn(f"perf_opt expects no config of {name} to launch", stacklevel=2)
            return configs
        best = [configs[i] for _, i in ranked[: self.top_k]]
        self._has_sole_config = len(best) == 1
        return best

    def _bench(self, *args: Any, config: Any, **meta: Any) -> Any:
        # Triton 3.6 times even a config that has no rival.
        if self._has_sole_config:
            return [self.predicted[config] * 1e3] * 3
        return super()._bench(*args, config=config, **meta)


def autotune(
    configs: Sequence[Any],
    key: Sequence[str],
    prune_configs_by: Mapping[str, Any] | None = None,
    reset_to_zero: Sequence[str] | None = None,
    restore_value: Sequence[str] | None = None,
    *more: Any,
    top_k: int = 5,
    target: TargetLike | None = None,
    **options: Any,
) -> Callable[[Any], Autotuner]:
    """In place of @triton.autotune, whose arguments it takes.

    It times only the `top_k` configs that are predicted best, and with `top_k=1` none. The chip
    is the current device's, unless `target` names one.
    """
    if top_k < 1:
        raise PerfError(f"top_k must be at least 1, not {top_k}")
    positional = ("pre_hook", "post_hook", "warmup", "rep", "use_cuda_graph", "do_bench")
    options.update(zip((*positional, "cache_results"), more, strict=False))

    def decorate(kernel: Any) -> Autotuner:
        return Autotuner(
            *(kernel, kernel.arg_names, configs, key, reset_to_zero, restore_value),
            prune_configs_by=prune_configs_by,
            top_k=top_k,
            target=target,
            **options,
        )

    return decorate


def perf_model(kernel: Any, target: TargetLike | None = None) -> Callable[..., float]:
    """A `perf_model` for the `prune_configs_by` of a stock autotuner around `kernel`.

    It raises DataDependentError rather than let the autotuner prune on a guess.
    """

    def model(num_warps: int = 4, num_stages: int = 3, **arguments: Any) -> float:
        config = triton.Config({}, num_warps=num_warps, num_stages=num_stages)
        return _predict_call(kernel, arguments, [config], target)[0]

    return model
