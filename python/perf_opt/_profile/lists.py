"""Records the tensors of the ops that take lists, such as an optimizer's.

The profiler has no types for those, and no shapes if there are more than 30.
"""

import json
import warnings
from contextlib import ExitStack
from functools import partial
from typing import Any

import torch

from .. import _torch_private
from .recording import Call, Recording, own_work

_PREFIXES = "aten::_foreach_", "aten::_amp_foreach_", "aten::_fused_adam", "aten::_fused_sgd"


def _describe(value: Any) -> tuple[Any, Any, str, str]:
    """Its sizes, strides, type and value, as the profiler would write them."""
    if isinstance(value, torch.Tensor):
        name = value.type().rpartition(".")[2].removesuffix("Tensor")
        return value.shape, value.stride(), name, ""
    if isinstance(value, list | tuple) and value and isinstance(value[0], torch.Tensor):
        sizes, strides = [each.shape for each in value], [each.stride() for each in value]
        is_of_one_type = all(each.dtype == value[0].dtype for each in value)
        return sizes, strides, _describe(value[0])[2] if is_of_one_type else "TensorList", ""
    # A real number, such as a learning rate, would make a new call of each step.
    return [], [], "", str(value) if isinstance(value, int) else ""


def _find_first(value: Any, args: Any) -> int:
    """The first argument with the same tensors, as Adam's gradients are where it squares them."""

    def list_ids(each: Any) -> list[int]:
        return [*map(id, each if isinstance(each, list | tuple) else [each])]

    return [*map(list_ids, args)].index(list_ids(value))


def _run(recording: Recording, kernel: Any, keys: Any, /, *args: Any, **kwargs: Any) -> Any:
    with own_work():
        names = "Input Dims", "Input Strides", "Input type", "Concrete Inputs"
        with _torch_private.without_modes():
            inputs: dict[str, Any] = dict(
                zip(names, zip(*map(_describe, args), strict=True), strict=False)
            )
        inputs["Same input"] = [_find_first(each, args) for each in args]
        recording.set_call(mark := recording.add_mark(), Call(json.dumps({"inputs": inputs})))
    with _torch_private.record_range(f"perf_opt:call {mark}"):
        return kernel.call_boxed(keys, *args, **kwargs)


def follow_lists(stack: ExitStack, recording: Recording, device_type: str) -> None:
    key, run = device_type.upper(), torch.compiler.disable(_run)
    register = stack.enter_context(_torch_private.temporary_kernels())
    with warnings.catch_warnings():
        # PyTorch warns of a kernel that stands in front of another.
        warnings.simplefilter("ignore")
        for name in _torch_private.list_ops_with_kernel(key):
            if name.startswith(_PREFIXES):
                kernel = torch.library.get_kernel(name, key)
                register(name, partial(run, recording, kernel), key, with_keyset=True)
