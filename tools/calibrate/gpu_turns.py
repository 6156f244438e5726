"""Lets several benchmarks share a GPU: they compile side by side, and take turns to time."""

import fcntl
import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Bench = Callable[..., Any]


class Turns:
    def __init__(self) -> None:
        self.waited_s = 0.0
        self._is_held = False

    @contextmanager
    def take(self, is_shared: bool = False) -> Iterator[None]:
        """A shared turn is for work that would disturb a timing, but is not timed itself."""
        if self._is_held:
            yield
            return
        with Path(tempfile.gettempdir(), f"perf-opt-gpu-{os.getuid()}.lock").open("a") as file:
            start = time.perf_counter()
            fcntl.flock(file, fcntl.LOCK_SH if is_shared else fcntl.LOCK_EX)
            self.waited_s += time.perf_counter() - start
            self._is_held = True
            try:
                yield
            finally:
                self._is_held = False

    def wrap_autotuners(self) -> None:
        """Makes Triton's and Inductor's autotuners take a turn for each timing."""
        import triton.testing
        from torch._inductor.runtime.benchmarking import benchmarker

        for owner, name in (triton.testing, "do_bench"), (benchmarker, "benchmark_gpu"):
            setattr(owner, name, self._wrap(getattr(owner, name)))

    def _wrap(self, bench: Bench) -> Bench:
        def take_and_bench(launch: Callable[[], object], *args: Any, **options: Any) -> Any:
            # The first call compiles, which needs no turn.
            launch()
            with self.take():
                return bench(launch, *args, **options)

        return take_and_bench
