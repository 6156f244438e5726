"""When to leave a kernel to stock Triton, and how to say so."""

import re
import sys
import warnings
import weakref
from typing import Any

import triton

from .._capi import PerfError

OLDEST, NEWEST = (3, 6), (3, 9)

_warned_tuners: "weakref.WeakSet[Any]" = weakref.WeakSet()


def get_release() -> tuple[int, ...]:
    return tuple(map(int, re.findall(r"\d+", triton.__version__)[:2]))


def check_version() -> None:
    if not OLDEST <= get_release() <= NEWEST:
        raise PerfError(
            "perf_opt.triton works with Triton {}.{} to {}.{}, ".format(*OLDEST, *NEWEST)
            + f"and this is Triton {triton.__version__}"
        )


def summarize(error: Exception, is_cause_first: bool = False) -> str:
    """One line. A compiler's message quotes the source first, and gives the cause last."""
    lines = str(error).strip().splitlines() or [""]
    if isinstance(error, PerfError):
        return lines[0]
    return f"{type(error).__name__}: {lines[0 if is_cause_first else -1]}"


def warn(message: str) -> None:
    """Never raises. Python shows each text once, since all come from this one place."""
    try:
        warnings.warn(message, stacklevel=1)
    except UserWarning:
        print(f"warning: {message}", file=sys.stderr)


def warn_of_fallback(cause: Exception | str, tuner: Any = None) -> None:
    """There is one warning for each `tuner`, however many keys it meets."""
    subject = "autotuning"
    if tuner is not None:
        if tuner in _warned_tuners:
            return
        _warned_tuners.add(tuner)
        subject = f"the autotuning of {tuner.base_fn.__name__}"
    reason = cause if isinstance(cause, str) else summarize(cause)
    warn(f"perf_opt leaves {subject} to Triton: {reason}")
