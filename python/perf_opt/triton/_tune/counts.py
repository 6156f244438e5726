"""How often a script runs each launch, in all its processes and in its CUDA graphs."""

import sys
from collections import Counter
from pathlib import Path
from typing import Any

from .._patches import Method, Patches

# This file of the folder has a line with the digest of each launch that ran.
COUNTS = "counts"


def is_capturing() -> bool:
    torch = sys.modules.get("torch")
    return bool(torch and torch.cuda.is_available() and torch.cuda.is_current_stream_capturing())


class LaunchCounter:
    """Writes at once, since a worker of the script may end with no warning."""

    def __init__(self, folder: Path) -> None:
        self._file = (folder / COUNTS).open("ab", buffering=0)
        self._captured = bytearray()

    def count(self, digest: str) -> None:
        if is_capturing():
            self._captured += f"{digest}\n".encode()
        else:
            self._file.write(f"{digest}\n".encode())

    def follow_graphs(self, patches: Patches, torch: Any) -> None:
        def wrap_capture(end: Method) -> Method:
            def capture_end(graph: Any) -> None:
                graph._perf_opt_launches, self._captured = self._captured, bytearray()
                end(graph)

            return capture_end

        def wrap_replay(run: Method) -> Method:
            def replay(graph: Any) -> None:
                run(graph)
                self._file.write(getattr(graph, "_perf_opt_launches", b""))

            return replay

        patches.wrap(torch.cuda.CUDAGraph, "capture_end", wrap_capture)
        patches.wrap(torch.cuda.CUDAGraph, "replay", wrap_replay)


def read_counts(folder: Path) -> Counter[str]:
    """By digest."""
    (folder / COUNTS).touch()
    with (folder / COUNTS).open() as lines:
        return Counter(map(str.strip, lines))
