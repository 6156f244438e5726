"""Ranks TorchInductor's Triton GEMM templates, so that max-autotune compiles only the best."""

from typing import Any

import torch
from torch._inductor.choices import InductorChoices
from torch._inductor.virtualized import V

from ._gemm import gemm_times
from ._target import TargetLike, as_target
from .triton import current_target

# The plain pointer GEMMs, which are what the latency model describes.
_TEMPLATES = ("mm", "bmm")


def _tiling(choice: Any) -> dict[str, int] | None:
    if choice.template.uid.removeprefix("triton::") not in _TEMPLATES:
        return None
    return {key.lower(): value for key, value in choice.params.to_kwargs().items()}


def keep_best(choices: list[Any], inputs: Any, top_k: int, target: TargetLike) -> list[Any]:
    """The `top_k` best GEMM templates, after every choice of another kind, such as cuBLAS."""
    others = [choice for choice in choices if _tiling(choice) is None]
    gemms = [(choice, tiling) for choice in choices if (tiling := _tiling(choice)) is not None]
    if not gemms:
        return choices
    dtype = inputs.mat1mat2()[0].get_dtype()
    if dtype == torch.float32 and gemms[0][1].get("allow_tf32"):
        dtype = "tf32"
    shape = inputs.shapes_hinted()[-1]
    m, n, k = inputs.mnk_hinted()
    tilings = [tiling for _, tiling in gemms]
    times = gemm_times(m, n, k, dtype, target, tilings, batch=shape[0] if len(shape) == 3 else 1)
    order = sorted(range(len(gemms)), key=times.__getitem__)
    return others + [gemms[i][0] for i in order[:top_k]]


def install(top_k: int = 3, target: TargetLike | None = None) -> None:
    """Makes max-autotune try only the `top_k` best Triton configs of each mm, addmm and bmm."""

    class RankedChoices(InductorChoices):  # type: ignore[misc]
        def uuid(self) -> str:
            return f"perf_opt:{top_k}:{target and as_target(target).name}"

        def _finalize_template_configs(
            self, template_choices: Any, kernel_inputs: Any, *args: Any, **kwargs: Any
        ) -> list[Any]:
            choices: list[Any] = super()._finalize_template_configs(
                template_choices, kernel_inputs, *args, **kwargs
            )
            if all(_tiling(choice) is None for choice in choices):
                return choices
            return keep_best(choices, kernel_inputs, top_k, target or current_target())

    # Compiled graphs are cached by the config, which must therefore tell rankings apart.
    torch.compiler.config.cache_key_tag += RankedChoices().uuid()
    V.set_choices_handler(RankedChoices())
