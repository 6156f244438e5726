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


def _compile_in_pool(
    kernel: Any, arguments: Mapping[str, Any], configs: Sequence[Any]
) -> dict[int, Any]:
    futures, compiled = {}, {}
    with ThreadPoolExecutor() as pool, triton.AsyncCompileMode(pool, ignore_errors=True):
        for position, config in enumerate(configs):
            with suppress(Exception):
                futures[position] = compile_config(kernel, arguments, config)
    for position, future in futures.items():
        with suppress(Exception):
            compiled[position] = future.result() if hasattr(future, "result") else future
    return compiled


def compile_side_by_side(
    kernel: Any, arguments: Mapping[str, Any], configs: Sequence[Any]
) -> dict[int, Any]:
    """By position. Leaves out those that do not compile."""
    # An interrupt can leave the mode of compilation switched on, but only in this context.
    return contextvars.Context().run(_compile_in_pool, kernel, arguments, configs)


def _exceeds_resources(compiled: Any) -> bool:
    try:
        # The first use of `run` loads the kernel. If that failed, `run` only raises again.
        return isinstance(compiled.run, functools.partial)
    except Exception as error:
        # Any other error is the device's and not the config's, and the launch will report it.
        return isinstance(error, triton.OutOfResources)


def load_all(kernel: Any, arguments: Mapping[str, Any], candidates: Sequence[Candidate]) -> None:
    """Rejects those that do not compile or load, and prices the others again."""
    compiled = compile_side_by_side(kernel, arguments, [each.config for each in candidates])
    for position, each in enumerate(candidates):
        if position not in compiled or _exceeds_resources(compiled[position]):
            each.reject("it does not compile, or needs more than the device has")
        elif isinstance(compiled[position], triton.compiler.CompiledKernel):
            each.accept_compiled(read_resources(compiled[position]))
