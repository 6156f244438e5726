"""Checks and times the leaders of a launch beside the library's config, on the device."""

import math
import statistics
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import torch
import triton

from .._configs import Values
from .._device import current_target
from .._stopwatch import Stopwatch, middle_half
from .copies import Case, Copies
from .leaders import Shortlist
from .snapshot import Snapshot
from .space import Variant
from .worker import Attempts, Refusal

# Reading so many times the largest cache leaves nothing else in it.
FLUSH_FACTOR = 5
# The library's config has this long to load and run. Another has a share of it, and what a launch
# that is 1,000 times as slow would take.
OWN_LIMIT_S, OTHER_LIMIT_S = 120, 10
# All leaders run a heat. The best of them then meet the library's config in alternation.
HEAT_ROUNDS, NUM_FINALISTS, FINAL_ROUNDS = 6, 3, 32
# A gain counts if it is this large with so many standard errors taken off. Runs in different
# processes differ by about as much.
LEAST_GAIN, NUM_STANDARD_ERRORS = 1.02, 3


class Times(NamedTuple):
    cold_s: float
    warm_s: float

    @staticmethod
    def of(samples: Sequence[Sequence[float]]) -> "Times":
        return Times(*map(middle_half, zip(*samples, strict=True)))


class Outcome(NamedTuple):
    library: Values
    config: Values
    """The library's, if no other wins."""
    has_new_blocks: bool
    library_times: Times
    times: Times
    rejected: dict[str, str]
    """Why each config that gave a wrong result did."""
    runs: dict[int, dict[str, Any]]
    """By leader, what a file of launches takes."""


def is_beyond_noise(before: Sequence[float], after: Sequence[float]) -> bool:
    """Whether paired samples show a gain."""
    gains = [math.log(slow / fast) for slow, fast in zip(before, after, strict=True)]
    low, _, high = statistics.quantiles(gains)
    # That of the median of normal samples, from their quartiles.
    standard_error = 0.93 * (high - low) / math.sqrt(len(gains))
    return statistics.median(gains) - NUM_STANDARD_ERRORS * standard_error > math.log(LEAST_GAIN)


class _Trials:
    def __init__(self, snapshot: Snapshot) -> None:
        chip, device = current_target().to_dict(), triton.runtime.driver.active
        cache_mib = max(chip.get("l2_mib", 0), chip.get("last_level_cache_mib", 0)) or 64
        flush_bytes = int(FLUSH_FACTOR * cache_mib * 2**20)
        self.copies = Copies(snapshot, device.get_active_torch_device(), flush_bytes)
        self.caught, self._arguments = snapshot.load(self.copies.buffers)
        self._stopwatch = Stopwatch(self.copies.guards[0].view(torch.float32))
        self.cases: list[Case] = []
        self._restored: list[slice] = []
        # For the descriptors that a kernel makes.
        triton.set_allocator(lambda size, *_: self.copies.image.new_empty(size))

    def prepare(self, variant: Variant, warmup: bool = False) -> Callable[[], Any]:
        function, named = self.caught.function, self._arguments | variant.config.all_kwargs()
        keywords = named | {"grid": variant.grid, "warmup": warmup}
        args = [keywords.pop(name) for name in function.arg_names[: variant.num_positional]]

        def launch() -> Any:
            if variant.config.pre_hook:
                variant.config.pre_hook(named)
            return function.run(*args, **keywords)

        return launch

    def add_case(self, own: Variant, before: Any) -> str:
        """Returns why the library's config is no reference on such data, or ""."""
        launch = self.prepare(own)
        self.copies.image.copy_(before)
        launch()
        case = self.copies.make_case(before)
        if not self.cases:
            # A launch that updates in place must start each timing from the same data.
            launch()
            if not torch.equal(self.copies.image, case.after):
                self._restored = list(self.copies.list_written(case))
        if not (difference := self.check(own, [case])):
            self.cases.append(case)
        return difference

    def check(self, variant: Variant, cases: Sequence[Case]) -> str:
        for case in cases:
            self.copies.image.copy_(case.before)
            self.prepare(variant)()
            if difference := self.copies.find_difference(case):
                return difference
        return ""

    def _restore(self) -> None:
        for place in self._restored:
            self.copies.image[place].copy_(self.cases[0].before[place])

    def sample(self, variants: Sequence[Variant], rounds: int) -> list[list[list[float]]]:
        """For each variant, a cold and a warm time from each round."""
        self.copies.image.copy_(self.cases[0].before)
        launches, samples = list(map(self.prepare, variants)), [list[Any]() for _ in variants]
        order = list(range(len(variants)))
        for _ in range(rounds):
            order.reverse()
            for i in order:
                samples[i].append(self._stopwatch.time(launches[i], self._restore, 2))
        return samples


