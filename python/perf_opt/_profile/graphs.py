"""Marks each capture and each replay of a CUDA graph."""

import itertools
import weakref
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import torch

from .._torch_private import record_range
from .recording import CapturedData, Recording, own_work, wrap


def follow_graphs(stack: ExitStack, recording: Recording) -> None:
    numbers = itertools.count()
    captures: weakref.WeakKeyDictionary[Any, tuple[int, list[CapturedData]]]
    captures = weakref.WeakKeyDictionary()

    def capture(begin: Callable[..., None], graph: Any, /, *args: Any, **kwargs: Any) -> None:
        begin(graph, *args, **kwargs)
        recording.captured = []
        captures[graph] = (number := next(numbers)), recording.captured
        with record_range(f"perf_opt:capture {number}"):
            pass

    def replay(run: Callable[[Any], None], graph: Any) -> None:
        if graph not in captures:
            return run(graph)
        number, captured = captures[graph]
        with record_range(f"perf_opt:replay {(index := recording.add_replay(number))}"):
            run(graph)
        with own_work():
            recording.read_replay(index, captured)

    wrap(stack, torch.cuda.CUDAGraph, "capture_begin", capture)
    wrap(stack, torch.cuda.CUDAGraph, "replay", replay)
