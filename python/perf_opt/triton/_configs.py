"""Configs as a table stores them, and new ones from the values in a library's list."""

import copy
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import triton

from .._capi import PerfError
from ._allowed import prune
from ._candidates import OPTIONS

Values = dict[str, Any]


def _to_json(value: Any) -> Any:
    return value if value is None or isinstance(value, int | float | str) else str(value)


def describe_config(config: Any) -> Values:
    return {key: _to_json(value) for key, value in config.all_kwargs().items()}


def can_mix_blocks(listed: Sequence[Any]) -> bool:
    """A hook that only some configs have goes with their blocks, as zeroing does with a split."""
    hooks = {getattr(each.pre_hook, "__code__", each.pre_hook) for each in listed}
    return len(hooks) == 1 and len({frozenset(each.kwargs) for each in listed}) == 1


def _make_config(listed: Sequence[Any], values: Mapping[str, Any]) -> Any:
    """The config that `values` describe, with the hook that the list has for its blocks.

    Returns None if the list has no such keys, or cannot tell which hook.
    """
    options = {key: value for key, value in values.items() if key in OPTIONS}
    blocks = {key: value for key, value in values.items() if key not in OPTIONS}
    for each in listed:
        if {key: _to_json(v) for key, v in each.kwargs.items() if key not in OPTIONS} == blocks:
            return triton.Config(dict(each.kwargs), **options, pre_hook=each.pre_hook)
    if not can_mix_blocks(listed) or not blocks.keys() >= listed[0].kwargs.keys():
        return None
    known = {(key, _to_json(v)): v for each in listed for key, v in each.kwargs.items()}
    blocks = {key: known.get((key, value), value) for key, value in blocks.items()}
    return triton.Config(blocks, **options, pre_hook=listed[0].pre_hook)


def find_config(tuner: Any, values: Values, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
    """The config that `values` describe, or None if the library's list or pruning rules it out."""
    uncapped = {key: value for key, value in values.items() if key != "maxnreg"}
    if config := _make_config(tuner.configs, uncapped):
        # Pruning that leaves nothing raises.
        with suppress(PerfError):
            for each in map(copy.copy, prune(tuner, [config], args, kwargs)):
                each.maxnreg = values.get("maxnreg")
                if describe_config(each) == values:
                    return each
    return None
