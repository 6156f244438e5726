"""Fits a chip's constants to timings of tiled kernels, and of the library's products."""

import math
import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from .. import Target, library
from .choices import Choice, Pricer, predict_all
from .optimizer import Constants, Optimizer, Prior, Vector, soften, with_constants
from .timings import Gemm

# A config's weight is the best time over its own, to this power.
FOCUS = 4
# How much of a problem's common error is forgiven, since it changes no ranking.
FORGIVEN_OFFSET = 0.35
# Configs that weigh less are sampled, which keeps the fit short. The fastest is always in the
# sample, as are those that the model likes best.
SMALLEST_WEIGHT, NUM_LEADERS = 0.15, 4
# Predictions this close share the choice, which makes the loss of a bad choice smooth.
TIE_WIDTH = 0.012
# What a worse choice costs, against an error in time of the same size.
CHOICE_WEIGHT = 2.5
# The sample is drawn again after each pass, since the model then likes other configs.
NUM_PASSES, ROUNDS_PER_PASS = 4, 4
# The pull toward a chip's constants as they were, which holds what timings say nothing of.
PRIOR_WEIGHT = 0.1
# No timings tell these apart from others.
HELD_CONSTANTS = ("cold_start_mib", "l2_usable_share", "last_level_rate_factor")
LIBRARY_CONSTANTS = ("fixed_ns", "efficiency", "power_share", "step_cycles", "tile_cycles")


class _Sample:
    """Residuals in log time: one for each timing, and one for each problem's choice."""

    def __init__(self, choices: Iterable[tuple[Choice, float]], target: Target) -> None:
        self.pricers: list[Pricer] = []
        rows, importance = [], []
        sampler = random.Random(0)
        for choice, choice_weight in choices:
            measured, predicted = choice.measured, predict_all(choice, target)
            usable = [i for i, p in enumerate(predicted) if 0 < p * measured[i] < math.inf]
            if not usable:
                continue
            best = min(measured[i] for i in usable)
            weights = [(best / measured[i]) ** FOCUS for i in usable]
            # A problem with many contenders counts for more, but far from in proportion.
            scale = sum(weights) ** -0.7
            sampled, leaders = [], sorted(usable, key=predicted.__getitem__)[:NUM_LEADERS]
            for i, weight in zip(usable, weights, strict=True):
                is_sure = measured[i] == best or i in leaders
                chance = 1 if is_sure else min(1, weight * scale / SMALLEST_WEIGHT)
                if sampler.random() < chance:
                    sampled.append(i)
                    rows.append((len(self.pricers), measured[i], best, weight * scale / chance))
            self.pricers.append(choice.select(sampled))
            importance.append(choice_weight)
        if not rows:
            raise ValueError(f"none of the timed tilings can launch on {target.name}")
        problem_of, times, bests, self.weights = np.array(rows).T
        self.problem_of = problem_of.astype(np.intp)
        self.starts = np.searchsorted(self.problem_of, np.arange(len(self.pricers)))
        self.measured, self.regrets = np.log(times), np.log(times / bests)
        self.scales = np.sqrt(np.concatenate([np.take(importance, self.problem_of), importance]))
        self.target = target

    def predict(self, constants: Constants) -> Vector:
        target = with_constants(self.target, constants)
        return np.concatenate([pricer(target) for pricer in self.pricers])

    def _mean_by_problem(self, values: Vector, weights: Vector) -> Vector:
        sums = np.add.reduceat(values * weights, self.starts)
        return np.asarray(sums / np.add.reduceat(weights, self.starts))

    def find_residuals(self, seconds: Vector) -> Vector:
        predicted = np.log(seconds)
        errors = predicted - self.measured
        errors -= FORGIVEN_OFFSET * self._mean_by_problem(errors, self.weights)[self.problem_of]
        behind = predicted - np.minimum.reduceat(predicted, self.starts)[self.problem_of]
        regrets = self._mean_by_problem(self.regrets, np.exp(-behind / TIE_WIDTH))
        return np.asarray(
            self.scales
            * np.concatenate([soften(errors) * np.sqrt(self.weights), CHOICE_WEIGHT * regrets])
        )


def fit_choices(
    choices: Sequence[tuple[Choice, float]], target: Target, priors: Mapping[str, Prior]
) -> dict[str, float]:
    """The constants that best price and rank `choices`, each of which comes with its weight."""
    constants = {name: prior.value for name, prior in priors.items()}
    for _ in range(NUM_PASSES):
        sample = _Sample(choices, with_constants(target, constants))
        constants = Optimizer(sample.predict, priors).fit(
            sample.find_residuals, ROUNDS_PER_PASS, constants
        )
    return constants


def list_priors(target: Target, with_kernels: bool) -> dict[str, Prior]:
    """The engine's constants as `target` has them. Only varied kernels tell Triton's apart."""
    others = ("planned_", "iree_", *HELD_CONSTANTS, *([] if with_kernels else ["kernel_"]))
    return {
        name: Prior(value, PRIOR_WEIGHT)
        for name, value in target._fields["calibration"].items()
        if value > 0
        and not name.startswith(others)
        and not name.endswith(("_registers", "_register_share"))
    }


def weigh_by_kernel(kernels: Sequence[str]) -> list[float]:
    """Weights with a mean of 1, under which every kernel counts the same."""
    counts = Counter(kernels)
    return [len(kernels) / len(counts) / counts[kernel] for kernel in kernels]


def predict_library(gemms: Iterable[Gemm], target: Target) -> Vector:
    """The seconds of one call of the vendor's library for each, from a cold cache."""
    return np.array([library.matmul_time(*gemm[:4], target, cold=True) for gemm in gemms])


def fit_library(timings: Mapping[Gemm, float], target: Target) -> dict[str, float]:
    """The constants of the library's products, and the share of the bandwidth, from such calls."""
    known = target._fields["calibration"]
    families = "gemm", "narrow_gemm", "vector_gemm"
    names = [f"planned_{family}_{name}" for family in families for name in LIBRARY_CONSTANTS]
    priors = {
        name: Prior(known[name], PRIOR_WEIGHT)
        for name in [*names, "planned_dram_share"]
        if known[name] > 0
    }
    measured = np.array(list(timings.values()))
    optimizer = Optimizer(
        lambda constants: predict_library(timings, with_constants(target, constants)), priors
    )
    return optimizer.fit(
        lambda seconds: soften(np.log(seconds / measured)), NUM_PASSES * ROUNDS_PER_PASS
    )
