"""Loads the module that perf-translate writes."""

import itertools
import json
import linecache
import weakref
from types import ModuleType
from typing import NoReturn

from .. import _capi
from .._report import Bindings, Source, list_bindings, read_source
from .._target import TargetLike, as_target

_numbers = itertools.count()


class NotWrittenError(_capi.PerfError, AttributeError):
    """The module lacks a function, for the reasons that the message gives."""


def lower(
    ir: Source,
    target: TargetLike | None,
    bind: Bindings = None,
    library: bool = True,
    *,
    allow_tf32: bool = False,
) -> ModuleType:
    """Writes the linalg contractions of `ir` as Triton kernels, and imports them.

    The module has its text as `source`, a function for each distinct product, and one for each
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

    def explain_absence(name: str) -> NoReturn:
        raise NotWrittenError(f"no function {name!r} was written\n{written['warnings']}".strip())

    # Triton reads a kernel's source, which `inspect` finds in this cache. Every function holds
    # the module's globals, so the entry stays for as long as one of them does.
    source, path = written["source"], f"<perf_opt.triton.lower {next(_numbers)}>"
    linecache.cache[path] = len(source), None, source.splitlines(keepends=True), path
    weakref.finalize(explain_absence, linecache.cache.pop, path, None)
    module = ModuleType("kernels")
    vars(module).update(source=source, __getattr__=explain_absence)
    exec(compile(source, path, "exec"), vars(module))
    return module
