"""Stock Triton and ours go through the same random histories, and only their timings may differ."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import perf_opt.triton
import pytest
import torch
import triton
import triton.language as tl
from interpreted import make_kernel
from stand_ins import attach, blocks
from triton.runtime import Autotuner

pytestmark = pytest.mark.filterwarnings("error:perf_opt")

SIZES = 100, 128, 150, 1000, 1100
MOST_TIMED = {"install": 3, "untimed install": 0, "decorator": 2, "untimed decorator": 0}


def accumulate(x, total, state, n, STEP: tl.constexpr, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.atomic_add(total + at, tl.load(x + at, mask=at < n), mask=at < n)
    tl.store(state + at, tl.load(state + at, mask=at < n) + STEP, mask=at < n)


class Narrowing:
    """A library's mixin, which prunes after the autotuner does."""

    def prune_configs(self, kwargs):
        configs = super().prune_configs(kwargs)
        return [each for each in configs if each.num_warps == 4] or configs


class OwnLoop:
    """A library's own loop, with keys of its own. It stores its timings."""

    def run(self, *args, **kwargs):
        self.nargs = dict(zip(self.arg_names, args, strict=False))
        key = triton.next_power_of_2(self.nargs["n"])
        if key not in self.cache:
            configs = self.prune_configs(kwargs)
            times = {each: self._bench(*args, config=each, **kwargs) for each in configs}
            assert all(each[0] > 0 for each in times.values())
            self.cache[key] = min(times, key=times.get)
            self.pre_hook(self.nargs | kwargs, reset_only=True)
        self.best_config = self.cache[key]
        return self.fn.run(*args, **kwargs, **self.best_config.all_kwargs())


@dataclass
class Call:
    n: int
    is_on_thread: bool
    fault: tuple[str, type[BaseException]] | None


class Library:
    """An autotuned kernel of a random kind. The same seed gives the same one in any `mode`."""

    def __init__(self, seed, mode):
        self.events, self.fault, self.is_timing, self.timed = [], None, False, []
        self.noise, pick = random.Random(f"{seed} {mode}"), random.Random(seed)
        self.mixins = pick.choice([(), (), (Narrowing,), (OwnLoop,), (Narrowing, OwnLoop)])
        shapes = pick.sample([(b, w) for b in (128, 256, 512, 1024) for w in (4, 8)], 6)
        # Whatever pruning leaves, its first config loads.
        self.too_large = set(pick.sample(shapes[2:], pick.choice([0, 1, 4])))
        self.too_large -= {next((each for each in shapes if each[1] == 4), None)}
        hook = pick.choice([None, lambda arguments: self.note("config hook")])
        configs = [triton.Config({"BLOCK": b}, w, pre_hook=hook) for b, w in shapes]
        options = {"do_bench": self.time, "reset_to_zero": None, "restore_value": None}
        if pick.random() < 0.5:
            options |= {"reset_to_zero": ["total"], "restore_value": ["state"]}
        else:
            options |= {"pre_hook": self.prepare, "post_hook": self.restore}
        limits = {n: pick.choice([1, 2, 6, 6]) for n in SIZES}
        options["prune_configs_by"] = {
            "early_config_prune": lambda configs, named, **_: configs[: limits[named["n"]]]
        }
        kernel = make_kernel(accumulate, self.on_launch, self.can_load)
        add_step = triton.heuristics({"STEP": lambda arguments: arguments["n"] % 7})
        is_inside = pick.random() < 0.5
        kernel = add_step(kernel) if is_inside else kernel
        base = Autotuner
        if "decorator" in mode:
            base = perf_opt.triton.Autotuner
            options |= {"top_k": MOST_TIMED[mode] or 1, "target": None}
        kind = type("Tuner", (*self.mixins, base), {})
        self.tuner = kind(kernel, kernel.arg_names, configs, ["n"], **options)
        self.kernel = self.tuner if is_inside else add_step(self.tuner)

    def can_load(self, arguments):
        return (arguments["BLOCK"], arguments["num_warps"]) not in self.too_large

    def note(self, event):
        if not self.is_timing:
            self.events.append(event)
        if self.fault and self.fault[0] == (f"timed {event}" if self.is_timing else event):
            raise self.fault[1](event)

    def on_launch(self, arguments):
        assert arguments["x"] is self.x
        self.note("launch")

    def prepare(self, arguments, reset_only=False):
        self.note(f"prepare, reset_only={reset_only}")
        arguments["total"].zero_()
        self.saved = arguments["state"].clone()

    def restore(self, arguments, exception):
        arguments["state"].copy_(self.saved)
        self.note("restore")

    def time(self, launch, quantiles):
        self.timed.append(launch)
        self.is_timing = True
        try:
            launch()
        finally:
            self.is_timing = False
        return [self.noise.uniform(1, 2)] * 3

    def run(self, call):
        """All that the caller can see."""
        self.events, self.timed, self.fault, error = [], [], call.fault, None
        self.x = torch.arange(call.n, dtype=torch.float32)
        total, state = torch.full_like(self.x, 5), torch.ones_like(self.x)
        try:
            with ThreadPoolExecutor(1) as pool:
                launch = self.kernel[blocks]
                arguments = self.x, total, state, call.n
                pool.submit(launch, *arguments).result() if call.is_on_thread else launch(
                    *arguments
                )
        except (MemoryError, KeyboardInterrupt) as caught:
            error = type(caught), str(caught)
        # Until it is reset, the total holds whatever the timings left.
        if error and "reset_only" in error[1]:
            total.zero_()
        return error, self.events, total.tolist(), state.tolist()


def make_history(seed, is_timed):
    pick = random.Random(f"history {seed}")
    places = ["launch", "config hook", "prepare, reset_only=True"]
    places += ["timed launch", "timed restore"] * is_timed
    faults = [(place, error) for place in places for error in (MemoryError, KeyboardInterrupt)]
    return [
        Call(pick.choice(SIZES), pick.random() < 0.3, pick.choice([*faults, *[None] * len(faults)]))
        for _ in range(10)
    ]


@pytest.fixture(autouse=True)
def h100(monkeypatch):
    attach(monkeypatch)
    yield
    perf_opt.triton.uninstall()


@pytest.mark.parametrize("mode", MOST_TIMED)
@pytest.mark.parametrize("seed", range(40))
def test_a_history_has_stocks_results_hook_calls_and_errors(seed, mode):
    history, stock = make_history(seed, MOST_TIMED[mode] > 0), Library(seed, "stock")
    expected = [stock.run(call) for call in history]
    if "install" in mode:
        perf_opt.triton.install(MOST_TIMED[mode] or 1)
    ours = Library(seed, mode)
    for call, seen in zip(history, expected, strict=True):
        assert ours.run(call) == seen
        # A library's own loop times whatever it is given.
        assert len(ours.timed) <= max(MOST_TIMED[mode], 2 * (OwnLoop in ours.mixins))


@pytest.mark.parametrize("seed", range(10))
def test_an_untimed_choice_does_not_depend_on_earlier_calls(seed):
    def choose(sizes):
        library, chosen = Library(seed, "untimed decorator"), {}
        for n in sizes:
            library.run(Call(n, False, None))
            chosen[n] = library.tuner.best_config.all_kwargs()
        return chosen

    # These differ in a library's own keys too.
    assert choose([100, 150, 1000, 1100]) == choose([1100, 1000, 150, 100])
