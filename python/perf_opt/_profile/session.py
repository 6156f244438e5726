"""Runs PyTorch's profiler with our hooks, and saves what both have seen."""

import gzip
import json
import shutil
import tempfile
import threading
import warnings
from collections.abc import Callable
from contextlib import ExitStack
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import torch

from .. import _torch_private
from .._capi import PerfError
from .graphs import follow_graphs
from .lists import follow_lists
from .recording import Recording, wrap

# A process has one profiler.
_is_recording = threading.Lock()


class Session:
    def __init__(self, with_stack: bool, device_type: str = "cuda") -> None:
        _torch_private.check_version()
        if device_type == "cuda" and not torch.cuda.is_available():
            raise PerfError("a profile needs a GPU, and PyTorch finds none")
        self._recording = Recording()
        self._folder = tempfile.TemporaryDirectory(prefix="perf-opt-")
        self._trace = Path(self._folder.name, "trace.json")
        self._profiler = torch.profiler.profile(record_shapes=True, with_stack=with_stack)
        with ExitStack() as stack:
            if _torch_private.is_profiling() or not _is_recording.acquire(blocking=False):
                raise PerfError("a profiler is already running; mark steps with perf_opt.step()")
            stack.callback(_is_recording.release)
            follow_lists(stack, self._recording, device_type)
            follow_graphs(stack, self._recording)
            if find_spec("triton"):
                from .launches import follow_launches

                follow_launches(stack, self._recording)
            with warnings.catch_warnings():
                # It is about schedules, and we have none.
                warnings.filterwarnings("ignore", "Warning: Profiler clears events")
                stack.enter_context(self._profiler)
            wrap(stack, *_torch_private.PROFILER_START.load(), self._give_way)
            self._stack: ExitStack | None = stack.pop_all()

    def _stop(self) -> None:
        stack, self._stack = self._stack, None
        if stack:
            stack.close()
            self._profiler.export_chrome_trace(str(self._trace))

    def _give_way(self, start: Callable[..., None], /, *args: Any) -> None:
        warnings.warn("perf_opt's recording ends here, as another profiler starts", stacklevel=2)
        self._stop()
        start(*args)

    def finish(self, path: Path) -> None:
        """Replaces the file only once all is written."""
        self._stop()
        added = json.dumps(self._recording.describe(), separators=(",", ":"))
        # The program may have cleared its output folder.
        path.parent.mkdir(parents=True, exist_ok=True)
        with self._folder, tempfile.TemporaryDirectory(dir=path.parent, prefix=".") as folder:
            run = Path(folder, path.name)
            with self._trace.open("rb") as source, gzip.open(run, "wb", compresslevel=3) as file:
                members = source.read(1 << 10).partition(b"{")[2]
                file.write(b'{"perf_opt":' + added.encode() + b"," + members)
                shutil.copyfileobj(source, file)
            run.replace(path)
