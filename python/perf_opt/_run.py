"""Reports on a real run."""

import ctypes
import os
import weakref

from . import _capi
from ._report import Report, read_report
from ._target import Target, TargetLike, as_target


class CountedRun:
    """A trace that the library has read and counted."""

    def __init__(
        self, path: str | os.PathLike[str], target: TargetLike | None, device: int | None = None
    ) -> None:
        if not os.path.exists(encoded := _capi.encode_path(path)):
            raise _capi.MissingFileError(f"there is no file '{path!s}'")
        if device is not None and device < 0:
            raise _capi.PerfError(f"a device is 0 or more, not {device}")
        chip = None if target is None else as_target(target)
        (number,) = _capi.to_integers(-1 if device is None else device)
        self._as_parameter_ = _capi.run_create(encoded, chip, number)
        weakref.finalize(self, _capi.library.perfRunDestroy, self._as_parameter_)

    def render(self, format: str) -> str:
        return _capi.take_string(_capi.run_get_report(self, _capi.encode(format)))

    def get_report(self) -> Report:
        return read_report(self.render)

    def predict(self, target: Target, num_ops: int) -> list[float]:
        """The seconds of each op of the report, with the constants of `target`."""
        seconds = (ctypes.c_double * num_ops)()
        _capi.run_predict(self, target, num_ops, seconds)
        return list(seconds)


def analyze_run(
    path: str | os.PathLike[str], target: TargetLike | None = None, device: int | None = None
) -> Report:
    """Reports on a trace of torch.profiler, or on a run that `profile` saved.

    With no `target`, the chip is the one that the trace names. `device` chooses one GPU.
    """
    return CountedRun(path, target, device).get_report()
