"""Loads the module that perf-translate writes."""

import itertools
import json
import linecache
import weakref
from functools import cached_property
from typing import Any

from .. import _capi
from .._report import Bindings, Source, list_bindings, read_source
from .._target import TargetLike, as_target

_numbers = itertools.count()


class NotWrittenError(_capi.PerfError, AttributeError):
    """The module lacks a function, for the reasons that the message gives."""


class _SourceEntry:
    """Keeps a text where `inspect` finds it, since Triton reads the source of its kernels."""

    def __init__(self, source: str) -> None:
        self.path = path = f"<perf_opt.triton.lower {next(_numbers)}>"
        linecache.cache[path] = len(source), None, source.splitlines(keepends=True), path
        weakref.finalize(self, linecache.cache.pop, path, None)


class Kernels:
    """A written module. Its functions are attributes, and the first use of one imports PyTorch."""

    def __init__(self, source: str, warnings: str) -> None:
        self.source, self._warnings = source, warnings

    @cached_property
    def _globals(self) -> dict[str, Any]:
        # Every function holds these, and so the entry.
        entry = _SourceEntry(self.source)
        found = {"__name__": "kernels", "__source_entry__": entry}
        exec(compile(self.source, entry.path, "exec"), found)
        return found

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") or f"\ndef {name}(" not in vars(self).get("source", ""):
            reasons = vars(self).get("_warnings", "")
            raise NotWrittenError(f"no function {name!r} was written\n{reasons}".strip())
        return self._globals[name]


def lower(
    ir: Source,
    target: TargetLike | None,
    bind: Bindings = None,
    library: bool = True,
    *,
    allow_tf32: bool = False,
) -> Kernels:
    """Writes the linalg contractions of `ir` as Triton kernels.

    The result has their text as `source`, a function for each distinct product, and one for each
    MLIR function that has nothing else, such as `main`. `bind` gives the dynamic sizes to choose
    kernels for. With `library=False`, each product is a Triton kernel.
    """
    text, chip = read_source(ir), None if target is None else as_target(target)
    options = {"bind": list_bindings(bind), "library": library, "allow_tf32": allow_tf32}
    written = json.loads(
        _capi.take_string(
            _capi.translate_to_triton(text, len(text), chip, json.dumps(options).encode())
        )
    )
    return Kernels(written["source"], written["warnings"])
