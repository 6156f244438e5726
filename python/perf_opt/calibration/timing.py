"""Times GPU kernels from a cold cache. Needs PyTorch, Triton and a GPU."""

import os
import random
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor

import torch
import triton
from tqdm import tqdm

from ..triton._stopwatch import Stopwatch, middle_half

Launch = Callable[[], object]

# Far more than any L2.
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
    stopwatch = Stopwatch(torch.zeros(FLUSH_BYTES // 4, device="cuda"))
    samples: list[list[float]] = [[] for _ in launches]
    order = list(range(len(launches)))
    for done in range(rounds):
        if done == 2:
            best = min(map(min, samples))
            order = [i for i in order if min(samples[i]) < 1.45 * best]
        random.shuffle(order)
        for i in order:
            samples[i] += stopwatch.time(launches[i])
    return [middle_half(values) for values in samples]
