"""Compiles and loads configs as a launch would, without launching them."""

import contextvars
import functools
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

import triton

from ._call import resolve_keywords
from ._candidates import Candidate
from ._compiler import read_resources
from ._ttir import unwrap


def compile_config(kernel: Any, arguments: Mapping[str, Any], config: Any) -> Any:
    """The compiled kernel, or under `triton.AsyncCompileMode` its future. Triton keeps it.

    What wraps the @triton.jit function is passed by, since a wrapper may launch regardless.
    """
    keywords = resolve_keywords(kernel, arguments, config)
    return unwrap(kernel).run(grid=(1,), warmup=True, **keywords)


def _compile_side_by_side(
    kernel: Any, arguments: Mapping[str, Any], candidates: Sequence[Candidate]
) -> dict[Candidate, Any]:
    """Leaves out those that do not compile."""
    futures, compiled = {}, {}
    with ThreadPoolExecutor() as pool, triton.AsyncCompileMode(pool, ignore_errors=True):
        for each in candidates:
            with suppress(Exception):
                futures[each] = compile_config(kernel, arguments, each.config)
    for each, future in futures.items():
        with suppress(Exception):
            compiled[each] = future.result() if hasattr(future, "result") else future
    return compiled


def _exceeds_resources(compiled: Any) -> bool:
    try:
        # The first use of `run` loads the kernel. If that failed, `run` only raises again.
        return isinstance(compiled.run, functools.partial)
    except Exception as error:
        # Any other error is the device's and not the config's, and the launch will report it.
        return isinstance(error, triton.OutOfResources)


def load_all(kernel: Any, arguments: Mapping[str, Any], candidates: Sequence[Candidate]) -> None:
    """Rejects those that do not compile or load, and prices the others again."""
    # An interrupt can leave the mode of compilation switched on, but only in this context.
    compiled = contextvars.Context().run(_compile_side_by_side, kernel, arguments, candidates)
    for each in candidates:
        if each not in compiled or _exceeds_resources(compiled[each]):
            each.reject("it does not compile, or needs more than the device has")
        elif isinstance(compiled[each], triton.compiler.CompiledKernel):
            each.accept_compiled(read_resources(compiled[each]))