def run_trials(attempts: Attempts, folder: Path, chip: str, shortlist: Shortlist) -> Outcome:
    snapshot = Snapshot(folder)
    if current_target().name != chip:
        raise Refusal(f"it ran on {chip}; make that the first of the visible devices")
    trials = _Trials(snapshot)
    variants = [each.find(trials.caught.variants) for each in shortlist.leaders]
    own = variants[0]
    if not attempts.begin("the library's config", OWN_LIMIT_S):
        raise Refusal(f"on copies, its own config fails: {min(attempts.failures.values())}")
    if trials.prepare(own, warmup=True)().hash != trials.caught.binary_hash:
        raise Refusal("it compiles to another kernel outside the script")
    real = trials.copies.image.clone()
    if difference := trials.add_case(own, real):
        raise Refusal(f"from one run of its own config to the next, {difference}")
    limit_s = OTHER_LIMIT_S + 1000 * Times.of(trials.sample([own], 1)[0]).cold_s
    if attempts.begin("the library's config, on other data", limit_s):
        trials.add_case(own, trials.copies.disturb(real, shortlist.steering))

    rejected, heats, runs, binaries = {}, {}, {}, set()
    for index, variant in enumerate(variants):
        if not attempts.begin(str(variant), OWN_LIMIT_S):
            continue
        with suppress(triton.OutOfResources):
            compiled = trials.prepare(variant, warmup=True)()
            if compiled.kernel in binaries or not compiled.run:
                continue
            binaries.add(compiled.kernel)
            attempts.begin(str(variant), limit_s)
            if index and (difference := trials.check(variant, trials.cases)):
                rejected[str(variant)] = difference
                continue
            heats[index] = Times.of(trials.sample([variant], HEAT_ROUNDS)[0])
            runs[index] = {
                "time_us": round(heats[index].cold_s * 1e6, 2),
                "shared_bytes": compiled.metadata.shared,
                "registers": compiled.n_regs,
                "spills": compiled.n_spills,
            }
    if 0 not in heats:
        raise Refusal(f"on copies, its own config fails: {attempts.failures.get(str(own))}")

    best, best_gain = (own, heats[0], heats[0]), 1.0
    faster = [i for i in heats if math.prod(heats[i]) < math.prod(heats[0])]
    for index in sorted(faster, key=lambda i: math.prod(heats[i]))[:NUM_FINALISTS]:
        attempts.begin(str(variant := variants[index]), limit_s)
        before, after = trials.sample([own, variant], FINAL_ROUNDS)
        # A race may show only now and then.
        if difference := trials.check(variant, trials.cases * 3):
            rejected[str(variant)] = difference
            continue
        gain = math.prod(Times.of(before)) / math.prod(Times.of(after))
        pairs = zip(zip(*before, strict=True), zip(*after, strict=True), strict=True)
        if gain > best_gain and all(is_beyond_noise(*pair) for pair in pairs):
            best, best_gain = (variant, Times.of(before), Times.of(after)), gain
    attempts.end()
    return Outcome(own.values, best[0].values, best[0].has_new_blocks, *best[1:], rejected, runs)
