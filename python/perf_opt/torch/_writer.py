"""Writes ops on tensors as one MLIR function. AtenOp.h gives the form."""

import math
import weakref
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch

from ._gpu import is_on_host
from ._syntax import Sizes, format_type, quote


@dataclass
class _Value:
    name: str
    type: str


@dataclass
class _Storage:
    """The latest version of a storage, and the views of that version by their layout."""

    value: _Value
    views: dict[Any, _Value] = field(default_factory=dict)
    is_external: bool = False
    is_updated: bool = False
    is_freed: bool = False


class _Dense(NamedTuple):
    """Stands for a contiguous tensor."""

    shape: list[int]
    dtype: Any

    def is_contiguous(self) -> bool:
        return True


def get_storage_key(tensor: Any) -> int:
    """PyTorch keeps one Python object for a storage as long as the storage lives."""
    return id(tensor.untyped_storage())


def _get_layout(tensor: Any) -> tuple[Any, ...]:
    numbers = *tensor.shape, *tensor.stride(), tensor.storage_offset()
    return tensor.dtype, *(n if isinstance(n, int) else n.node.expr for n in numbers)


def _list_tensors(value: Any) -> list[Any]:
    values = value if isinstance(value, list | tuple) else [value]
    # What is on the host is a number to a kernel.
    return [each for each in values if isinstance(each, torch.Tensor) and not is_on_host(each)]


class Writer:
    def __init__(self, named_sizes: Mapping[str, Any], get_location: Callable[[], str]) -> None:
        self.sizes, self._names = Sizes(named_sizes), list(named_sizes)
        self._get_location = get_location
        self._lines: list[str] = []
        self._storages: dict[int, _Storage] = {}
        self._updated: list[_Storage] = []
        self.has_kernels = False

    def knows(self, tensor: Any) -> bool:
        return get_storage_key(tensor) in self._storages

    def _add_line(
        self,
        op: str,
        operands: Sequence[_Value],
        attributes: Mapping[str, str],
        results: Sequence[Any],
        location: str = "unknown",
    ) -> list[_Value]:
        attributes, name = dict(attributes), f"%{len(self._lines)}"
        values = [
            _Value(f"{name}#{i}" if len(results) > 1 else name, format_type(each.shape, each.dtype))
            for i, each in enumerate(results)
        ]

        def add_maps(key: str, lists: Iterable[Any]) -> None:
            attributes[key] = f"[{', '.join(map(self.sizes.format, lists))}]"

        is_dynamic = any("?" in value.type for value in values)
        if is_dynamic:
            add_maps("result_sizes", (result.shape for result in results))
        if is_dynamic or not all(result.is_contiguous() for result in results):
            add_maps("result_strides", (result.stride() for result in results))
        head = f"{name}:{len(values)} = " if len(values) > 1 else f"{name} = " * len(values)
        self._lines.append(
            f"  {head}{quote(op)}({', '.join(each.name for each in operands)}) "
            f"{{{', '.join(f'{key} = {text}' for key, text in attributes.items())}}} : "
            f"({', '.join(each.type for each in operands)}) -> "
            f"({', '.join(each.type for each in values)}) loc({location})"
        )
        return values

    def _get_value(self, tensor: Any) -> _Value:
        storage, layout = self._storages[get_storage_key(tensor)], _get_layout(tensor)
        if storage.is_freed:
            count = tensor.untyped_storage().nbytes() // tensor.element_size()
            whole = _Dense([count], tensor.dtype)
            (storage.value,) = self._add_line("aten.empty", [], {}, [whole])
            storage.views, storage.is_freed = {}, False
        if layout not in storage.views:
            offset = {"storage_offset": self.sizes.format([tensor.storage_offset()])}
            view = self._add_line("aten.as_strided", [storage.value], offset, [tensor])
            storage.views[layout] = view[0]
        return storage.views[layout]

    def _bind(self, tensor: Any, value: _Value) -> _Storage:
        key = get_storage_key(tensor)
        if storage := self._storages.get(key):
            storage.value = value
            if storage.is_external and not storage.is_updated:
                self._updated.append(storage)
            storage.is_updated = True
        else:
            storage = self._storages[key] = _Storage(value)
            finalizer: Any = weakref.finalize(tensor.untyped_storage(), self._release, key)
            finalizer.atexit = False
        storage.views = {_get_layout(tensor): value}
        return storage

    def _release(self, key: int) -> None:
        """Eager PyTorch frees a tensor when Python drops it, maybe long after its last use."""
        storage = self._storages.pop(key, None)
        if storage and not (storage.is_external or storage.is_freed):
            self._add_line("aten.release", [storage.value], {}, [])

    def free(self, untyped: Any) -> None:
        """For a storage that has lost its memory, and will have new memory if it is used again."""
        storage = self._storages.get(id(untyped))
        if storage and not (storage.is_external or storage.is_freed):
            self._add_line("aten.release", [storage.value], {}, [])
            storage.is_freed = True

    def set_role(self, tensor: Any, role: str) -> None:
        """Says what the memory is for: "optimizer", "gradients" or "cache"."""
        if storage := self._storages.get(get_storage_key(tensor)):
            self._add_line("aten.role", [storage.value], {"role": quote(role)}, [])

    def declare(self, tensor: Any, kind: str, name: str = "") -> None:
        """`kind` is "input" or "weight". `tensor` must cover its storage."""
        if is_on_host(tensor):
            return
        location = quote(name) if name else "unknown"
        (value,) = self._add_line(f"aten.{kind}", [], {}, [tensor], location)
        self._bind(tensor, value).is_external = True

    def write(
        self,
        op: str,
        arguments: Mapping[str, Any],
        results: Iterable[Any],
        updated: Sequence[str] = (),
        **extra: str,
    ) -> None:
        """`updated` names the arguments that the op writes to, whose new versions come first."""
        attributes, tensors, names = dict(extra), [], []
        for name, argument in arguments.items():
            if within := _list_tensors(argument):
                tensors += within
                names += [name] * len(within)
            elif text := self.sizes.format_argument(argument):
                attributes[name] = text
        positions = [i for i, name in enumerate(names) if name in updated]
        if names:
            attributes["operand_names"] = f"[{', '.join(map(quote, names))}]"
        if positions:
            attributes["updates"] = f"array<i64: {', '.join(map(str, positions))}>"
        made = [tensors[i] for i in positions] + [
            result for result in _list_tensors([*results]) if not self.knows(result)
        ]
        operands = [self._get_value(tensor) for tensor in tensors]
        values = self._add_line(op, operands, attributes, made, self._get_location())
        for tensor, value in zip(made, values, strict=True):
            self._bind(tensor, value)
        self.has_kernels |= bool(tensors or made)

    def finish(self, results: Iterable[Any], is_captured: bool) -> str:
        """What the function leaves in its inputs and weights is a result too."""
        values = [self._get_value(each) for each in results if self.knows(each)]
        values += [storage.value for storage in self._updated]
        types = {value.name: value.type for value in values}
        self._storages.clear()
        sizes = (f"%s{i}: index loc({quote(size)})" for i, size in enumerate(self._names))
        signature = ", ".join(types.values())
        returned = f" {', '.join(types)} : {signature}" if types else ""
        marks = " attributes {aten.cuda_graph}" * is_captured
        header = f"func.func @main({', '.join(sizes)}) -> ({signature}){marks} {{"
        return "\n".join([header, *self._lines, f"  return{returned}", "}", ""])


def count_elements(tensor: Any) -> float:
    """Infinite if a size is dynamic."""
    count = math.prod(tensor.shape)
    return count if isinstance(count, int) else math.inf
