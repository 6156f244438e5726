"""What tells one launch of a kernel from another, for `tune` and for its table."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any

import triton

from ._device import current_target
from ._ttir import unwrap

Identity = dict[str, Any]
"""The fields that an entry of a table shares with the launches that it holds for."""


def _get_size_class(value: Any) -> Hashable:
    """The bits of an integer, or of a tensor's number of elements."""
    if isinstance(value, int):
        return value.bit_length() if value >= 0 else -(~value).bit_length() - 1
    if hasattr(value, "numel"):
        return int.bit_length(value.numel())
    if isinstance(value, tuple | list):
        return tuple(map(_get_size_class, value))
    return _get_size_class(value.shape) if hasattr(value, "shape") else None


def _to_text(part: Any) -> str:
    if isinstance(part, tuple):
        return f"({', '.join(map(_to_text, part))})"
    return str(part.cache_key if isinstance(part, triton.JITFunction) else part)


class LaunchKeys:
    """Of an autotuner, or of a @triton.jit function that is launched without one.

    Two launches are the same if Triton specialises them alike, their options and the autotuner's
    keys are equal, and their other sizes and their grids lie between the same powers of two.
    """

    def __init__(self, kernel: Any) -> None:
        self._kernel, self._function = kernel, unwrap(kernel)
        self._driver = triton.runtime.driver.active
        self._backend = triton.compiler.make_backend(self._driver.get_current_target())
        self._rules = {
            each.name: self._make_rule(each)
            for each in self._function.params
            if not each.is_constexpr
        } | {"grid": _get_size_class}

    def _make_rule(self, parameter: Any) -> Callable[[Any], Hashable]:
        specialize = partial(triton.runtime.jit.native_specialize_impl, self._backend)
        by_value = not parameter.do_not_specialize
        by_alignment = not parameter.do_not_specialize_on_alignment
        is_key = parameter.name in getattr(self._kernel, "keys", ())
        has_hooks = any(each.pre_hook for each in getattr(self._kernel, "configs", ()))

        def get_part(value: Any) -> Hashable:
            size = value if is_key and isinstance(value, int | float) else _get_size_class(value)
            # A config's hook has yet to give a descriptor its block shape.
            if has_hooks and hasattr(value, "block_shape"):
                value = value.base
            return specialize(value, False, by_value, by_alignment), size

        return get_part

    def _list_parts(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> list[Any]:
        rules = self._rules
        named = (*zip(self._function.arg_names, args, strict=False), *kwargs.items())
        return [rules[name](value) if name in rules else value for name, value in named]

    def get_key(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> tuple[Any, ...]:
        """Quick, and good for this process alone. It takes the arguments of `run`."""
        device = self._driver.get_current_device()
        return device, self._function.hash, *kwargs, *self._list_parts(args, kwargs)

    def identify(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Identity:
        names = *self._function.arg_names[: len(args)], *kwargs
        parts = dict(zip(names, map(_to_text, self._list_parts(args, kwargs)), strict=True))
        return {
            "kernel": f"{self._function.__module__}:{self._function.__name__}",
            "source": self._function.cache_key,
            "triton": triton.__version__,
            "chip": current_target().name,
            "autotuned": self._kernel is not self._function,
            "arguments": {name: parts[name] for name in sorted(parts) if name != "warmup"},
        }
