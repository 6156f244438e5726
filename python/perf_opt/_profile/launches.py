"""Records each launch of a Triton kernel, Inductor's too, with its TTIR and its arguments."""

import json
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any, NamedTuple
from unittest.mock import patch

import torch
import triton

from .. import _capi, _torch_private
from .._capi import PerfError
from ..triton._call import list_scalar_bindings
from ..triton._fallback import summarize
from ..triton._ttir import ParsedIR, flatten_arguments, to_generic
from .recording import Call, CapturedData, Recording, own_work, wrap
from .snapshots import Snapshot, watch

# A compiled kernel's launcher takes the grid, the stream, the function, two kinds of metadata and
# two hooks, and then the kernel's own arguments.
NUM_LAUNCHER_ARGUMENTS = 9


class _Binary(NamedTuple):
    """A compiled kernel."""

    fields: dict[str, Any]
    program: str | None = None
    """Its TTIR in generic form. If there is none, `fields` has the reason."""
    data_arguments: Sequence[int] = ()


def _read_binary(name: str, read: Callable[[], tuple[str, dict[str, Any]]], count: int) -> _Binary:
    """`read` gives the TTIR and the schedule of a kernel of `count` arguments."""
    try:
        ttir, schedule = read()
        program = to_generic(ttir)
        ir = ParsedIR(program.encode())
        needed = [i for i in range(count) if _capi.kernel_needs_values(ir, i)]
        return _Binary({"name": name, **schedule}, program, needed)
    except Exception as error:
        return _Binary({"name": name, "failure": f"its TTIR cannot be read: {summarize(error)}"})


def _read_compiled(compiled: Any) -> tuple[str, dict[str, Any]]:
    if "ttir" not in compiled.asm:
        raise PerfError("it has none, as a Gluon kernel does not")
    ttir, metadata = compiled.asm["ttir"], compiled.metadata
    if "tensordesc" in str(compiled.src.signature) and "tt.tensordesc" not in ttir:
        raise PerfError("on this chip, Triton has rewritten its host descriptors")
    return ttir, {
        **{key: getattr(metadata, key) for key in ("num_warps", "num_stages", "num_ctas")},
        "shared_bytes": metadata.shared,
        "registers": compiled.n_regs,
        "spills": compiled.n_spills,
    }


class _Thread(threading.local):
    is_within_launch = False


