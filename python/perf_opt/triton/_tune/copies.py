"""A launch's buffers on the device, and whether two configs leave the same in them."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

import torch

from ..._capi import PerfError
from .snapshot import Snapshot, view_as

# What lies around the buffers. Read as a float, it is a NaN.
GUARD_BYTE = 0xFF
GAP_BYTES = 1 << 16
OUT_OF_BOUNDS = "it writes out of bounds"

# What another order of sums may change, relative to a value. Narrow types round once at the end,
# and so differ by a last place.
_TOLERANCES = {torch.float64: 1e-12, torch.float32: 2e-5} | {
    dtype: torch.finfo(dtype).eps
    for dtype in (
        *(torch.float16, torch.bfloat16, torch.float8_e4m3fn, torch.float8_e5m2),
        *(torch.float8_e4m3fnuz, torch.float8_e5m2fnuz),
    )
}
_COARSEST_TOLERANCE = _TOLERANCES[torch.bfloat16]
_INTEGERS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}


def _is_close(found: Any, expected: Any, before: Any, dtype: Any) -> bool:
    """Takes bytes, and looks at the elements that either has changed."""
    found, expected, before = (
        view_as(each, _INTEGERS[dtype.itemsize]) for each in (found, expected, before)
    )
    is_written = (found != before) | (expected != before)
    wide = torch.float64 if dtype == torch.float64 else torch.float32
    found, expected = (each[is_written].view(dtype).to(wide) for each in (found, expected))
    sizes = expected.abs().nan_to_num(0, 0)
    tolerance = _TOLERANCES[dtype]
    fine = min(tolerance, _COARSEST_TOLERANCE)
    # An element that is small by cancellation has the error of larger ones. Those that are equal
    # do not count as such, since they may be markers such as -1e30.
    typical = float(sizes[sizes > 0].median().nan_to_num(0))
    largest = float((sizes * (found != expected)).max())
    slack = fine * max(4 * typical, largest)
    if not torch.allclose(found, expected, 2 * tolerance, slack, equal_nan=True):
        return False
    # Rounding changes few elements, and a bias changes all.
    errors = (found - expected).nan_to_num(0, 0, 0)
    return bool(errors.norm(dtype=torch.float64) <= fine / 2 * sizes.norm(dtype=torch.float64))


class _Region(NamedTuple):
    name: str
    place: slice
    dtype: Any
    """Bytes, if the arguments view it in several types."""


class Case(NamedTuple):
    """An image of all the buffers before a launch, and after the library's config."""

    before: Any
    after: Any
    checksum: int


def _add_up(*images: Any) -> int:
    return sum(int(each.view(torch.int64).sum()) for each in images)


class Copies:
    """The buffers lie in one allocation, between guards, so that a stray write shows."""

    def __init__(self, snapshot: Snapshot, device: Any, guard_bytes: int) -> None:
        self._regions, end = list[_Region](), 0
        for (name, dtypes), data in zip(snapshot.buffers, snapshot.data, strict=True):
            dtype = next(iter(dtypes)) if len(dtypes) == 1 else torch.uint8
            self._regions.append(_Region(name, slice(end, end + len(data)), dtype))
            end += (len(data) // GAP_BYTES + 2) * GAP_BYTES
        guard_bytes += -guard_bytes % GAP_BYTES
        whole = torch.full((end + 2 * guard_bytes,), GUARD_BYTE, dtype=torch.uint8, device=device)
        first, self.image, last = whole.split([guard_bytes, end, guard_bytes])
        self.guards = first, last
        self.buffers = [self.image[each.place] for each in self._regions]
        for buffer, data in zip(self.buffers, snapshot.data, strict=True):
            buffer.copy_(data)

    def disturb(self, image: Any, steering: Collection[int]) -> Any:
        """Other data of the same kind, since real data can hide a fault: inputs may be zero, and
        an output may hold the right values from an earlier use of its memory."""
        image = image.clone()
        torch.manual_seed(0)
        for index, (_, place, dtype) in enumerate(self._regions):
            if index in steering:
                continue
            if dtype in _TOLERANCES:
                values = view_as(image[place], dtype)
                factors = torch.rand(len(values), device=image.device) / 2 + 0.5
                values.copy_(values.float() * factors if image[place].any() else factors / 100)
            else:
                lowest = image[place][:: dtype.itemsize]
                lowest ^= torch.randint_like(lowest, 2)
        return image

    def make_case(self, before: Any) -> Case:
        """Call it after the library's config has run on `before`."""
        after = self.image.clone()
        return Case(before, after, _add_up(before, after))

    def list_written(self, case: Case) -> Iterator[slice]:
        places = (each.place for each in self._regions)
        return (each for each in places if not torch.equal(case.before[each], case.after[each]))

    def find_difference(self, case: Case) -> str:
        """How the buffers differ from those that the library's config leaves, or "".

        Raises where memory that later checks need is lost.
        """
        if _add_up(case.before, case.after) != case.checksum or any(
            each.amin() != GUARD_BYTE for each in self.guards
        ):
            raise PerfError(OUT_OF_BOUNDS)
        ends = [*(each.place.start for each in self._regions[1:]), len(self.image)]
        for (name, place, dtype), end in zip(self._regions, ends, strict=False):
            if not torch.equal(self.image[place.stop : end], case.before[place.stop : end]):
                return OUT_OF_BOUNDS
            found, expected = self.image[place], case.after[place]
            if not torch.equal(found, expected) and not (
                dtype in _TOLERANCES and _is_close(found, expected, case.before[place], dtype)
            ):
                return f"it leaves other values in {name}"
        return ""
