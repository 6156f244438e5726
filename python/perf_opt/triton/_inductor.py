"""Reaches the autotuners that torch.compile traces.

Inductor copies their configs into an autotuner of its own, so the list is shortened as it lowers
the launch, which is when the grids and sizes are known.
"""

import copy
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from contextvars import ContextVar
from functools import partial
from typing import Any

import triton

from .. import _torch_private
from .._capi import PerfError
from .._imports import when_imported
from ._fallback import warn_of_fallback
from ._hooks import GetPolicy
from ._loading import load_all
from ._patches import Method, Patches
from ._perf_model import PerfModel
from ._policy import POLICY_ATTRIBUTE, Policy
from ._shortlist import choose_some, rank

# The policy of the user's autotuner whose launch is being traced.
_traced_policy: ContextVar[Policy | None] = ContextVar("traced_policy", default=None)


def _get_own_policy(tuner: Any) -> Policy | None:
    """What the user gave this autotuner, by the decorator or by `perf_model`."""
    if isinstance(model := getattr(tuner, "perf_model", None), PerfModel):
        return model.get_policy(tuner.configs_top_k)
    return getattr(tuner, POLICY_ATTRIBUTE, None)


def _wrap_tracing(trace: Method) -> Method:
    """To apply heuristics and pruning, PyTorch makes a stock autotuner and traces that in turn."""

    def trace_launch(tracer: Any, launch: Any, /, *args: Any, **kwargs: Any) -> Any:
        if policy := _traced_policy.get():
            setattr(launch.kernel, POLICY_ATTRIBUTE, policy)
        token = _traced_policy.set(policy or _get_own_policy(launch.kernel))
        try:
            return trace(tracer, launch, *args, **kwargs)
        finally:
            _traced_policy.reset(token)

    return trace_launch


def _is_tensor(value: Any) -> bool:
    return hasattr(value, "get_dtype")


def _to_argument(value: Any, is_specialised: bool = True) -> Any:
    """What Triton would be given. A symbolic size has about the value that it was traced with."""
    if isinstance(value, tuple | list):
        return tuple(_to_argument(each, is_specialised) for each in value)
    if _is_tensor(value):
        return triton.runtime.jit.MockTensor(value.get_dtype())
    value = getattr(getattr(value, "node", None), "expr", value)
    if not hasattr(value, "free_symbols"):
        return value
    hint = _torch_private.get_size_hint(value)
    # Triton compiles apart for multiples of 16, but only for those that Inductor can prove.
    is_by_chance = hint % 16 == 0 and not _torch_private.is_known_multiple(value, 16)
    return hint + 1 if is_specialised and is_by_chance else hint


def _on_device_of(arguments: Mapping[str, Any]) -> Any:
    import torch

    device = next(filter(_is_tensor, arguments.values())).get_device()
    return torch.cuda.device(device) if device.type == "cuda" else nullcontext()


def _choose_positions(
    tuner: Any, grids: Sequence[Any], arguments: Mapping[str, Any], policy: Policy
) -> list[int]:
    args = {name: _to_argument(value) for name, value in arguments.items()}
    candidates = [
        rank(tuner.fn, args | {"grid": _to_argument(grid, False)}, [config], policy)[0]
        for config, grid in zip(tuner.configs, grids, strict=True)
    ]
    # Inductor zeroes these arguments only after timing, and times only two or more configs.
    count = max(policy.count_kept(len(candidates)), 2 if tuner.reset_to_zero else 1)
    chosen = choose_some(candidates, count, partial(load_all, tuner.fn, args))
    return [candidates.index(each) for each in chosen]


def _shorten(launch: dict[str, Any], get_policy: GetPolicy) -> dict[str, Any]:
    """The changes to the keywords of Inductor's node."""
    kernels = _torch_private.get_traced_kernels()
    tuner = kernels.get_kernel(launch["kernel_idx"])
    policy = get_policy(tuner)
    if not policy or policy.check or len(getattr(tuner, "configs", ())) < 2:
        return {}
    try:
        if launch["tma_descriptor_metadata"]:
            raise PerfError("it cannot read a host descriptor under torch.compile")
        with _on_device_of(launch["kernel_args"]):
            kept = _choose_positions(tuner, launch["grid"], launch["kernel_args"], policy)
    except Exception as error:
        warn_of_fallback(error, tuner)
        return {}
    # Inductor takes two launches of a kernel with one config for the same, whatever those configs
    # are. It tells longer lists apart, and drops their repeats before it times anything.
    if len(kept) == 1:
        kept *= 2
    shortened = copy.copy(tuner)
    shortened.configs = [tuner.configs[i] for i in kept]
    setattr(shortened, POLICY_ATTRIBUTE, None)
    return {"kernel_idx": kernels.add_kernel(shortened), "grid": [launch["grid"][i] for i in kept]}


def _wrap_lowering(construct: Method, get_policy: GetPolicy) -> Method:
    def __init__(node: Any, /, **launch: Any) -> None:
        construct(node, **launch | _shorten(launch, get_policy))

    return __init__


def _wrap_cache_key(construct: Method, list_tags: Callable[[], Iterable[str]]) -> Method:
    """Keeps graphs with shortened lists apart in the compiler's caches, on every thread."""

    def __init__(key: Any, /, *args: Any, **kwargs: Any) -> None:
        construct(key, *args, **kwargs)
        key.perf_opt_tags = sorted({*getattr(key, "perf_opt_tags", ()), *list_tags()})

    return __init__


def reach(patches: Patches, get_policy: GetPolicy, list_tags: Callable[[], Iterable[str]]) -> None:
    """Takes effect once the program imports the compiler, which is slow to import.

    `list_tags` gives the cache tags of the policies that are in force.
    """

    def wrap(seam: _torch_private.Seam, make_wrapper: Callable[..., Method], module: Any) -> None:
        try:
            _torch_private.check_version()
            patches.wrap(*seam.find(module), make_wrapper)
        except Exception as error:
            warn_of_fallback(error)

    wrappers: dict[_torch_private.Seam, Callable[..., Method]] = {
        _torch_private.LAUNCH_TRACING: _wrap_tracing,
        _torch_private.LAUNCH_LOWERING: partial(_wrap_lowering, get_policy=get_policy),
        _torch_private.GRAPH_CACHE_KEY: partial(_wrap_cache_key, list_tags=list_tags),
    }
    for seam, make_wrapper in wrappers.items():
        patches.on_undo(when_imported(seam.module, partial(wrap, seam, make_wrapper)))
