"""Checks with Triton's compiler that a prediction is infinite just if a kernel cannot launch."""

import math
import random
from collections.abc import Iterator
from typing import NamedTuple

from perf_opt import Target
from perf_opt.calibration.launches import to_call
from perf_opt.triton._candidates import DOUBTFUL_SHARES, make_candidates
from perf_opt.triton._launch_file import Record
from triton.compiler.errors import CompilationError


class Check(NamedTuple):
    place: str
    modelled_share: float
    """Of the shared or tensor memory that a block may have."""
    fits: bool


def _check(launch: Record, target: Target, num_configs: int) -> Iterator[Check]:
    runs = random.Random(0).sample(launch["runs"], min(num_configs, len(launch["runs"])))
    limit = target.to_dict()["shared_kib_per_block"] * 1024
    for run, each in zip(
        runs, make_candidates(*to_call(launch | {"runs": runs}), target), strict=True
    ):
        # Clusters, grids and the like are no matter of memory.
        if each.seconds < math.inf or each.share > 1:
            shared_bytes = each.ask_compiler()
            fits = shared_bytes is not None and shared_bytes <= limit
            yield Check(f"{launch['kernel']} {run['config']}", each.share, fits)


def check_resources(launches: list[Record], target: Target, num_configs: int) -> None:
    """Takes `num_configs` configs of the last launch of each kernel."""
    last = {launch["kernel"]: launch for launch in launches}
    checks: list[Check] = []
    for kernel, launch in last.items():
        try:
            checks += _check(launch, target, num_configs)
        except CompilationError:
            print(f"skipped {kernel}, which Triton does not compile for {target.arch}")
    wrong = [each for each in checks if (each.modelled_share <= 1) != each.fits]
    low, high = DOUBTFUL_SHARES
    left = [each for each in wrong if not low < each.modelled_share < high]
    for each in wrong:
        print(f"{'WRONG' if each in left else 'asked'} {each.modelled_share:.2f} {each.place}")
    print(
        f"{target.arch}: {len(checks)} configs, of which {sum(not each.fits for each in checks)} "
        f"cannot launch; the rules alone are wrong on {len(wrong)}, and `predict` on {len(left)}"
    )
