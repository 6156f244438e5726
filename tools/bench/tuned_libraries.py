"""Times a table's launches again, with Triton's own timers and under CUDA graphs.

export TRITON_CACHE_AUTOTUNING=1
python -m perf_opt.triton tune -o tuned.json -m tools.calibrate.libraries
python -m tools.bench.tuned_libraries tuned.json again.csv
"""

import argparse
import copy
import csv
import timeit
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean, median
from typing import Any

import perf_opt.triton
import torch
import triton.testing
from perf_opt.triton._launch_key import LaunchKeys
from perf_opt.triton._patches import Method, Patches, wrap_launches
from perf_opt.triton._table_file import get_digest, read_table
from torch.utils._pytree import tree_leaves, tree_map_only

from tools.calibrate.libraries.cases import run_case
from tools.calibrate.libraries.runner import run_cases, turns

Row = dict[str, Any]
ROUNDS, LAUNCHES_PER_GRAPH = 3, 10


def _catch(name: str, scale: int, digests: Any) -> dict[str, tuple[Any, Any, Any]]:
    """The kernel and copies of the arguments of each launch that has an entry."""
    launches, patches = {}, Patches()

    def wrap(run: Method) -> Method:
        def note(kernel: Any, /, *args: Any, **kwargs: Any) -> Any:
            digest = get_digest(LaunchKeys(kernel).identify(args, kwargs))
            if digest in digests and digest not in launches:
                detached = tree_map_only(torch.Tensor, torch.Tensor.detach, (args, kwargs))
                launches[digest] = kernel, *copy.deepcopy(detached)
            return run(kernel, *args, **kwargs)

        return note

    wrap_launches(patches, wrap)
    try:
        run_case(name, scale)
    finally:
        patches.undo()
    return launches


def _capture(launch: Callable[[], Any], count: int) -> Any:
    graph = torch.cuda.CUDAGraph()
    # Not torch.cuda.graph, which takes long to collect garbage first.
    with torch.cuda.stream(torch.cuda.Stream()):
        graph.capture_begin()
        for _ in range(count):
            launch()
        graph.capture_end()
    return graph


def _get_difference(found: Any, expected: Any) -> float:
    """Relative to the norm. It is infinite for integers that differ."""
    if not found.is_floating_point():
        return 0 if torch.equal(found, expected) else float("inf")
    found, expected = (each.double().nan_to_num(0, 0, 0) for each in (found, expected))
    return float((found - expected).norm() / expected.norm().clamp(min=1e-30))


def _compare(table: Path, kernel: Any, args: Any, kwargs: Any) -> Row:
    tensors = [each for each in tree_leaves((args, kwargs)) if isinstance(each, torch.Tensor)]
    storages = [each.untyped_storage() for each in tensors]
    originals = [each.clone() for each in storages]

    def restore() -> None:
        for storage, original in zip(storages, originals, strict=True):
            storage.copy_(original)

    def launch() -> Any:
        return kernel.run(*args, **kwargs)

    graphs, outputs, binaries, host_s = [], [], [], []
    with turns.take(is_shared=True):
        for is_tuned in False, True:
            if is_tuned:
                perf_opt.triton.install(table=table)
            launch()
            binaries.append(launch().hash)
            graphs.append([_capture(launch, count) for count in (1, LAUNCHES_PER_GRAPH)])
            restore()
            graphs[-1][0].replay()
            outputs.append([each.clone() for each in tensors])
            host_s.append(
                min(timeit.repeat(launch, torch.cuda.synchronize, number=20, repeat=5)) / 20
            )
            perf_opt.triton.uninstall()
        row = {
            "difference": max(map(_get_difference, outputs[1], outputs[0])),
            "cold": 1,
            "warm": 1,
        }
    row |= {"stock_host_us": host_s[0] * 1e6, "tuned_host_us": host_s[1] * 1e6}
    if binaries[0] == binaries[1]:
        return row
    with turns.take():
        for position, cache in enumerate(["cold", "warm"]):
            times: list[list[float]] = [[], []]
            for samples, each in [*zip(times, graphs, strict=True)] * ROUNDS:
                restore()
                bench = triton.testing.do_bench
                samples.append(bench(each[position].replay, 1, 5, return_mode="median"))
            row[cache] = median(times[0]) / median(times[1])
    return row


def _run(table: Path, name: str, scale: int) -> list[Row]:
    entries, rows = read_table(table), []
    with turns.take(is_shared=True):
        launches = _catch(name, scale, entries)
    for digest, launch in launches.items():
        row = {key: entries[digest][key] for key in ("kernel", "autotuned")}
        rows.append(row | {"scale": scale} | _compare(table, *launch))
    torch.cuda.empty_cache()
    return rows


def _summarize(rows: list[Row]) -> None:
    for is_autotuned, kind in (False, "one config"), (True, "a list"):
        for cache in "cold", "warm":
            gains = defaultdict(list)
            for row in rows:
                if row["autotuned"] == is_autotuned:
                    gains[row["kernel"]].append(row[cache])
            if gains:
                mean = geometric_mean(map(geometric_mean, gains.values()))
                least = min(map(min, gains.values()))
                print(f"{len(gains)} kernels with {kind}, {cache}: {mean:.3f}, least {least:.3f}")
    changed = [row for row in rows if row["cold"] != 1]
    for key in "stock_host_us", "tuned_host_us":
        print(f"{key} of a changed launch: {median(row[key] for row in changed):.1f}")
    print(f"largest difference: {max(row['difference'] for row in rows):.2g}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("output", type=Path, help="a .csv file for the gain of each launch")
    parser.add_argument("only", nargs="*", help="parts of the cases' names")
    options = parser.parse_args()
    rows = sum(run_cases(partial(_run, options.table), options.only), [])
    with options.output.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
    _summarize(rows)


if __name__ == "__main__":
    main()
