"""Ranks TorchInductor's Triton GEMM templates, so that max-autotune compiles only the best."""

import copy
import math
from collections.abc import Callable
from functools import partial
from typing import Any

import torch

from . import _torch_private
from ._capi import TILING_KEYS
from ._gemm import gemm_times
from ._target import TargetLike, as_target
from ._torch_private import InductorChoices
from .triton._fallback import warn_of_fallback
from .triton._policy import Policy, TopK

# The plain pointer GEMMs, which are what the latency model describes.
_TEMPLATES = ("mm", "bmm")


def _tiling(choice: Any) -> dict[str, int] | None:
    if choice.template.uid.removeprefix("triton::") not in _TEMPLATES:
        return None
    options = {key.lower(): value for key, value in choice.params.to_kwargs().items()}
    return {key: options[key] for key in TILING_KEYS if key in options}


def _keep_best(choices: list[Any], inputs: Any, policy: Policy) -> list[Any]:
    """The best GEMM templates that can launch, after every other choice, such as cuBLAS."""
    others = [choice for choice in choices if _tiling(choice) is None]
    gemms = [(choice, tiling) for choice in choices if (tiling := _tiling(choice)) is not None]
    if not gemms:
        return choices
    dtype = inputs.mat1mat2()[0].get_dtype()
    # Which of the two has it depends on the release.
    first, options = gemms[0]
    extra = getattr(first, "extra_kwargs", {})
    if dtype == torch.float32 and extra.get("ALLOW_TF32", options.get("allow_tf32")):
        dtype = "tf32"
    shape = inputs.shapes_hinted()[-1]
    m, n, k = inputs.mnk_hinted()
    tilings = [tiling for _, tiling in gemms]
    batch = shape[0] if len(shape) == 3 else 1
    times = gemm_times(m, n, k, dtype, policy.get_target(), tilings, batch=batch)
    order = sorted((i for i, time in enumerate(times) if time < math.inf), key=times.__getitem__)
    return (
        others + [gemms[i][0] for i in order[: policy.count_kept(len(gemms))]] if order else choices
    )


class _Ranked(InductorChoices):  # type: ignore[misc]
    """Goes before the user's own choices, whose result it cuts down."""

    policy = Policy(3)

    @staticmethod
    def get_tag() -> str:
        return f"perf_opt.inductor:{_Ranked.policy.get_cache_tag()};"

    def uuid(self) -> str:
        return f"{getattr(super(), 'uuid', str)()}{self.get_tag()}"

    def _finalize_template_configs(
        self, template_choices: Any, kernel_inputs: Any, *args: Any, **kwargs: Any
    ) -> list[Any]:
        choices: list[Any] = super()._finalize_template_configs(
            template_choices, kernel_inputs, *args, **kwargs
        )
        try:
            return _keep_best(choices, kernel_inputs, _Ranked.policy)
        except Exception as error:
            warn_of_fallback(error)
            return choices


def _add_ranking(handler: Any) -> Any:
    if isinstance(handler, _Ranked):
        return handler
    ranked = copy.copy(handler)
    base = type(handler)
    ranked.__class__ = (
        _Ranked if base is InductorChoices else type(base.__name__, (_Ranked, base), {})
    )
    return ranked


def _make_ranked(make_own: Callable[[], Any]) -> Any:
    return _add_ranking(make_own())


def install(top_k: TopK = 3, target: TargetLike | None = None) -> None:
    """Makes max-autotune try only the `top_k` best Triton configs of each mm, addmm and bmm."""
    _torch_private.check_version()
    # Compiled graphs are cached by the config, which must therefore tell rankings apart.
    other_tags = torch.compiler.config.cache_key_tag.replace(_Ranked.get_tag(), "")
    _Ranked.policy = Policy(top_k, target and as_target(target))
    torch.compiler.config.cache_key_tag = other_tags + _Ranked.get_tag()
    state, config = _torch_private.get_inductor_state(), _torch_private.get_inductor_config()
    handler, make_own = state.choices, config.inductor_choices_class
    register = _torch_private.find_choices_registry()
    # Of registered choices only the first that has a hook is asked, so a user's class is extended.
    if make_own or not register:
        config.inductor_choices_class = partial(_make_ranked, make_own or InductorChoices)
    # Where there is a registry, the config holds for this thread only.
    if register:
        register("perf_opt", _Ranked)
    # This thread has made its handler already.
    if not register or type(handler).__module__ != InductorChoices.__module__:
        state.set_choices_handler(_add_ranking(handler))
