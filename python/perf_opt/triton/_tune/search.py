"""Tunes the launches that a script has left in a folder, the costliest first."""

import json
import math
import os
import shutil
import sys
import threading
import time
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from ..._capi import PerfError
from .._launch_file import add_launch
from .._table_file import Entry, add_entries, get_name, read_table
from .counts import read_counts
from .leaders import Shortlist, find_leaders
from .summary import describe_gain, summarize_run
from .trials import Outcome, run_trials
from .worker import Worker

# Each imports PyTorch and the kernel's library.
MOST_RANKERS = 16
RANKER_NICENESS = 10


@dataclass(frozen=True)
class Settings:
    table: Path
    num_leaders: int
    budget_s: float = math.inf
    timings: Path | None = None
    """A file of launches that gets every timing."""


def _report(text: str) -> None:
    print(f"perf_opt: {text}", file=sys.stderr, flush=True)


def _make_entry(launch: dict[str, Any], outcome: Outcome) -> Entry:
    keys = "kernel", "place", "source", "triton", "chip", "autotuned", "arguments"
    entry = {key: launch[key] for key in keys}
    entry |= {"library": outcome.library, "config": outcome.config}
    if outcome.has_new_blocks:
        entry["sizes"] = launch["sizes"]
    for key, *times in zip(
        ("cold_us", "warm_us"), outcome.library_times, outcome.times, strict=True
    ):
        entry[key] = dict(
            zip(("library", "config"), (round(t * 1e6, 2) for t in times), strict=True)
        )
    return entry


class Search:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self._folder, self._settings = folder, settings
        self._counts = read_counts(folder)
        self._launches = [json.loads(path.read_bytes()) for path in sorted(folder.glob("*.json"))]
        self._launches.sort(key=lambda e: -e.get("predicted_s", 0) * self._counts[e["digest"]])
        self._rankers: SimpleQueue[Worker] = SimpleQueue()
        self._timer = Worker()

    def _rank(self, launch: dict[str, Any]) -> tuple[Shortlist, dict[str, str]]:
        ranker, folder = self._rankers.get(), self._folder / launch["digest"]
        try:
            return ranker.run(find_leaders, folder, launch["target"], self._settings.num_leaders)
        finally:
            self._rankers.put(ranker)

    def _try(self, launch: dict[str, Any], shortlist: Shortlist, failures: dict[str, str]) -> str:
        folder = self._folder / launch["digest"]
        outcome, faults = self._timer.run(run_trials, folder, launch["chip"], shortlist)
        add_entries(self._settings.table, entry := _make_entry(launch, outcome))
        shutil.rmtree(folder)
        if self._settings.timings:
            record = shortlist.record | {"label": launch["digest"]}
            record["runs"] = [record["runs"][i] | run for i, run in outcome.runs.items()]
            add_launch(self._settings.timings, launch["chip"], record)
        text = f"{describe_gain(entry)} ({shortlist.num_ranked} ranked, {len(outcome.runs)} timed)"
        rejected = failures | faults | outcome.rejected
        return "\n".join([text, *(f"  left out {name}: {why}" for name, why in rejected.items())])

    def run(self) -> None:
        """Adds each result to the table as soon as it is known."""
        waiting = [each for each in self._launches if "obstacle" not in each]
        _report(f"{len(self._counts)} distinct launches, of which {len(waiting)} are to be tuned")
        deadline = time.monotonic() + self._settings.budget_s
        # The timer needs a core of its own to stay ahead of the device.
        num_rankers = max(1, min(len(os.sched_getaffinity(0)) - 1, MOST_RANKERS))
        with ExitStack() as cleanup:
            threads = ThreadPoolExecutor(num_rankers)
            cleanup.callback(threads.shutdown, cancel_futures=True)
            cleanup.callback(self._timer.close)
            for _ in range(num_rankers):
                self._rankers.put(ranker := Worker(RANKER_NICENESS))
                cleanup.callback(ranker.close)
            pending = {threads.submit(self._rank, each): each for each in waiting}
            while pending and (left_s := deadline - time.monotonic()) > 0:
                # A slow compile must not hold up the launches behind it.
                wait(pending, min(left_s, threading.TIMEOUT_MAX), FIRST_COMPLETED)
                if future := next((each for each in pending if each.done()), None):
                    launch = pending.pop(future)
                    try:
                        text = self._try(launch, *future.result())
                    except PerfError as error:
                        launch["obstacle"], text = str(error), f"not tuned: {error}"
                    place = f"{len(waiting) - len(pending)}/{len(waiting)}"
                    _report(f"[{place}] {get_name(launch)}: {text}")

    def summarize(self) -> str:
        entries = read_table(self._settings.table)
        tuned = [(entries[key], count) for key, count in self._counts.items() if key in entries]
        left = [each for each in self._launches if each["digest"] not in entries]
        return summarize_run(tuned, left)
