"""Runs within the script. It saves each distinct launch, counts them all, and changes none."""

import json
import math
import sys
import threading
from collections.abc import Callable, Hashable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import triton

from ... import _torch_private
from ..._capi import PerfError
from ..._imports import when_imported
from .._candidates import OPTIONS
from .._device import current_target
from .._fallback import summarize, warn
from .._files import replace_file
from .._launch_key import Identity, LaunchKeys, get_sizes
from .._loading import compile_side_by_side
from .._patches import Method, Patches, wrap_launches
from .._predict import predict
from .._table_file import get_digest, read_table
from .._ttir import unwrap
from .counts import LaunchCounter, is_capturing
from .space import list_variants


def _find_place(kernel: Any) -> str:
    """Where the library writes the config: in the decorator, or in the launch."""
    function = unwrap(kernel)
    code, line = function.fn.__code__, function.starting_line_number
    if kernel is function:
        frame: Any = sys._getframe()
        while frame and frame.f_globals is not vars(triton.runtime.jit):
            frame = frame.f_back
        if frame and frame.f_back:
            code, line = frame.f_back.f_code, frame.f_back.f_lineno
    return f"{code.co_filename}:{line}"


class _Thread(threading.local):
    is_within_launch = False


class _Catcher:
    def __init__(self, folder: Path, table: Path) -> None:
        self.counter, self._folder, self._thread = LaunchCounter(folder), folder, _Thread()
        self._handled = set(read_table(table))
        self._kernels: dict[int, tuple[LaunchKeys, dict[Hashable, Identity]]] = {}
        self._digests_by_binary: dict[Any, str] = {}

    def _identify(self, kernel: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> Identity:
        if id(kernel) not in self._kernels:
            self._kernels[id(kernel)] = LaunchKeys(kernel), {}
        keys, known = self._kernels[id(kernel)]
        if (key := keys.get_key(args, kwargs)) not in known:
            identity = keys.identify(args, kwargs) | {"place": _find_place(kernel)}
            known[key] = identity | {"digest": get_digest(identity)}
        return known[key]

    def _write(self, identity: Identity, **fields: Any) -> None:
        path = self._folder / f"{identity['digest']}.json"
        replace_file(path, json.dumps(identity | fields).encode())

    def _begin(
        self, identity: Identity, kernel: Any, args: Sequence[Any], kwargs: dict[str, Any]
    ) -> Callable[[Any], None] | None:
        """Saves the arguments. The result saves the rest, given the kernel that was launched."""
        from .snapshot import Caught, SnapshotWriter

        named = dict(zip(kernel.arg_names, args, strict=False))
        named |= {key: kwargs[key] for key in kwargs if key not in ("grid", "warmup", *OPTIONS)}
        writer = SnapshotWriter(self._folder / identity["digest"], named)

        def finish(compiled: Any) -> None:
            if not hasattr(compiled, "hash"):
                raise PerfError("its launch does not return the compiled kernel")
            function, variants = unwrap(kernel), list_variants(kernel, args, kwargs, compiled)
            own = variants[0]
            chip = current_target()
            (seconds,) = predict(function, own.grid, named, [own.config], chip)
            writer.finish(Caught(function, variants, compiled.hash))
            seconds = seconds if seconds < math.inf else 0
            sizes = get_sizes(kernel, args, kwargs)
            self._write(identity, predicted_s=seconds, target=chip.to_dict(), sizes=sizes)

        return finish

    def _claim(self, identity: Identity) -> bool:
        """Whether this launch is the one to save. Other processes may meet it too."""
        folder = self._folder / identity["digest"]
        if identity["digest"] in self._handled:
            return False
        # A copy would end a capture.
        if is_capturing():
            if not folder.exists():
                self._write(identity, obstacle="it is launched only while a graph is captured")
            return False
        self._handled.add(identity["digest"])
        with suppress(FileExistsError):
            folder.mkdir()
            self._write(identity, obstacle="its first launch did not end")
            return True
        return False

    def _attempt(self, identity: Identity, step: Callable[..., Any], *args: Any) -> Any:
        try:
            return step(*args)
        except Exception as error:
            for file in (self._folder / identity["digest"]).iterdir():
                file.unlink()
            self._write(identity, obstacle=summarize(error))
            return None

    def _launch(self, run: Method, kernel: Any, args: Sequence[Any], kwargs: dict[str, Any]) -> Any:
        try:
            identity, finish = self._identify(kernel, args, kwargs), None
            if self._claim(identity):
                finish = self._attempt(identity, self._begin, identity, kernel, args, kwargs)
            self.counter.count(identity["digest"])
        except Exception as error:
            name = getattr(kernel, "base_fn", kernel).__name__
            warn(f"perf_opt cannot catch a launch of {name}: {summarize(error)}")
            return run(kernel, *args, **kwargs)
        compiled = run(kernel, *args, **kwargs)
        self._digests_by_binary[getattr(compiled, "function", None)] = identity["digest"]
        if finish:
            self._attempt(identity, finish, compiled)
        return compiled

    def wrap(self, run: Method) -> Method:
        def catch_launch(kernel: Any, /, *args: Any, **kwargs: Any) -> Any:
            if self._thread.is_within_launch or kwargs.get("warmup"):
                return run(kernel, *args, **kwargs)
            self._thread.is_within_launch = True
            try:
                return _torch_private.hide_from_dynamo(self._launch)(run, kernel, args, kwargs)
            finally:
                self._thread.is_within_launch = False

        return catch_launch

    def count_direct_launch(self, metadata: Any) -> None:
        """Some libraries keep the compiled kernel, and launch that from then on."""
        if not self._thread.is_within_launch and (
            digest := self._digests_by_binary.get(metadata.data["function"])
        ):
            self.counter.count(digest)


def _compile_lists_ahead(patches: Patches) -> None:
    """A library times its whole list, and would compile it one config at a time."""

    def wrap_pruning(prune: Method) -> Method:
        def prune_configs(tuner: Any, /, *args: Any, **kwargs: Any) -> Any:
            tuner._perf_opt_pruned = prune(tuner, *args, **kwargs)
            return tuner._perf_opt_pruned

        return prune_configs

    def wrap_timing(bench: Method) -> Method:
        def _bench(tuner: Any, /, *args: Any, **kwargs: Any) -> Any:
            if isinstance(configs := vars(tuner).pop("_perf_opt_pruned", None), list):
                named = {key: value for key, value in kwargs.items() if key != "config"}
                compile_side_by_side(tuner.fn, tuner.nargs | named, configs)
            return bench(tuner, *args, **kwargs)

        return _bench

    patches.wrap(triton.runtime.Autotuner, "prune_configs", wrap_pruning)
    patches.wrap(triton.runtime.Autotuner, "_bench", wrap_timing)


def catch_launches(folder: str, table: str) -> None:
    """Leaves out the launches that `table` has."""
    catcher, patches = _Catcher(Path(folder), Path(table)), Patches()
    wrap_launches(patches, catcher.wrap)
    _compile_lists_ahead(patches)
    triton.knobs.runtime.launch_enter_hook.add(catcher.count_direct_launch)
    when_imported("torch", lambda torch: catcher.counter.follow_graphs(patches, torch))
