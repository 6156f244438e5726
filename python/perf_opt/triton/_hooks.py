"""Shortens the list that an autotuner's pruning leaves.

The autotuner's own loop then times, zeroes, restores, stores and launches. It prunes only for a key
that it has not tuned, and nothing is kept from one key to the next.
"""

import sys
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import Any

from .. import _torch_private
from . import _check
from ._fallback import warn_of_fallback
from ._loading import load_all
from ._patches import Method, is_wrapper
from ._policy import Policy
from ._shortlist import choose_some, rank
from ._stock_loop import StockLoop

GetPolicy = Callable[[Any], Policy | None]


def _choose_configs(
    tuner: Any,
    configs: list[Any],
    arguments: dict[str, Any],
    policy: Policy,
    loop: StockLoop | None,
) -> list[Any]:
    count, will_launch = policy.count_kept(len(configs)), "warmup" in arguments
    # Timings of the whole list beat any prediction, but not every rank has them.
    stored = loop.read_stored_timings(configs) if loop and (count > 1 or policy.check) else None
    if policy.check and will_launch:
        _check.start(tuner, configs, arguments, policy, stored)
    if policy.check or stored:
        return configs
    ranked = rank(tuner.fn, arguments, list(dict.fromkeys(configs)), policy)
    # The caller of `warmup` compiles what it is given, and loads nothing.
    compile_all = partial(load_all, tuner.fn, arguments) if will_launch else None
    return [each.config for each in choose_some(ranked, count, compile_all)]


def _shorten(
    tuner: Any, configs: list[Any], arguments: dict[str, Any], policy: Policy, caller: FrameType
) -> list[Any]:
    # The loop reports a config that sets one of the caller's arguments.
    if not configs or any(each.kwargs.keys() & arguments.keys() for each in configs):
        return configs
    loop, kept = StockLoop.find(tuner, caller), configs
    try:
        if len(configs) > 1:
            kept = _choose_configs(tuner, configs, arguments, policy, loop)
    except Exception as error:
        warn_of_fallback(error, tuner)
    if len(kept) > 1 or "warmup" not in arguments:
        return kept
    had_rivals = len(configs) > 1
    if loop and loop.can_skip_timing and policy.times_nothing:
        return loop.skip_timing(kept[0], arguments, had_rivals)
    # A loop that sees one config may skip its timings, and with them the zeroing that follows.
    zeroes = tuner.reset_to_zero or tuner.user_defined_pre_hook
    return kept * 2 if had_rivals and zeroes else kept


def wrap_pruning(prune: Method, get_policy: GetPolicy) -> Method:
    """An autotuner's `prune_configs`, followed by ours if no other pruning comes after it."""

    def prune_configs(tuner: Any, kwargs: dict[str, Any], *more: Any, **options: Any) -> Any:
        outermost = getattr(tuner.prune_configs, "__func__", None)
        policy, named = get_policy(tuner), getattr(tuner, "nargs", None)
        configs = prune(tuner, kwargs, *more, **options)
        if policy and outermost is prune_configs and named is not None:
            shorten = _torch_private.hide_from_dynamo(_shorten)
            return shorten(tuner, list(configs), named | kwargs, policy, sys._getframe(1))
        if policy and not is_wrapper(outermost):
            warn_of_fallback("its prune_configs was replaced after it was made", tuner)
        return configs

    return prune_configs
