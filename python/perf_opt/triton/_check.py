"""Watches Triton time every config, and reports what our choice would have lost and saved."""

import math
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from ._fallback import summarize, warn
from ._launch_file import add_launch
from ._loading import compile_config
from ._patches import Method
from ._policy import Policy
from ._record import describe_launch
from ._shortlist import choose_some, rank
from ._values import ValueReader


class _Check:
    """One key, from its pruning to its last timing. It has no say in what the autotuner does."""

    def __init__(
        self, tuner: Any, configs: list[Any], arguments: dict[str, Any], policy: Policy
    ) -> None:
        self.tuner, self.named, self.arguments, self.policy = tuner, tuner.nargs, arguments, policy
        self.name: str = tuner.base_fn.__name__
        start, reader = time.perf_counter(), ValueReader()
        self.ranked = rank(tuner.fn, arguments, list(dict.fromkeys(configs)), policy, reader)
        self.count = policy.count_kept(len(configs))
        choose_some(self.ranked, self.count)
        self.predicting_s = time.perf_counter() - start
        self.launch = describe_launch(tuner.fn, arguments, self.ranked, reader)
        self.launch["label"] = " ".join(f"{k}={arguments[k]}" for k in tuner.keys if k in arguments)
        self.runs = dict(
            zip((each.config for each in self.ranked), self.launch["runs"], strict=True)
        )
        self.times_ms: dict[Any, float] = {}
        self.costs_s: dict[Any, float] = {}

    def add_timing(self, config: Any, quantiles: Any, cost_s: float | None = None) -> None:
        self.times_ms[config] = quantiles[0] if isinstance(quantiles, Sequence) else quantiles
        if self.times_ms[config] < math.inf:
            self.runs[config]["time_us"] = round(self.times_ms[config] * 1e3, 3)
        if cost_s is not None:
            self.costs_s[config] = cost_s
            self._add_resources(config)

    def _add_resources(self, config: Any) -> None:
        # Triton has the kernel in memory now, unless it does not compile.
        with suppress(Exception):
            compiled = compile_config(self.tuner.fn, self.arguments, config)
            self.runs[config]["shared_bytes"] = compiled.metadata.shared
            self.runs[config] |= {"registers": compiled.n_regs, "spills": compiled.n_spills}

    def finish(self) -> None:
        assert self.policy.check
        try:
            if min(self.times_ms.values()) < math.inf:
                print(self._summarize(), file=sys.stderr)
                add_launch(self.policy.check, self.policy.get_target().name, self.launch)
        except Exception as error:
            warn(f"perf_opt cannot record the timings of {self.name}: {summarize(error)}")

    def _summarize(self) -> str:
        heading = f"perf_opt: {self.name}({self.launch['label']}): "
        # As in earnest, a config that fails gives way to the next.
        usable = [each for each in self.ranked if self.times_ms[each.config] < math.inf]
        if all(each.settle() == math.inf for each in usable):
            return heading + "no config is expected to launch, so all would be timed"
        chosen = [each.config for each in choose_some(usable, self.count)]
        best, ours = min(self.times_ms.values()), min(self.times_ms[each] for each in chosen)
        text = (
            f"{heading}our choice would lose {1 - best / ours:.1%} "
            f"({ours * 1e3:.1f} us against {best * 1e3:.1f} us), "
            f"timing {len(chosen) if self.count > 1 else 0} of {len(self.runs)} configs"
        )
        if not self.costs_s:
            return text + "; the times are from Triton's cache"
        spent = sum(self.costs_s.values())
        saved = spent - self.predicting_s - sum(self.costs_s[each] for each in chosen)
        return text + f", and save {saved:.1f} s of {spent:.1f} s"


class _Pending(threading.local):
    check: _Check | None = None


_pending = _Pending()


def start(
    tuner: Any,
    configs: list[Any],
    arguments: dict[str, Any],
    policy: Policy,
    stored: Mapping[Any, Any] | None,
) -> None:
    """`stored` are the timings that Triton has on disk, and so will not take again."""
    check = _Check(tuner, configs, arguments, policy)
    _pending.check = None if stored else check
    if stored:
        for config, quantiles in stored.items():
            check.add_timing(config, quantiles)
        check.finish()


def wrap_timing(bench: Method) -> Method:
    """An autotuner's `_bench`, whose results pass through unchanged."""

    def _bench(tuner: Any, /, *args: Any, **kwargs: Any) -> Any:
        started = time.perf_counter()
        quantiles = bench(tuner, *args, **kwargs)
        check, config = _pending.check, kwargs.get("config")
        # Each call of the autotuner has new `nargs`, so an interrupted check gets no later timing.
        is_outermost = getattr(tuner._bench, "__func__", None) is _bench
        if check and is_outermost and check.named is tuner.nargs and config in check.runs:
            check.add_timing(config, quantiles, time.perf_counter() - started)
            if len(check.times_ms) == len(check.runs):
                _pending.check = None
                check.finish()
        return quantiles

    return _bench
