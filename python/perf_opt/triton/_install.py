"""Reaches every autotuner in the process."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import triton

from .._capi import PerfError, encode_path
from .._target import TargetLike, as_target
from . import _check, _inductor
from ._fallback import check_version, warn_of_fallback
from ._hooks import wrap_pruning
from ._patches import Method, Patches
from ._policy import POLICY_ATTRIBUTE, Policy, TopK
from ._stock_loop import TIMES_SOLE_CONFIG, run_restartable

_installed: Policy | None = None
_patches = Patches()


def get_policy(tuner: Any) -> Policy | None:
    policy: Policy | None = getattr(tuner, POLICY_ATTRIBUTE, _installed)
    return replace(policy, check=_installed.check) if policy and _installed else policy


def wrap_pruning_of(tuner_class: type, patches: Patches) -> None:
    """Also where the class inherits the method, which may come from a mixin."""
    patches.wrap(tuner_class, "prune_configs", partial(wrap_pruning, get_policy=get_policy))


def _list_family(root: type) -> Iterator[type]:
    yield root
    for child in root.__subclasses__():
        yield from _list_family(child)


def _wrap_autotuners(policy: Policy) -> None:
    root = triton.runtime.Autotuner

    def wrap_class(tuner_class: type) -> None:
        wrap_pruning_of(tuner_class, _patches)
        if policy.check:
            _patches.wrap(tuner_class, "_bench", _check.wrap_timing)

    def wrap_constructor(construct: Method) -> Method:
        def __init__(tuner: Any, /, *args: Any, **kwargs: Any) -> None:
            if _installed is policy:
                wrap_class(type(tuner))
            construct(tuner, *args, **kwargs)

        return __init__

    def wrap_loop(run: Method) -> Method:
        return lambda *args, **kwargs: run_restartable(run, *args, **kwargs)

    for each in _list_family(root):
        wrap_class(each)
    _patches.wrap(root, "__init__", wrap_constructor)
    if TIMES_SOLE_CONFIG and policy.times_nothing:
        _patches.wrap(root, "run", wrap_loop)


def install(
    top_k: TopK = 3,
    *,
    target: TargetLike | None = None,
    assumed_length: int | None = None,
    check: str | os.PathLike[str] | None = None,
) -> None:
    """Makes every Triton autotuner time at most `top_k` configs of a key, and with 1 none.

    `target` and `assumed_length` are as in `autotune`. With `check`, the path of a .json.gz file,
    every config is timed after all, and the file gets the timings. A second call replaces the
    settings of the first.
    """
    global _installed
    path = None if check is None else Path(os.fsdecode(encode_path(check))).resolve()
    if path and not path.parent.is_dir():
        raise PerfError(f"there is no folder {path.parent}")
    policy = Policy(top_k, target and as_target(target), assumed_length, path)
    uninstall()
    try:
        check_version()
        _installed = policy
        _wrap_autotuners(policy)
        _inductor.reach(_patches, get_policy, lambda: [f"installed:{policy.get_cache_tag()}"])
    except Exception as error:
        uninstall()
        warn_of_fallback(error)


def uninstall() -> None:
    """Undoes `install`. Keys that are tuned keep their configs."""
    global _installed
    _installed = None
    _patches.undo()
