"""One step of a module, as MLIR and as a report."""

import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import torch

from .. import _report, _torch_private
from .._capi import PerfError
from .._target import TargetLike, as_target
from .._torch_private import UnsupportedOperatorException, tree_leaves, tree_map_only
from ._autocast import cuda_autocast
from ._fused import fused_ops
from ._known import KnownValues
from ._places import Places
from ._recorder import OneDevice, Recorder
from ._snapshot import restored_afterwards
from ._stand_ins import DynamicShapes, NamedSizes, StandIns, unwrap
from ._triton import triton_kernels
from ._writer import Writer

Inputs = Sequence[Any] | Mapping[str, Any] | Any
"""The positional arguments, the keyword arguments, or one tensor."""
MakeOptimizer = Callable[[list[Any]], Any]

# Tracing changes settings of the whole process.
_lock = threading.RLock()


class _Function(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__()
        self.forward = function


def _run_on_stand_ins(step: Callable[[], str], module: Any, stand_ins: StandIns) -> str:
    """Calls `step` while the module has stand-ins for its parameters and buffers."""
    named = chain(
        *(get(remove_duplicate=False) for get in (module.named_parameters, module.named_buffers))
    )
    weights = {f"traced.{name}": stand_ins.get(tensor, "weight", name) for name, tensor in named}
    holder = _Function(step)
    holder.traced = module
    return str(torch.func.functional_call(holder, weights, tie_weights=False))


def _run_backward(result: Any) -> None:
    loss = getattr(result, "loss", result)
    if not isinstance(loss, torch.Tensor) or loss.numel() != 1:
        raise PerfError("with backward=True, the module must return its loss, as one number")
    if not loss.requires_grad:
        raise PerfError("the loss depends on no tensor that requires a gradient")
    loss.backward()


def _run_optimizer(make: MakeOptimizer, module: Any, recorder: Recorder) -> Any:
    # The first step allocates the optimizer's state.
    with recorder.setting_up():
        optimizer = make([each for each in module.parameters() if each.requires_grad])
        for group in optimizer.param_groups:
            # This is the default on a GPU.
            if group.get("foreach", False) is None and not group.get("fused"):
                group["foreach"] = True
        optimizer.step()
    for each in _list_results([*optimizer.state.values()]):
        if not recorder.writer.knows(each):
            recorder.writer.declare(each, "weight")
    optimizer.step()
    return optimizer


def _list_results(result: Any) -> Iterator[Any]:
    """With the tensors of an object such as transformers' cache."""
    pending, seen = [result], {}
    while pending:
        for leaf in tree_leaves(pending.pop()):
            if isinstance(leaf, torch.Tensor):
                yield from unwrap(leaf)
            elif id(leaf) not in seen and hasattr(leaf, "__dict__") and not callable(leaf):
                seen[id(leaf)] = leaf
                pending.append(vars(leaf))


def export(
    module: Any,
    inputs: Inputs,
    target: TargetLike | None = None,
    *,
    backward: bool = False,
    optimizer: MakeOptimizer | None = None,
    dynamic_shapes: DynamicShapes | None = None,
) -> str:
    """The ATen ops of one call as MLIR, which perf-report reads. The arguments are `analyze`'s.

    Only Triton kernels depend on the `target`.
    """
    _torch_private.check_version()
    if not callable(module):
        raise TypeError(f"expected a torch.nn.Module or a function, not {type(module).__name__}")
    original = module
    module = module if isinstance(module, torch.nn.Module) else _Function(module)
    module, backward = _torch_private.get_uncompiled(module), backward or optimizer is not None
    inputs = (inputs,) if isinstance(inputs, torch.Tensor) else inputs
    given = dict(inputs) if isinstance(inputs, Mapping) else dict(enumerate(inputs))
    sizes, places, known = (
        NamedSizes([*given.values()], dynamic_shapes),
        Places(module),
        KnownValues(),
    )
    writer = Writer(sizes.by_name, places.get_location)
    stand_ins = StandIns(sizes, writer, known)
    recorder = Recorder(stand_ins, writer, known)

    def step() -> str:
        fakes = tree_map_only(torch.Tensor, lambda tensor: stand_ins.get(tensor, "input"), given)
        args, kwargs = ((), fakes) if isinstance(inputs, Mapping) else (fakes.values(), {})
        with places.follow_modules(), stand_ins.mode, recorder, OneDevice(stand_ins):
            # Libraries then leave out the checks that would read a tensor.
            with _torch_private.as_if_compiling():
                result = module(*args, **kwargs)
            if backward:
                _run_backward(result)
            with places.label("optimizer"):
                state = optimizer and _run_optimizer(optimizer, module, recorder)
        sizes.check_still_free()
        gradients = [] if state else stand_ins.list_gradients()
        return writer.finish("main", _list_results([result, gradients]))

    with (
        _lock,
        restored_afterwards([original, given], stand_ins.is_own),
        torch.inference_mode(False),
        torch.set_grad_enabled(backward),
        # These two choose other layouts than cuDNN does.
        torch.backends.mkldnn.flags(enabled=False, allow_tf32=None, fp32_precision=None),
        torch.backends.nnpack.flags(enabled=False),
        torch.compiler.set_stance("force_eager"),
        cuda_autocast(),
        fused_ops(recorder),
        _torch_private.hidden_shape_propagation(),
        triton_kernels(recorder, None if target is None else as_target(target)),
    ):
        try:
            return _run_on_stand_ins(step, module, stand_ins)
        except UnsupportedOperatorException as error:
            raise PerfError(
                f"the shapes that {error.func} returns are not known; "
                "give them with torch.library.register_fake"
            ) from None
        finally:
            known.rewind_generators()


def analyze(
    module: Any,
    inputs: Inputs,
    target: TargetLike,
    runtime: str = "torch-compile",
    backward: bool = False,
    *,
    optimizer: MakeOptimizer | None = None,
    dynamic_shapes: DynamicShapes | None = None,
    bind: _report.Bindings = None,
    save: str | os.PathLike[str] | None = None,
    **options: Any,
) -> _report.Report:
    """Reports on one call of `module`, as if it and `inputs` were on the `target`.

    With `backward`, the module returns a loss. `optimizer`, such as `torch.optim.AdamW`, adds the
    backward pass and its own step. `dynamic_shapes` names sizes, such as `[{0: "batch"}]`, which
    `bind` may then set. `save` is a file for the MLIR. Other options are `perf_opt.analyze`'s.
    """
    text = export(
        module,
        inputs,
        target,
        backward=backward,
        optimizer=optimizer,
        dynamic_shapes=dynamic_shapes,
    )
    if save is not None:
        Path(save).write_text(text, encoding="utf-8")
    return _report.analyze(text, target, bind, runtime=runtime, **options)
