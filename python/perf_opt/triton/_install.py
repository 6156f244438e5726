"""Reaches every autotuner in the process."""

import os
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
from ._table import apply_table
from ._table_file import read_table

# These tell the processes of `run` and of `tune` what to do when they import Triton.
INSTALL_VARIABLE, CATCH_VARIABLE = "PERF_OPT_TRITON_INSTALL", "PERF_OPT_TRITON_CATCH"

_installed: Policy | None = None
_patches, _table_patches = Patches(), Patches()


def get_policy(tuner: Any) -> Policy | None:
    policy: Policy | None = getattr(tuner, POLICY_ATTRIBUTE, _installed)
    return replace(policy, check=_installed.check) if policy and _installed else policy


def wrap_pruning_of(tuner_class: type, patches: Patches) -> None:
    """Also where the class inherits the method, which may come from a mixin."""
    patches.wrap(tuner_class, "prune_configs", partial(wrap_pruning, get_policy=get_policy))


def _wrap_autotuners(policy: Policy) -> None:
    def wrap_class(tuner_class: type) -> None:
        wrap_pruning_of(tuner_class, _patches)
        if policy.check:
            _patches.wrap(tuner_class, "_bench", _check.wrap_timing)

    def wrap_loop(run: Method) -> Method:
        return lambda *args, **kwargs: run_restartable(run, *args, **kwargs)

    _patches.visit_autotuners(wrap_class)
    if TIMES_SOLE_CONFIG and policy.times_nothing:
        _patches.wrap(triton.runtime.Autotuner, "run", wrap_loop)


def _to_path(path: str | os.PathLike[str]) -> Path:
    return Path(os.fsdecode(encode_path(path))).resolve()


def install(
    top_k: TopK = 3,
    table: str | os.PathLike[str] | None = None,
    *,
    target: TargetLike | None = None,
    assumed_length: int | None = None,
    check: str | os.PathLike[str] | None = None,
) -> None:
    """Makes every Triton autotuner time at most `top_k` configs of a key, and with 1 none.

    With `table`, a file that `tune` wrote, the launches that it has get their configs from it.
    `target` and `assumed_length` are as in `autotune`. With `check`, the path of a .json.gz file,
    every config is timed after all, and the file gets the timings. A second call replaces the
    settings of the first.
    """
    global _installed
    # The search needs the launches as their libraries wrote them.
    entries = None if table is None or CATCH_VARIABLE in os.environ else read_table(_to_path(table))
    path = None if check is None else _to_path(check)
    if path and not path.parent.is_dir():
        raise PerfError(f"there is no folder {path.parent}")
    policy = Policy(top_k, target and as_target(target), assumed_length, path)
    uninstall()
    try:
        check_version()
        _installed = policy
        _wrap_autotuners(policy)
        if entries:
            apply_table(entries, _table_patches)
        _inductor.reach(_patches, get_policy, lambda: [f"installed:{policy.get_cache_tag()}"])
    except Exception as error:
        uninstall()
        warn_of_fallback(error)


def uninstall() -> None:
    """Undoes `install`. Keys that are tuned keep their configs."""
    global _installed
    _installed = None
    _table_patches.undo()
    _patches.undo()
