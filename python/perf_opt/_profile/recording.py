"""What a run adds to its trace, under the key "perf_opt".

A mark is a range in the trace: "perf_opt:call N", "perf_opt:capture N" or "perf_opt:replay N".
"perf_opt:step" is around a step, and "perf_opt:own" around our own work. In `format` 1:

- `programs` are TTIR in generic form, and `arrays` are lists of integers.
- `calls` are distinct. A Triton launch has a `name` and a `failure`, or else its `program`, `grid`,
  `bindings`, `arrays` by argument, schedule and resources, and whether it is `generated`. An op on
  lists has its `inputs`, as the profiler would write them.
- `marks` has the call of each N.
- `replays` has for each N its captured `graph`, and by mark the `calls` that have its own data.
"""

import json
import threading
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, ExitStack
from typing import Any, NamedTuple
from unittest.mock import patch

import torch

from .._torch_private import record_range
from .snapshots import Snapshot, Snapshots, Watched

FORMAT_VERSION = 1


class Call(NamedTuple):
    """`fields` are JSON, which the many launches of one kernel share."""

    fields: str
    program: str | None = None
    arrays: tuple[tuple[int, Snapshot], ...] = ()
    """The values of some arguments, by position."""


class CapturedData(NamedTuple):
    """The integer tensors of a launch in a CUDA graph, which has new values at each replay."""

    mark: int
    tensors: dict[int, Watched]


def own_work() -> AbstractContextManager[Any]:
    """The report leaves out what this launches, and the GPU's wait for it."""
    return record_range("perf_opt:own")


def wrap(stack: ExitStack, owner: Any, name: str, wrapper: Callable[..., Any]) -> None:
    """Until `stack` closes, `wrapper` gets the method and then its arguments."""
    method, hidden = getattr(owner, name), torch.compiler.disable(wrapper)
    stack.enter_context(
        patch.object(owner, name, lambda *args, **kwargs: hidden(method, *args, **kwargs))
    )


class _Table:
    """Numbers distinct things."""

    def __init__(self) -> None:
        self.numbers: dict[Any, int] = {}

    def add(self, thing: Hashable) -> int:
        return self.numbers.setdefault(thing, len(self.numbers))


class Recording:
    def __init__(self) -> None:
        self.snapshots = Snapshots()
        self.captured: list[CapturedData] = []
        """Of the graph that is being captured."""
        self._lock = threading.Lock()
        self._marks: list[Call] = []
        self._distinct: dict[Call, Call] = {}
        self._replays: list[tuple[int, dict[int, Call]]] = []

    def add_mark(self) -> int:
        with self._lock:
            self._marks.append(Call('{"name":"a Triton kernel","failure":"its launch failed"}'))
            return len(self._marks) - 1

    def set_call(self, mark: int, call: Call) -> None:
        self._marks[mark] = self._distinct.setdefault(call, call)

    def add_replay(self, graph: int) -> int:
        with self._lock:
            self._replays.append((graph, {}))
            return len(self._replays) - 1

    def read_replay(self, replay: int, captured: list[CapturedData]) -> None:
        """Takes the values that a replay has left in the tensors that outlive it."""
        taken: dict[Hashable, Snapshot | None] = {}
        for mark, tensors in captured:
            arrays = dict(self._marks[mark].arrays)
            for position, tensor in tensors.items():
                # A dead reference has no hash.
                if (key := (id(tensor.storage), *tensor[1:])) not in taken:
                    taken[key] = self.snapshots.take_watched(tensor)
                if snapshot := taken[key]:
                    arrays[position] = snapshot
            self._replays[replay][1][mark] = self._marks[mark]._replace(arrays=(*arrays.items(),))

    def describe(self) -> dict[str, Any]:
        self.snapshots.flush()
        programs, arrays, calls = _Table(), _Table(), _Table()

        def add(call: Call) -> int:
            known = ((f"arg{position}", each.values) for position, each in call.arrays)
            numbers = tuple((name, arrays.add(values)) for name, values in known if values)
            return calls.add((call.fields, call.program and programs.add(call.program), numbers))

        marks = list(map(add, self._marks))
        replays = [
            {"graph": graph, "calls": {mark: add(call) for mark, call in by_mark.items()}}
            for graph, by_mark in self._replays
        ]
        return {
            "format": FORMAT_VERSION,
            "programs": list(programs.numbers),
            "arrays": [memoryview(values).cast("q").tolist() for values in arrays.numbers],
            "calls": [
                json.loads(fields)
                | ({} if program is None else {"program": program, "arrays": dict(numbers)})
                for fields, program, numbers in calls.numbers
            ],
            "marks": marks,
            "replays": replays,
        }
