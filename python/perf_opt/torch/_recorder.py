"""Sees each ATen op that a module runs, and has it written down."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from .. import _capi
from .._torch_private import (
    FakeTensor,
    TorchDispatchMode,
    add_collective_shape_rules,
    decomposition_table,
    get_schema,
    is_always_decomposed,
    is_traceable_wrapper_subclass_type,
    tree_leaves,
    tree_map_only,
)
from . import _collectives
from ._known import KnownValues
from ._places import find_line
from ._stand_ins import StandIns
from ._writer import Writer

aten = torch.ops.aten
_NEEDS_VALUES = torch.Tag.data_dependent_output, torch.Tag.dynamic_output_shape


def _get_name(op: Any) -> str:
    return str(get_schema(op).name).replace("::", ".")


def _index_by_masks(table: Any, indices: list[Any]) -> Any:
    """Only the masks then need values, and not what they select from."""
    are_masks = [each is not None and each.dtype == torch.bool for each in indices]
    if not any(are_masks):
        return NotImplemented
    parts = (
        each.nonzero().unbind(1) if is_mask else [each]
        for each, is_mask in zip(indices, are_masks, strict=True)
    )
    return aten.index.Tensor(table, [index for part in parts for index in part])


@cache
def _find_decomposition(op: Any) -> Callable[..., Any] | None:
    """PyTorch's own, for an op that it always decomposes or that the library does not know."""
    if is_always_decomposed(op):
        return None if _capi.has_model(_get_name(op).encode()) else op.decompose
    if op.is_view or torch.Tag.pointwise in op.tags or _capi.has_model(_get_name(op).encode()):
        return None
    return decomposition_table.get(op) if op.namespace == "aten" else None


def _needs_values(op: Any, kwargs: Any) -> bool:
    is_tagged = op is not aten.index.Tensor and any(tag in op.tags for tag in _NEEDS_VALUES)
    return is_tagged and not kwargs.get("output_size")


def _name_arguments(op: Any, args: Any, kwargs: Any) -> dict[str, Any]:
    """In the order of the schema, with its defaults."""
    arguments = {each.name: each.default_value for each in get_schema(op).arguments}
    return arguments | dict(zip(arguments, args, strict=False)) | dict(kwargs)


def _allows_tf32(name: str) -> bool:
    backend = torch.backends.cudnn.conv if "conv" in name else torch.backends.cuda.matmul
    return bool(backend.fp32_precision == "tf32")


class Recorder(TorchDispatchMode):  # type: ignore[misc]
    def __init__(self, stand_ins: StandIns, writer: Writer, known: KnownValues) -> None:
        super().__init__()
        self.stand_ins, self.writer, self._known = stand_ins, writer, known
        self.replacements: dict[Any, Callable[..., Any]] = {aten.index.Tensor: _index_by_masks}
        """What stands for an op, or returns NotImplemented."""
        self._is_setting_up = False

    @contextmanager
    def setting_up(self) -> Iterator[None]:
        """Nothing is written meanwhile."""
        self._is_setting_up = True
        try:
            yield
        finally:
            self._is_setting_up = False

    def write(self, name: str, arguments: Any, results: Any, *updated: str, **extra: str) -> None:
        if not self._is_setting_up:
            self.writer.write(name, arguments, results, updated, **extra)

    def _run_on_values(self, op: Any, args: Any, kwargs: Any) -> Any:
        if not self._known.can_run(args, kwargs):
            raise _capi.PerfError(
                "{}:{}: {} needs the values of a tensor; give real inputs if it comes from a small "
                "one, or else use a form with fixed sizes".format(*find_line(), _get_name(op))
            )
        values = self._known.run(op, args, kwargs)
        return tree_map_only(
            torch.Tensor, lambda tensor: self.stand_ins.get(tensor, "input"), values
        )

    def _record(self, op: Any, args: Any, kwargs: Any, result: Any) -> None:
        schema, name = get_schema(op).arguments, _get_name(op)
        updated = [each.name for each in schema if each.alias_info and each.alias_info.is_write]
        results = [each for each in tree_leaves(result) if isinstance(each, FakeTensor)]
        made = [each for each in results if not self.writer.knows(each)]
        if torch.Tag.inplace_view in op.tags or not (made or updated):
            return
        arguments = _name_arguments(op, args, kwargs)
        extra = {"pointwise": "true"} if torch.Tag.pointwise in op.tags else {}
        if ("conv" in name or "mm" in name) and _allows_tf32(name):
            extra["allow_tf32"] = "true"
        # A list of indices has gaps, which say what is indexed.
        if isinstance(indices := arguments.get("indices"), list | tuple):
            arguments["indexed_dims"] = [i for i, each in enumerate(indices) if each is not None]
        self.write(name, arguments, made, *updated, **extra)
        written = [each for key in updated for each in tree_leaves(arguments.get(key))]
        self._known.follow(op, args, kwargs, made + [each for each in written if each is not None])

    def _record_collective(self, op: Any, args: Any, kwargs: Any) -> Any:
        if _collectives.is_wait(op):
            return args[0]
        add_collective_shape_rules()
        result, arguments = op(*args, **kwargs), _name_arguments(op, args, kwargs)
        results = [each for each in tree_leaves(result) if isinstance(each, FakeTensor)]
        if described := _collectives.describe(op, arguments):
            tensors, updated = described
            self.write("aten.collective", tensors, results, *updated)
        elif results:
            self._record(op, args, kwargs, result)
        return result

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if op.namespace in ("prim", "profiler"):
            return op(*args, **kwargs)
        if any(map(is_traceable_wrapper_subclass_type, types)):
            return NotImplemented
        if op is aten.lift_fresh.default:
            return self.stand_ins.get(args[0], "weight" if args[0].ndim else "input")
        args, kwargs = replace_tensors(self.stand_ins, args, kwargs)
        if op.namespace in _collectives.NAMESPACES:
            return self._record_collective(op, args, kwargs)
        if replace := self.replacements.get(op) or _find_decomposition(op):
            with self:
                if (result := replace(*args, **kwargs)) is not NotImplemented:
                    return result
        if _needs_values(op, kwargs):
            return self._run_on_values(op, args, kwargs)
        result = op(*args, **kwargs)
        self._record(op, args, kwargs, result)
        return result


def replace_tensors(stand_ins: StandIns, args: Any, kwargs: Any) -> tuple[Any, Any]:
    def replace(value: Any) -> Any:
        if type(value) in (list, tuple):
            return type(value)(map(replace, value))
        return stand_ins.get(value) if isinstance(value, torch.Tensor) else value

    return replace(tuple(args)), {key: replace(value) for key, value in kwargs.items()}


class OneDevice(TorchFunctionMode):  # type: ignore[misc]
    """Keeps the user's own tensors from autograd, and makes every device the same."""

    def __init__(self, stand_ins: StandIns) -> None:
        super().__init__()
        self._stand_ins = stand_ins

    def __torch_function__(self, call: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        args, kwargs = replace_tensors(self._stand_ins, args, kwargs or {})
        if call is torch.Tensor.cuda:
            return args[0]
        if call is torch.Tensor.to:
            args = ["cpu" if isinstance(each, str | torch.device) else each for each in args]
        if kwargs.get("device") is not None:
            kwargs["device"] = "cpu"
        return call(*args, **kwargs)
