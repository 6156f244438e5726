"""Times a PyTorch program on the GPU."""

import statistics
from collections.abc import Callable
from typing import Any

import torch
from torch.profiler import ProfilerActivity, profile, record_function
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from ..gpu_turns import Turns
from .torch_cases import Case, is_training

NUM_REPLAYS = 11
NAME_LENGTH = 160
Step = Callable[[], Any]


class _Marker(TorchDispatchMode):  # type: ignore[misc]
    """Gives each op a range in the profile."""

    def __init__(self) -> None:
        super().__init__()
        self.ops: list[dict[str, Any]] = []

    def __torch_dispatch__(self, op: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        with record_function(f"#{len(self.ops)}"):
            result = op(*args, **kwargs or {})
        shapes = [list(each.shape) for each in tree_leaves(args) if torch.is_tensor(each)]
        self.ops.append({"op": op.overloadpacket.__name__, "shapes": shapes[:3], "kernels": []})
        return result


def _list_kernels(event: Any) -> list[tuple[str, float]]:
    kernels = [(each.name[:NAME_LENGTH], round(each.duration, 2)) for each in event.kernels]
    kernels = [pair for pair in kernels if not pair[0].startswith("#")]
    return kernels + [pair for child in event.cpu_children for pair in _list_kernels(child)]


def _profile_ops(step: Step, turns: Turns) -> list[dict[str, Any]]:
    """The ops that launch kernels, with the names and microseconds of those."""
    marker = _Marker()
    with profile(activities=[ProfilerActivity.CPU, ProfilerActivity.CUDA]) as seen, turns.take():
        with marker:
            step()
        torch.cuda.synchronize()
    for event in seen.events():
        if event.name.startswith("#") and event.device_type.name == "CPU":
            marker.ops[int(event.name[1:])]["kernels"] = _list_kernels(event)
    return [each for each in marker.ops if each["kernels"]]


def _replay(step: Step, turns: Turns) -> dict[str, Any]:
    graph, times = torch.cuda.CUDAGraph(), []
    with torch.cuda.graph(graph):
        step()
    with turns.take():
        for _ in range(NUM_REPLAYS):
            times.append([torch.cuda.Event(enable_timing=True) for _ in range(2)])
            times[-1][0].record()
            graph.replay()
            times[-1][1].record()
        torch.cuda.synchronize()
    with profile(activities=[ProfilerActivity.CUDA]) as seen, turns.take():
        graph.replay()
        torch.cuda.synchronize()
    kernels = [each for each in seen.events() if each.device_type.name == "CUDA"]
    kernels.sort(key=lambda each: each.time_range.start)
    return {
        "time_us": round(statistics.median(a.elapsed_time(b) for a, b in times) * 1e3, 1),
        "kernels": [
            (kernel.name[:NAME_LENGTH], round(kernel.device_time, 2)) for kernel in kernels
        ],
    }


def _measure_working_bytes(step: Step) -> int:
    torch.cuda.reset_peak_memory_stats()
    before = torch.cuda.memory_allocated()
    step()
    return int(torch.cuda.max_memory_allocated() - before)


def measure(name: str, case: Case, runtime: str, is_whole: bool, turns: Turns) -> dict[str, Any]:
    """A layer is only profiled op by op. A whole model is also replayed as a CUDA graph."""
    with torch.device("cuda"):
        module, inputs = case()
    torch.compiler.reset()
    run = torch.compile(module) if runtime == "torch-compile" else module

    def step() -> Any:
        with torch.set_grad_enabled(is_training(name)):
            result = run(*inputs)
        if is_training(name):
            result.backward()
            for each in (*module.parameters(), *inputs):
                each.grad = None

    record: dict[str, Any] = {}
    # A graph cannot be captured from the default stream.
    torch.cuda.synchronize()
    with torch.cuda.stream(torch.cuda.Stream()):
        step()
        if runtime == "torch-eager":
            record["ops"] = _profile_ops(step, turns)
        if is_whole:
            record["working_bytes"] = _measure_working_bytes(step)
    torch.cuda.synchronize()
    if is_whole:
        try:
            record |= _replay(step, turns)
        except RuntimeError as error:
            record["error"] = str(error)[:300]
    return record
