"""The ops that PyTorch runs as one kernel on a GPU, and takes apart elsewhere."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch

from .._torch_private import FakeTensor, get_math_attention, temporary_aten_kernels
from ._recorder import Recorder

aten = torch.ops.aten


def _allocate(recorder: Recorder, sizes: Any, dtype: Any, order: Any = None) -> Any:
    """`order` lists the dimensions from the outermost in memory."""
    strides, step = [1] * len(sizes), 1
    for dim in reversed(order or range(len(sizes))):
        strides[dim], step = step, step * sizes[dim]
    return recorder.stand_ins.allocate(sizes, strides, dtype)


def _get_head_order(tensor: Any) -> tuple[int, ...]:
    """cuDNN follows the query's layout, and the f32 kernel keeps a token's heads together."""
    is_by_token = tensor.dtype == torch.float32 or tensor.stride(1) < tensor.stride(2)
    return (0, 2, 1, 3) if is_by_token else (0, 1, 2, 3)


class _Attention(torch.autograd.Function):  # type: ignore[misc]
    NAMES = "query", "key", "value", "attn_mask"

    @staticmethod
    def forward(context: Any, recorder: Recorder, options: Any, *tensors: Any) -> Any:
        query, _, value, _ = tensors
        rows = query.shape[:3]
        results = [_allocate(recorder, (*rows, value.size(3)), query.dtype, _get_head_order(query))]
        if any(context.needs_input_grad):
            results.append(_allocate(recorder, rows, torch.float32))
        arguments = dict(zip(_Attention.NAMES, tensors, strict=True)) | options
        recorder.write("aten.scaled_dot_product_attention", arguments, results)
        context.recorder, context.options = recorder, options
        context.save_for_backward(*tensors, *results)
        return results[0]

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        recorder, saved = context.recorder, context.saved_tensors
        arguments = dict(zip((*_Attention.NAMES, "output", "logsumexp"), saved, strict=True))
        wanted = saved[: 4 if context.needs_input_grad[-1] else 3]
        results = [
            _allocate(recorder, each.shape, each.dtype, _get_head_order(each) if i < 3 else None)
            for i, each in enumerate(wanted)
        ]
        arguments |= context.options | {"grad_output": gradient}
        recorder.write("aten.scaled_dot_product_attention_backward", arguments, results)
        return None, None, *results, *[None] * (4 - len(results))


def _has_fused_kernel(query: Any, key: Any, value: Any, mask: Any) -> bool:
    """Otherwise PyTorch stores the scores, in f32."""
    if query.ndim != 4 or key.ndim != 4 or query.dtype == torch.float64:
        return False
    if query.size(0) != key.size(0):
        return False
    if query.dtype == torch.float32 and query.size(1) != key.size(1):
        return False
    operands = (each for each in (query, key, value, mask) if each is not None)
    return all(operand.stride(-1) == 1 or operand.size(-1) == 1 for operand in operands)


def _attend(
    recorder: Recorder,
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    **more: Any,
) -> Any:
    is_fused = _has_fused_kernel(query, key, value, attn_mask)
    if attn_mask is not None and attn_mask.dtype == torch.bool:
        attn_mask = torch.where(attn_mask, query.new_zeros(()), query.new_full((), -torch.inf))
    if not is_fused:
        operands = query, key, value, attn_mask, dropout_p, is_causal
        return get_math_attention().decompose(*operands, **more)[0]
    options = {"dropout_p": dropout_p, "is_causal": is_causal}
    return _Attention.apply(recorder, options, query, key, value, attn_mask)


class _RmsNorm(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, recorder: Recorder, shape: Any, x: Any, weight: Any) -> Any:
        scales = _allocate(recorder, x.shape[: x.ndim - len(shape)], torch.float32)
        result = _allocate(recorder, x.shape, x.dtype)
        context.recorder, context.shape = recorder, shape
        arguments = {"input": x, "normalized_shape": shape, "weight": weight}
        recorder.write("aten._fused_rms_norm", arguments, [result, scales])
        context.save_for_backward(x, weight, scales)
        return result

    @staticmethod
    def backward(context: Any, gradient: Any) -> Any:
        recorder, (x, weight, scales) = context.recorder, context.saved_tensors
        results = [
            _allocate(recorder, each.shape, each.dtype) for each in (x, weight) if each is not None
        ]
        arguments = {"grad_out": gradient, "input": x, "rstd": scales, "weight": weight}
        arguments["normalized_shape"] = context.shape
        recorder.write("aten._fused_rms_norm_backward", arguments, results)
        return None, None, *results, *[None] * (2 - len(results))


def _normalize(recorder: Recorder, x: Any, shape: Any, weight: Any = None, eps: Any = None) -> Any:
    return _RmsNorm.apply(recorder, shape, x.contiguous(), weight)


def _drop(recorder: Recorder, x: Any, p: float, train: bool) -> Any:
    return torch.native_dropout(x, p, train)[0] if train and 0 < p < 1 else x


_FUSED: dict[Any, Any] = {
    aten.scaled_dot_product_attention.default: _attend,
    aten.rms_norm.default: _normalize,
    aten.dropout.default: _drop,
}


@contextmanager
def fused_ops(recorder: Recorder) -> Iterator[None]:
    """Registers them with the dispatcher, where calls from within PyTorch pass too."""

    def run(op: Any, *args: Any, **kwargs: Any) -> Any:
        # Another thread may be running a real model.
        is_ours = isinstance(args[0], FakeTensor) and recorder.stand_ins.is_own(args[0])
        result = _FUSED[op](recorder, *args, **kwargs) if is_ours else NotImplemented
        return op.decompose(*args, **kwargs) if result is NotImplemented else result

    with temporary_aten_kernels() as library:
        for op in _FUSED:
            recorder.replacements[op] = partial(run, op)
            library.impl(op, partial(run, op), "AutogradCPU")
        yield
