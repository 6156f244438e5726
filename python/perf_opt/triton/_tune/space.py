"""The configs that the search may try for one launch."""

import copy
import heapq
import itertools
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

import triton

from ..._capi import PerfError
from .._allowed import prune
from .._call import Grid, resolve_grid, resolve_keywords
from .._candidates import OPTIONS
from .._configs import Values, can_mix_blocks, describe_config, find_config
from .._ttir import unwrap

WARPS, STAGES = (1, 2, 4, 8, 16, 32), (1, 2, 3, 4, 5)
# Each set of blocks costs a run of Triton's front end. Those nearest to the library's are taken.
MOST_BLOCKS, MOST_MIXTURES = 64, 1 << 16


class Variant(NamedTuple):
    """One way to launch the @triton.jit function, with no wrapper left to ask."""

    values: Values
    """What the library would have to write."""
    config: Any
    """A triton.Config that also has what heuristics add."""
    grid: tuple[int, ...]
    has_new_blocks: bool = False
    """Whether the library's list lacks this mixture, which may then suit only the checked sizes."""
    num_positional: int = 0
    """An argument such as `num_warps` is an option too, unless it is given by position."""

    def with_cap(self, maxnreg: int) -> "Variant":
        values, config = self.values | {"maxnreg": maxnreg}, copy.copy(self.config)
        for name in OPTIONS:
            setattr(config, name, getattr(config, name) or values.get(name))
        config.maxnreg = maxnreg
        return Variant(values, config, self.grid, self.has_new_blocks)

    def __str__(self) -> str:
        return ", ".join(f"{key}={value!r}" for key, value in self.values.items())


def _mix_blocks(listed: Sequence[Any]) -> Iterator[tuple[Values, Any]]:
    """Blocks and their hooks. A key takes only values that the list gives it."""
    if not can_mix_blocks(listed):
        yield from {repr(each.kwargs): (each.kwargs, each.pre_hook) for each in listed}.values()
        return
    choices = {
        key: list(dict.fromkeys(each.kwargs[key] for each in listed)) for key in listed[0].kwargs
    }
    for values in itertools.islice(itertools.product(*choices.values()), MOST_MIXTURES):
        yield dict(zip(choices, values, strict=True)), listed[0].pre_hook


def _get_distance(blocks: Values, own: Values) -> float:
    """In doublings."""
    distance: float = sum(
        abs(value.bit_length() - own[key].bit_length())
        if isinstance(value, int) and isinstance(own.get(key), int)
        else value != own.get(key)
        for key, value in blocks.items()
    )
    return distance


def _widen(listed: Sequence[Any], own: Any) -> list[Any]:
    nearest = heapq.nsmallest(
        MOST_BLOCKS, _mix_blocks(listed), key=lambda each: _get_distance(each[0], own.kwargs)
    )
    stages = dict.fromkeys([own.num_stages, *STAGES, *(each.num_stages for each in listed)])
    return [
        triton.Config(dict(blocks), warps, depth, own.num_ctas, own.maxnreg, hook)
        for blocks, hook in nearest
        for warps in dict.fromkeys([own.num_warps, *WARPS])
        for depth in stages
    ]


def _resolve(kernel: Any, grid: Grid, named: Mapping[str, Any], config: Any) -> Variant:
    keywords = resolve_keywords(kernel, named, config)
    function = unwrap(kernel)
    defaults = {each.name: each.default for each in function.params if each.has_default}
    sizes = resolve_grid(grid, defaults | keywords)
    options = {key: keywords.pop(key) for key in OPTIONS if key in keywords}
    added = {
        key: value
        for key, value in keywords.items()
        if key not in named or not (value is named[key] or hasattr(value, "block_shape"))
    }
    resolved = triton.Config(added, **options, pre_hook=config.pre_hook)
    return Variant(describe_config(config), resolved, sizes)


def list_variants(
    kernel: Any, args: Sequence[Any], kwargs: Mapping[str, Any], compiled: Any
) -> list[Variant]:
    """For a call of `kernel.run` that has just launched `compiled`. The library's own is first."""
    named = dict(zip(kernel.arg_names, args, strict=False)) | dict(kwargs)
    if isinstance(kernel, triton.runtime.Autotuner):
        own, inner = kernel.best_config, kernel.fn
        others = []
        with suppress(PerfError):
            others = prune(kernel, _widen(kernel.configs, own), args, dict(kwargs))
        # Pruning may make new configs, and a table must be able to find each again.
        found = (find_config(kernel, describe_config(each), args, dict(kwargs)) for each in others)
        others = list(filter(None, found))
    else:
        options = {key: getattr(compiled.metadata, key, None) for key in OPTIONS}
        own, inner = triton.Config({}, **options), kernel
        others = _widen([own], own)
    listed = [each.kwargs for each in (own, *getattr(kernel, "configs", ()))]
    variants = []
    for config in others:
        # The library's heuristics and grid were not written for every config.
        with suppress(Exception):
            variant = _resolve(inner, kwargs["grid"], named, config)
            variants.append(variant._replace(has_new_blocks=config.kwargs not in listed))
    # This comes last, so that a grid that notes its result is left as the real launch left it.
    first = _resolve(inner, kwargs["grid"], named, own)._replace(num_positional=len(args))
    distinct: dict[str, Variant] = {}
    for variant in first, *variants:
        distinct.setdefault(repr(variant.config.all_kwargs()), variant)
    for name in set(OPTIONS).intersection(kernel.arg_names[: len(args)]):
        setattr(first.config, name, None)
    return list(distinct.values())
