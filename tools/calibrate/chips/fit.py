"""Fits each architecture's and each product's constants to the public timings."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from statistics import geometric_mean
from typing import Any

import numpy as np
from perf_opt import Target
from perf_opt.calibration.optimizer import Constants, Optimizer, Prior, Vector, soften

from ..priors import H100, make_target
from .rows import Row

PREFIX, HOPPER = "planned_", "sm_90"
NUM_ROUNDS = 25
Fits = dict[str, dict[str, float]]
"""The constants of some built-in records, by their names."""

# The record that has the constants of an architecture, where that is not its own.
SHARED_RECORDS = {"sm_100": "nvidia-blackwell", "sm_103": "nvidia-blackwell"}
# The prefixes of the constants that timings of each type tell about.
FAMILIES = {
    ("gemm", "bf16"): ("gemm_", "dram_share", "cache_bytes_"),
    ("gemm", "f8E4M3FN"): ("narrow_gemm_",),
    ("gemm", "f32"): ("vector_gemm_",),
    ("attention", "bf16"): ("attention_", "wide_head_factor", "decode_", "cache_"),
    ("collectives", ""): (
        *("collective_", "direct_", "pair_", "reduce_pair_", "pcie_direct_", "pcie_ring_"),
        *("short_", "middle_", "long_fixed_", "long_step_"),
    ),
}
# The power limit of these cards holds their clock far down, which says nothing of a sister.
LOW_POWER = "t4", "l4"


@cache
def get_record(chip: str) -> str:
    arch = Target(chip).arch
    return SHARED_RECORDS.get(arch, arch)


def list_constants(defaults: Constants, prefixes: Iterable[str]) -> list[str]:
    """A cost of zero is one that the kernel lacks, and is not fitted."""
    starts = tuple(PREFIX + prefix for prefix in prefixes)
    return [name for name, value in defaults.items() if value and name.startswith(starts)]


def _is_products_own(name: str) -> bool:
    return name.endswith(("_power_share", "_dram_share"))


def _weigh_prior(name: str) -> float:
    """The bytes of a kernel are much the same everywhere. If they were free, they would absorb what
    is one product's own."""
    return 2 if name.endswith("gemm_byte_factor") else 0.3 if _is_products_own(name) else 0.15


def _find_start(name: str, default: float, rows: Sequence[Row]) -> float:
    """A share of the peak has no slope until it binds, so it starts near the best row's."""
    if rows[0].chip not in LOW_POWER or not name.endswith("_power_share"):
        return default
    peak = Target(rows[0].chip).peak_flops(rows[0].dtype)
    best = max(2 * math.prod(map(int, row.shape[1:])) / row.seconds for row in rows)
    return best / peak


def _fit_architecture(record: str, rows: Sequence[Row], defaults: Constants) -> Fits:
    """A product has the shares of its peaks that it sustains, and the rest is common."""
    groups: dict[tuple[str, str, str], list[Row]] = defaultdict(list)
    for row in rows:
        groups[row.chip, row.suite, row.dtype].append(row)
    start: dict[str, float] = {}
    for (chip, suite, dtype), group in groups.items():
        for name in list_constants(defaults, FAMILIES[suite, dtype]):
            if _is_products_own(name) and chip != H100:
                start[f"{chip}:{name}"] = _find_start(name, defaults[name], group)
            elif record != HOPPER:
                start[f"{record}:{name}"] = defaults[name]

    def split(constants: Constants) -> Fits:
        fits: Fits = defaultdict(dict)
        for key, value in constants.items():
            owner, _, name = key.partition(":")
            fits[owner][name] = value
        return fits

    def predict(constants: Constants) -> Vector:
        fits, chips = split(constants), {row.chip for row in rows}
        targets = {
            chip: make_target({**defaults, **fits[record], **fits[chip]}, chip) for chip in chips
        }
        return np.array([row.predict(targets[row.chip]) for row in rows])

    if not start:
        return {}
    seconds = np.array([row.seconds for row in rows])
    priors = {name: Prior(value, _weigh_prior(name)) for name, value in start.items()}
    optimizer = Optimizer(predict, priors, is_sparse=True)
    return split(optimizer.fit(lambda predicted: soften(np.log(predicted / seconds)), NUM_ROUNDS))


def fit(rows: Sequence[Row], defaults: Constants) -> Fits:
    """A product with no rows gets the mean share of the peak of its sisters."""
    by_record: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        by_record[get_record(row.chip)].append(row)
    fits: Fits = {}
    for record, group in by_record.items():
        fits |= _fit_architecture(record, group, defaults)
    for record, group in by_record.items():
        sisters = [fits.get(chip, {}) for chip in {row.chip for row in group} - {*LOW_POWER}]
        for name in {name for each in sisters for name in each if record != HOPPER}:
            shares = [each[name] for each in sisters if name in each]
            # One product does not tell its architecture's share from its own.
            shares += [defaults[name]] * (len(shares) == 1)
            fits[record][name] = float(f"{geometric_mean(shares):.3g}")
    return fits


def predict_rows(rows: Sequence[Row], fits: Fits, defaults: Constants) -> dict[Row, float]:
    targets = {
        chip: make_target(
            {**defaults, **fits.get(get_record(chip), {}), **fits.get(chip, {})}, chip
        )
        for chip in {row.chip for row in rows}
    }
    return {row: row.predict(targets[row.chip]) for row in rows}


def find_errors(predicted: dict[Row, float], key: Callable[[Row], Any]) -> dict[Any, float]:
    groups = defaultdict(list)
    for row, seconds in predicted.items():
        groups[key(row)].append(abs(seconds / row.seconds - 1))
    return {name: math.fsum(errors) / len(errors) for name, errors in groups.items()}
