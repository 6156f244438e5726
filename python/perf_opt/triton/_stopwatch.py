"""Times launches between device events. It needs PyTorch and a GPU."""

import statistics
from collections.abc import Callable, Sequence
from typing import Any

import triton

Step = Callable[[], object]

MOST_FLUSHES = 256


def middle_half(values: Sequence[float]) -> float:
    """A mean that outliers do not move."""
    quarter = len(values) // 4
    return statistics.mean(sorted(values)[quarter : len(values) - quarter])


class Stopwatch:
    def __init__(self, flush: Any) -> None:
        """`flush` is a tensor of floats that is far larger than the cache. It is only read."""
        self._flush, self._num_flushes = flush, 1
        self._device = triton.runtime.driver.active.get_device_interface()

    def time(self, launch: Step, restore: Step = lambda: None, repeats: int = 1) -> list[float]:
        """The seconds of a launch from a cold cache, and of its repeats from a warm one.

        `restore` runs before each, and is not timed.
        """
        while True:
            events = [self._device.Event(enable_timing=True) for _ in range(2 * repeats)]
            pairs = list(zip(events[::2], events[1::2], strict=True))
            for start, end in pairs:
                restore()
                for _ in range(self._num_flushes if start is events[0] else 0):
                    self._flush.sum()
                start.record()
                launch()
                end.record()
            # The flushes must outlast the host's work, or that would be in the times.
            was_host_late = events[0].query()
            self._device.synchronize()
            if not was_host_late or self._num_flushes >= MOST_FLUSHES:
                return [start.elapsed_time(end) * 1e-3 for start, end in pairs]
            self._num_flushes += 1 + self._num_flushes // 4
