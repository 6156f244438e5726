"""Times GPU kernels from a cold cache. Needs PyTorch, Triton and a GPU."""

import os
import random
import statistics
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

import torch
import triton
from tqdm import tqdm

Launch = Callable[[], object]

# Far more than any L2, and long enough to read that the host stays ahead of the device.
FLUSH_BYTES = 640 << 20


def compile_in_parallel(warmups: Iterable[Launch]) -> None:
    """Runs calls of `kernel.warmup`, compiling on every core."""
    with ThreadPoolExecutor(os.cpu_count()) as pool, triton.AsyncCompileMode(pool):
        for warmup in tqdm(list(warmups), desc="compiling", unit="config", mininterval=2):
            warmup()


def time_launches(launches: Sequence[Launch], rounds: int = 10) -> list[float]:
    """The seconds of each launch: the mean of the middle half of its samples.

    Launches run in rounds of random order, so that clock drift favours none. One that is far
    slower than the best is timed twice only.
    """
    flush = torch.zeros(FLUSH_BYTES // 4, device="cuda")
    samples: list[list[float]] = [[] for _ in launches]
    order = list(range(len(launches)))
    for done in range(rounds):
        if done == 2:
            best = min(map(min, samples))
            order = [i for i in order if min(samples[i]) < 1.45 * best]
        random.shuffle(order)
        events = []
        for i in order:
            start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
            flush.sum()
            start.record()
            launches[i]()
            end.record()
            events.append((i, start, end))
        torch.cuda.synchronize()
        for i, start, end in events:
            samples[i].append(start.elapsed_time(end) * 1e-3)

    def middle_half(values: list[float]) -> float:
        quarter = len(values) // 4
        return statistics.mean(sorted(values)[quarter : len(values) - quarter])

    return [middle_half(values) for values in samples]