class _Follower:
    def __init__(self, recording: Recording) -> None:
        self._recording, self._thread = recording, _Thread()
        self._binaries: dict[Any, _Binary] = {}
        self._fields: dict[Any, str] = {}
        self._last_arrays: dict[tuple[str, str], tuple[tuple[int, Snapshot], ...]] = {}
        self.is_over = False

    def _record(self, mark: int, key: Any, grid: Sequence[Any], values: Sequence[Any]) -> None:
        binary, grid = self._binaries[key], [*map(int, grid)]
        if binary.program is None:
            return self._recording.set_call(mark, Call(json.dumps(binary.fields)))
        bindings = list_scalar_bindings(values)
        if (call_key := (key, *grid, *bindings)) not in self._fields:
            launch = {"grid": grid, "bindings": bindings}
            self._fields[call_key] = json.dumps(binary.fields | launch)
        call = Call(self._fields[call_key], binary.program)
        tensors = {position: values[position] for position in binary.data_arguments}
        history = call.fields, binary.program
        if tensors and torch.cuda.is_available() and torch.cuda.is_current_stream_capturing():
            # A tensor that lives only within the graph keeps its values from the warm-up.
            watched = {at: each for at, tensor in tensors.items() if (each := watch(tensor))}
            self._recording.captured.append(CapturedData(mark, watched))
            call = call._replace(arrays=self._last_arrays.get(history, ()))
        elif tensors:
            take = self._recording.snapshots.take
            arrays = tuple((at, copy) for at, tensor in tensors.items() if (copy := take(tensor)))
            call, self._last_arrays[history] = call._replace(arrays=arrays), arrays
        self._recording.set_call(mark, call)

    def _record_compiled(self, mark: int, compiled: Any, args: Sequence[Any], **more: Any) -> None:
        kinds = compiled.src.signature.values()
        values = flatten_arguments(kinds, args[NUM_LAUNCHER_ARGUMENTS:])
        if compiled.hash not in self._binaries:
            binary = _read_binary(compiled.name, partial(_read_compiled, compiled), len(values))
            self._binaries[compiled.hash] = binary._replace(fields=binary.fields | more)
        self._record(mark, compiled.hash, args[:3], values)

    def _record_inductor(self, mark: int, tuner: Any, args: Any, kwargs: Any) -> None:
        launch = _torch_private.InductorLaunch(tuner, args, kwargs)
        if launch.compiled:
            return self._record_compiled(mark, launch.compiled, launch.args, generated=True)
        values = launch.args[4:]
        if launch.key not in self._binaries:
            self._binaries[launch.key] = _read_binary(launch.name, launch.read_static, len(values))
        self._record(mark, launch.key, launch.args[:3], values)

    def _attempt(self, name: str, record: Callable[..., None], mark: int, *args: Any) -> None:
        """No fault of ours may stop the program."""
        with own_work():
            try:
                record(mark, *args)
            except Exception as error:
                reason = f"its launch cannot be recorded: {summarize(error)}"
                self._recording.set_call(mark, Call(json.dumps({"name": name, "failure": reason})))

    def launch_compiled(self, compiled: Any, launcher: Callable[..., Any], *args: Any) -> Any:
        # Inductor keeps a launcher, even past the end of the recording.
        if self.is_over or self._thread.is_within_launch:
            return launcher(*args)
        mark = self._recording.add_mark()
        self._attempt(compiled.name, self._record_compiled, mark, compiled, args)
        with _torch_private.record_range(f"perf_opt:call {mark}"):
            return launcher(*args)

    def launch_inductor(
        self, run: Callable[..., Any], tuner: Any, /, *args: Any, **kwargs: Any
    ) -> Any:
        mark, was_within = self._recording.add_mark(), self._thread.is_within_launch
        self._thread.is_within_launch = True
        try:
            with _torch_private.record_range(f"perf_opt:call {mark}"):
                result = run(tuner, *args, **kwargs)
        finally:
            self._thread.is_within_launch = was_within
        # Its first launch chooses among its configs.
        self._attempt(tuner.fn.__name__, self._record_inductor, mark, tuner, args, kwargs)
        return result

    def leave_out(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        was_within, self._thread.is_within_launch = self._thread.is_within_launch, True
        try:
            with own_work():
                return function(*args, **kwargs)
        finally:
            self._thread.is_within_launch = was_within


class _Launcher:
    """Stands for a compiled kernel's launcher, whose attributes others may read."""

    def __init__(self, launch: Callable[..., Any], compiled: Any, launcher: Any) -> None:
        self._launch, self._launcher = partial(launch, compiled, launcher), launcher

    def __call__(self, *args: Any) -> Any:
        return self._launch(*args)

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self).get("_launcher"), name)


def follow_launches(stack: ExitStack, recording: Recording) -> None:
    follower, owner = _Follower(recording), triton.compiler.CompiledKernel
    stack.callback(setattr, follower, "is_over", True)
    get_launcher, launch = owner.run.fget, torch.compiler.disable(follower.launch_compiled)
    marking = property(lambda compiled: _Launcher(launch, compiled, get_launcher(compiled)))
    stack.enter_context(patch.object(owner, "run", marking))
    wrap(stack, *_torch_private.INDUCTOR_LAUNCH.load(), follower.launch_inductor)
    for seam in _torch_private.INDUCTOR_TUNING:
        wrap(stack, *seam.load(), follower.leave_out)
    wrap(stack, triton.runtime.Autotuner, "_bench", follower.leave_out)
    wrap(stack, triton.JITFunction, "_do_compile", follower.leave_out)
