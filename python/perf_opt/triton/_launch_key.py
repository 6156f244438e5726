"""What tells one launch of a kernel from another, for `tune` and for its table."""

import hashlib
import sys
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Any

import triton

from ._configs import describe_config
from ._device import current_target
from ._ttir import unwrap

# Triton compiles apart for integers and addresses that are multiples of this.
ALIGNMENT = 16

Identity = dict[str, Any]
"""The fields that an entry of a table shares with the launches that it holds for."""


def _get_size_class(value: Any) -> Hashable:
    """The bits of an integer, or of a tensor's number of elements."""
    if isinstance(value, int):
        return value.bit_length() if value >= 0 else -(~value).bit_length() - 1
    if isinstance(value, (tuple, list)):
        return tuple(map(_get_size_class, value))
    if hasattr(value, "numel"):
        return int.bit_length(value.numel())
    return _get_size_class(value.shape) if hasattr(value, "shape") else None


def _to_text(part: Any) -> str:
    if isinstance(part, tuple):
        return f"({', '.join(map(_to_text, part))})"
    return str(part.cache_key if isinstance(part, triton.JITFunction) else part)


def _get_size(value: Any) -> Any:
    if isinstance(value, (tuple, list)):
        return list(map(_get_size, value))
    if hasattr(value, "shape"):
        return list(value.shape)
    return int(value) if isinstance(value, int) else None


def get_sizes(kernel: Any, args: Sequence[Any], kwargs: Mapping[str, Any]) -> dict[str, Any]:
    """The integers and shapes of a launch, unrounded and as JSON has them."""
    named = chain(zip(kernel.arg_names, args, strict=False), kwargs.items())
    return {name: size for name, value in named if (size := _get_size(value)) is not None}


class LaunchKeys:
    """Of an autotuner, or of a @triton.jit function that is launched without one.

    Two launches are the same if Triton specialises them alike, their options and the autotuner's
    keys are equal, and their other sizes and their grids lie between the same powers of two.
    """

    def __init__(self, kernel: Any) -> None:
        self._kernel, self._function = kernel, unwrap(kernel)
        configs = list(map(describe_config, getattr(kernel, "configs", ())))
        self._listing = repr((configs, getattr(kernel, "keys", ())))
        # This also sets the function's `hash`, which is in every key.
        self._get_source()
        self._driver = triton.runtime.driver.active
        self._backend = triton.compiler.make_backend(self._driver.get_current_target())
        self._rules = {
            each.name: self._make_rule(each)
            for each in self._function.params
            if not each.is_constexpr
        } | {"grid": _get_size_class}
        self._rounded = self._rules.keys() - getattr(kernel, "keys", ())
        # On AMD's chips, Triton also looks at the size of a tensor's storage.
        torch = sys.modules.get("torch") if self._backend.target.backend == "cuda" else None
        self._tensor_types = (torch.Tensor, torch.nn.Parameter) if torch else ()

    def _get_source(self) -> str:
        """A digest of the function, of all that it calls, and of its autotuner's list."""
        return hashlib.sha256((self._function.cache_key + self._listing).encode()).hexdigest()

    def _make_rule(self, parameter: Any) -> Callable[[Any], Hashable]:
        specialize = partial(triton.runtime.jit.native_specialize_impl, self._backend)
        by_value = not parameter.do_not_specialize
        by_alignment = not parameter.do_not_specialize_on_alignment
        is_key = parameter.name in getattr(self._kernel, "keys", ())
        has_hooks = any(each.pre_hook for each in getattr(self._kernel, "configs", ()))

        def get_part(value: Any) -> Hashable:
            is_exact = is_key and isinstance(value, int | float | tuple)
            size = value if is_exact else _get_size_class(value)
            # A config's hook has yet to give a descriptor its block shape.
            if has_hooks and hasattr(value, "block_shape"):
                value = value.base
            return specialize(value, False, by_value, by_alignment), size

        return get_part

    def _get_part(self, name: str, value: Any) -> Any:
        return self._rules[name](value) if name in self._rules else value

    def get_key(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> tuple[Any, ...]:
        """Equal keys have equal identities. It takes the arguments of `run`.

        Every launch pays for this, so the common arguments are not given to Triton's rules.
        """
        key = [self._driver.get_current_device(), self._function.hash, *kwargs]
        rules, rounded, tensor_types = self._rules, self._rounded, self._tensor_types
        for name, value in chain(zip(self._function.arg_names, args, strict=False), kwargs.items()):
            kind = type(value)
            if name not in rules:
                key.append(value)
            elif kind is int and value >= 0 and name in rounded:
                key.append(value.bit_length() * 2 + (value % ALIGNMENT == 0))
            elif kind is float and name in rounded:
                key.append(float)
            elif kind in tensor_types:
                is_aligned = value.data_ptr() % ALIGNMENT == 0
                key.append((value.dtype, is_aligned, value.numel().bit_length()))
            else:
                key.append(rules[name](value))
        return tuple(key)

    def identify(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Identity:
        named = dict(zip(self._function.arg_names, args, strict=False)) | dict(kwargs)
        names = sorted(named.keys() - {"warmup"})
        return {
            "kernel": f"{self._function.__module__}:{self._function.__name__}",
            "source": self._get_source(),
            "triton": triton.__version__,
            "chip": current_target().name,
            "autotuned": self._kernel is not self._function,
            "arguments": {name: _to_text(self._get_part(name, named[name])) for name in names},
        }
