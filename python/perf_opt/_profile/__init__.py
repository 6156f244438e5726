"""Records a run on the GPU, with what a trace of torch.profiler lacks."""

import os
import tempfile
from contextlib import AbstractContextManager
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from .._capi import PerfError
from .._report import Report
from .._run import analyze_run
from .._target import TargetLike, as_target


class Profile:
    """What `profile` returns. Once its block has ended, it has a `report`."""

    def __init__(
        self, path: str | os.PathLike[str] | None, target: TargetLike | None, with_stack: bool
    ) -> None:
        if path is None:
            self._folder = tempfile.TemporaryDirectory(prefix="perf-opt-")
            path = Path(self._folder.name, "run.json.gz")
        # The program may change its folder.
        self.path = Path(path).resolve()
        check_can_write(self.path)
        self._target = None if target is None else as_target(target)
        self._with_stack = with_stack
        self._is_saved = False

    def __enter__(self) -> Self:
        from .session import Session

        vars(self).pop("report", None)
        self._is_saved, self._session = False, Session(self._with_stack)
        return self

    def __exit__(self, *error: object) -> None:
        self._session.finish(self.path)
        self._is_saved = True

    @cached_property
    def report(self) -> Report:
        if not self._is_saved:
            raise PerfError("a profile has its report once its block has ended")
        return analyze_run(self.path, self._target)


def check_can_write(path: Path) -> None:
    """A long run should not end in an error that was plain from the start."""
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise PerfError(f"cannot write the file {path}")


def profile(
    path: str | os.PathLike[str] | None = None,
    *,
    target: TargetLike | None = None,
    with_stack: bool = False,
) -> Profile:
    """A context that records the GPU's work, and saves it as gzipped JSON to `path`, if given.

    `with_stack` gives each op its module and source line, and slows the host.
    """
    return Profile(path, target, with_stack)


def step() -> AbstractContextManager[Any]:
    """A context for one step of a run. If a run has any, its report has only those."""
    import torch

    return torch.profiler.record_function("perf_opt:step")  # type: ignore[no-any-return]
