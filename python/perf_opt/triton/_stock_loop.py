"""What we rely on in `run` of Triton's own autotuner, the loop that prunes, times and launches."""

import copy
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import FrameType
from typing import Any, NoReturn

import triton

from ._fallback import get_release

TIMES_SOLE_CONFIG = get_release() < (3, 8)
"""Later releases neither time a sole config nor call `reset_to_zero` for it."""


class _KeyIsTuned(BaseException):
    """Ends a call of the loop before it times anything."""


def run_restartable(run: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
    """Calls the loop so that `StockLoop.skip_timing` works where `TIMES_SOLE_CONFIG`."""
    try:
        return run(*args, **kwargs)
    except _KeyIsTuned:
        pass
    return run(*args, **kwargs)


class StockLoop:
    """One call of the loop, which has met a new key and is waiting for its pruning."""

    def __init__(self, tuner: Any, frame: FrameType) -> None:
        self._tuner, self._key = tuner, frame.f_locals["key"]
        is_restartable = frame.f_back and frame.f_back.f_code is run_restartable.__code__
        self.can_skip_timing = bool(is_restartable) or not TIMES_SOLE_CONFIG

    @staticmethod
    def find(tuner: Any, caller: FrameType) -> "StockLoop | None":
        """Returns None if `caller` is anything else, such as a library's own loop."""
        is_stock = caller.f_globals is vars(triton.runtime.autotuner)
        return StockLoop(tuner, caller) if is_stock and "key" in caller.f_locals else None

    def read_stored_timings(self, configs: Sequence[Any]) -> dict[Any, Any] | None:
        """The timings of just these configs that the loop would find in its cache on disk."""

        class NotStored(Exception):
            pass

        def refuse_to_time() -> NoReturn:
            raise NotStored

        if self._tuner.cache_results:
            probe = copy.copy(self._tuner)
            probe.cache = {}
            with suppress(NotStored):
                triton.runtime.Autotuner.check_disk_cache(probe, self._key, configs, refuse_to_time)
                return dict(probe.configs_timings)
        return None

    def skip_timing(self, config: Any, arguments: dict[str, Any], had_rivals: bool) -> list[Any]:
        """Does for `config` what the loop does for the winner of its timings."""
        self._tuner.cache[self._key] = config
        if had_rivals or TIMES_SOLE_CONFIG:
            self._tuner.pre_hook(arguments | config.all_kwargs(), reset_only=True)
        if TIMES_SOLE_CONFIG:
            raise _KeyIsTuned
        return [config]
