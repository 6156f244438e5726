"""A kernel, its grid and its arguments, in the form that the library takes."""

import copy
import sys
from collections.abc import Callable, Mapping, Sequence
from ctypes import c_void_p
from typing import Any, NamedTuple

import triton

from .. import _capi
from .._capi import PerfError
from .._target import Target
from ._ttir import Call, list_layers, specialize, unwrap
from ._values import ValueReader, Values

Grid = Sequence[int] | Callable[[dict[str, Any]], Sequence[int]]


def check_config(config: Any) -> None:
    if not hasattr(config, "all_kwargs"):
        raise PerfError(f"a config is a triton.Config, not a {type(config).__name__}")


def _stand_in(value: Any) -> Any:
    """`warmup` takes a PyTorch dtype for a tensor."""
    is_dtype = type(value).__name__ == "dtype" and type(value).__module__ == "torch"
    return triton.runtime.jit.MockTensor(value) if is_dtype else value


def _without_data(value: Any) -> Any:
    torch = sys.modules.get("torch")
    return value.to("meta") if torch and isinstance(value, torch.Tensor) else value


def _shape_descriptors(keywords: dict[str, Any], pre_hook: Callable[[Any], None]) -> None:
    """A host descriptor gets its block shape, which is part of its type, from the config's hook.

    The hook may also clear tensors, so it is given copies that have no data.
    """
    copies = {name: copy.copy(v) for name, v in keywords.items() if hasattr(v, "block_shape")}
    if not copies:
        return
    for each in copies.values():
        each.base = _without_data(each.base)
    pre_hook({name: _without_data(value) for name, value in keywords.items()} | copies)
    for name, each in copies.items():
        each.base = keywords[name].base
    keywords |= copies


def resolve_keywords(kernel: Any, args: Mapping[str, Any], config: Any) -> dict[str, Any]:
    """What the @triton.jit function within `kernel` is called with, heuristics included."""
    *wrappers, function = list_layers(kernel)
    constexprs = {each.name for each in function.params if each.is_constexpr}
    keywords = {
        name: value if name in constexprs else _stand_in(value)
        for name, value in args.items()
        if name not in ("grid", "warmup")
    }
    if config:
        keywords |= config.all_kwargs()
        if config.pre_hook:
            _shape_descriptors(keywords, config.pre_hook)
    for wrapper in wrappers:
        for name, heuristic in getattr(wrapper, "values", {}).items():
            keywords[name] = heuristic(keywords)
    return keywords


def make_call(kernel: Any, args: Mapping[str, Any], config: Any, target: Target) -> Call:
    return specialize(unwrap(kernel), resolve_keywords(kernel, args, config), target)


def resolve_grid(grid: Grid, arguments: dict[str, Any]) -> tuple[int, ...]:
    sizes = tuple(grid(arguments) if callable(grid) else grid)
    if not 1 <= len(sizes) <= 3 or not all(0 <= size < 1 << 32 for size in sizes):
        raise PerfError(f"a grid has one to three sizes, each from 0 to 2^32 - 1, not {sizes}")
    return (*map(int, sizes), 1, 1)[:3]


class Binding(NamedTuple):
    """What a launch gives to the arguments of its TTIR."""

    grid: tuple[int, ...]
    scalars: str
    arrays: dict[int, Values]
    """By position."""
    assumed_length: int | None = None

    def pack(self) -> _capi.Arguments:
        """The result refers to `arrays`."""
        handles = (c_void_p * (max(self.arrays, default=-1) + 1))()
        for position, values in self.arrays.items():
            handles[position] = values.handle
        return _capi.Arguments(
            self.grid, _capi.encode(self.scalars), handles, len(handles), self.assumed_length or 0
        )


def list_scalar_bindings(values: Sequence[Any]) -> list[str]:
    """For the numbers among the arguments of a TTIR."""
    return [
        f"arg{position}={int(value) if isinstance(value, int) else float(value)}"
        for position, value in enumerate(values)
        if isinstance(value, int | float)
    ]


def bind(call: Call, grid: Grid, reader: ValueReader, assumed_length: int | None) -> Binding:
    if assumed_length is not None and not 1 <= assumed_length < 1 << 31:
        raise PerfError(f"assumed_length is from 1 to 2^31 - 1, not {assumed_length}")
    scalars = ",".join(list_scalar_bindings(call.values))
    arrays = {i: values for i in call.ir.data_arguments if (values := reader.get(call.values[i]))}
    return Binding(resolve_grid(grid, call.arguments), scalars, arrays, assumed_length)
