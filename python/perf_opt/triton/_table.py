"""Gives launches the configs that `tune` has found for them."""

import copy
from collections.abc import Callable, Hashable, Mapping, Sequence
from itertools import takewhile
from typing import Any

import triton

from .. import _torch_private
from ._configs import find_config
from ._fallback import summarize, warn
from ._launch_key import LaunchKeys, get_sizes
from ._patches import Method, Patches, wrap_launches
from ._table_file import Entry, get_digest, get_name

Arguments = Sequence[Any]
Keywords = dict[str, Any]
Launcher = Callable[[Method, Any, Arguments, Keywords], Any]
"""Calls the `run` of a kernel or an autotuner."""

_NARROWED_ATTRIBUTE = "_perf_opt_is_narrowed"


def _launch_as_written(run: Method, kernel: Any, args: Arguments, kwargs: Keywords) -> Any:
    return run(kernel, *args, **kwargs)


def _with_options(function: Any, options: Keywords) -> Launcher:
    """Our key settles what Triton's `run` would work out again, which pays for making it.

    So later launches go straight to the compiled kernel, unless `run` has more to do.
    """
    names, knobs = function.arg_names, triton.knobs
    defaults = {each.name: each.default for each in function.params if each.has_default}
    binaries: dict[Hashable, Any] = {}

    def launch(run: Method, kernel: Any, args: Arguments, kwargs: Keywords) -> Any:
        named = {**defaults, **dict(zip(names, args, strict=False)), **kwargs, **options}
        compiled = binaries.get(
            mode := (knobs.runtime.debug, knobs.compilation.instrumentation_mode)
        )
        for (name, _), (value, scope) in kernel.used_global_vals.items():
            compiled = compiled if scope.get(name) == value else None
        if compiled is None or kernel.pre_run_hooks:
            # An option that was given by position is one only if it is given by name.
            given = {**dict(zip(names, args, strict=False)), **kwargs, **options}
            kept = takewhile(lambda name: name not in options, names[: len(args)])
            compiled = run(kernel, *list(map(given.pop, kept)), **given)
            is_stock = getattr(run, "__globals__", None) is vars(triton.runtime.jit)
            if is_stock and isinstance(compiled, triton.compiler.CompiledKernel):
                binaries[mode] = compiled
            return compiled
        grid = named["grid"]
        compiled[(*(grid(named) if callable(grid) else grid), 1, 1)](*map(named.get, names))
        return compiled

    return launch


def _with_config(tuner: Any, config: Any, sizes: Keywords | None) -> Launcher:
    """The library's own loop launches it, from a list that has nothing else."""
    narrowed = copy.copy(tuner)
    narrowed.configs, narrowed.cache = [config], {}
    setattr(narrowed, _NARROWED_ATTRIBUTE, True)

    def launch(run: Method, tuner: Any, args: Arguments, kwargs: Keywords) -> Any:
        if sizes is not None and sizes != get_sizes(tuner, args, kwargs):
            return run(tuner, *args, **kwargs)
        tuner.best_config = config
        return run(narrowed, *args, **kwargs)

    return launch


class _Table:
    def __init__(self, entries: Mapping[str, Entry]) -> None:
        # An autotuner's own choice saves its timings, and a plain kernel's changes nothing.
        self._entries = {
            digest: entry
            for digest, entry in entries.items()
            if entry["autotuned"] or entry["config"] != entry["library"]
        }
        self.kernels = {(each["autotuned"], get_name(each)) for each in self._entries.values()}
        # By the id of the kernel, which its `LaunchKeys` keep alive.
        self._kernels: dict[int, tuple[LaunchKeys, dict[Hashable, Launcher]]] = {}

    def _make_launcher(
        self, keys: LaunchKeys, kernel: Any, args: Arguments, kwargs: Keywords
    ) -> Launcher:
        entry = self._entries.get(get_digest(keys.identify(args, kwargs)))
        if entry and entry["autotuned"]:
            if config := find_config(kernel, entry["config"], args, kwargs):
                return _with_config(kernel, config, entry.get("sizes"))
        elif entry:
            return _with_options(kernel, entry["config"])
        return _launch_as_written

    def _find(self, kernel: Any, args: Arguments, kwargs: Keywords) -> Launcher:
        try:
            if id(kernel) not in self._kernels:
                self._kernels[id(kernel)] = LaunchKeys(kernel), {}
            keys, launchers = self._kernels[id(kernel)]
            if launcher := launchers.get(key := keys.get_key(args, kwargs)):
                return launcher
            launchers[key] = _launch_as_written
            launchers[key] = self._make_launcher(keys, kernel, args, kwargs)
        except Exception as error:
            warn(f"perf_opt's table leaves a launch as it was written: {summarize(error)}")
            return _launch_as_written
        # Such an autotuner zeroes arguments when it meets a new key, which only it can tell.
        zeroes = getattr(kernel, "reset_to_zero", ()) or getattr(kernel, "user_defined_pre_hook", 0)
        return _launch_as_written if zeroes and len(kernel.configs) > 1 else launchers[key]

    def launch(self, run: Method, kernel: Any, args: Arguments, kwargs: Keywords) -> Any:
        if _torch_private.is_traced_by_dynamo():
            return _torch_private.hide_from_dynamo(self.launch)(run, kernel, args, kwargs)
        return self._find(kernel, args, kwargs)(run, kernel, args, kwargs)


def apply_table(entries: Mapping[str, Entry], patches: Patches) -> None:
    table = _Table(entries)

    def make_wrapper(run: Method) -> Method:
        def run_by_table(kernel: Any, /, *args: Any, **kwargs: Any) -> Any:
            function = getattr(kernel, "base_fn", kernel)
            if (
                (function is not kernel, function.__name__) not in table.kernels
                or kwargs.get("warmup")
                or (function is not kernel and hasattr(kernel, _NARROWED_ATTRIBUTE))
            ):
                return run(kernel, *args, **kwargs)
            return table.launch(run, kernel, args, kwargs)

        return run_by_table

    wrap_launches(patches, make_wrapper)
