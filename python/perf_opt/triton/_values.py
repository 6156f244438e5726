"""The values of the small integer tensors that a kernel's work depends on."""

import ctypes
import math
import sys
import weakref
from array import array
from typing import Any

from .. import _capi
from .._tensors import MOST_VALUES, find_span


class Values:
    """A copy of 64-bit integers, which the library holds too."""

    def __init__(self, address: int, count: int) -> None:
        self._bytes = ctypes.string_at(address, 8 * count)
        self.handle: int = _capi.values_create(address, count)
        weakref.finalize(self, _capi.library.perfValuesDestroy, self.handle)

    @staticmethod
    def of(numbers: list[int]) -> "Values":
        packed = array("q", numbers)
        return Values(*packed.buffer_info())

    def to_list(self) -> list[int]:
        return array("q", self._bytes).tolist()


def _read_torch(torch: Any, tensor: Any) -> Values | None:
    if (span := find_span(tensor)) is None:
        return None
    # A copy would wait for the stream, which ends a capture.
    if tensor.is_cuda and torch.cuda.is_current_stream_capturing():
        return None
    copy = tensor.detach().as_strided((span,), (1,)).cpu().to(torch.int64)
    return Values(copy.data_ptr(), span)


def _read(tensor: Any) -> Values | None:
    torch = sys.modules.get("torch")
    if torch and isinstance(tensor, torch.Tensor):
        return _read_torch(torch, tensor)
    if not hasattr(tensor, "__array__") or math.prod(getattr(tensor, "shape", ())) > MOST_VALUES:
        return None
    given = tensor.__array__()
    if given.dtype.kind not in "biu" or given.size > MOST_VALUES:
        return None
    copy = given.astype("int64", order="C", copy=False)
    return Values(copy.ctypes.data, copy.size)


class ValueReader:
    """Reads each tensor once."""

    def __init__(self) -> None:
        # Holding the tensor keeps its id from being reused.
        self._read: dict[int, tuple[Any, Values | None]] = {}

    def get(self, tensor: Any) -> Values | None:
        """Returns None where the values are not at hand."""
        if id(tensor) not in self._read:
            self._read[id(tensor)] = tensor, _read(tensor)
        return self._read[id(tensor)][1]

    def get_if_read(self, tensor: Any) -> Values | None:
        return self.get(tensor) if id(tensor) in self._read else None

    @property
    def has_values(self) -> bool:
        return any(values for _, values in self._read.values())
