"""Chips."""

import json
import os
import weakref
from collections.abc import Mapping
from ctypes import c_double
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from . import _capi


@dataclass(frozen=True)
class TileResources:
    """What one block of a GEMM tiling takes. Registers are for each lane."""

    shared_bytes: int
    registers: int
    spills: int
    blocks_per_unit: int
    occupancy: float
    instruction: str
    tile_registers: int
    """One wave's A, B, accumulator and output tiles, in the chip's allocation granule."""
    rocwmma_cost: int
    """The same in rocWMMA's granule of 16."""
    fits: bool
    reason: str
    """Why the block cannot launch, or empty."""


class Target:
    """A product, an architecture, a driver's name for a device, or a .json chip file.

    `overrides` replace its figures: `Target("h100-sxm", units=114, clock_mhz=1755)`.
    """

    def __init__(self, name_or_file: str | os.PathLike[str], **overrides: float) -> None:
        changes = ",".join(f"{field}={value}" for field, value in overrides.items())
        self._adopt(_capi.target_create(_capi.encode_path(name_or_file), _capi.encode(changes)))

    def _adopt(self, handle: int) -> None:
        self._as_parameter_ = handle
        weakref.finalize(self, _capi.library.perfTargetDestroy, handle)

    @classmethod
    def from_dict(cls, chip_file: Mapping[str, Any]) -> "Target":
        """The chip that the contents of a chip file describe."""
        if not isinstance(chip_file, Mapping):
            raise TypeError(f"expected the contents of a chip file, not {type(chip_file).__name__}")
        target = cls.__new__(cls)
        target._adopt(_capi.target_from_json(json.dumps(dict(chip_file)).encode()))
        return target

    def to_dict(self) -> dict[str, Any]:
        """A chip file with every figure."""
        return dict(json.loads(_capi.take_string(_capi.target_to_json(self))))

    def __reduce__(self) -> tuple[Any, ...]:
        return Target.from_dict, (self.to_dict(),)

    def __repr__(self) -> str:
        return f"Target({self.name!r})"

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return self.to_dict()

    @property
    def name(self) -> str:
        return str(self._fields["name"])

    @property
    def arch(self) -> str:
        return str(self._fields["arch"])

    @property
    def bytes_per_s(self) -> float:
        return float(self._fields["bandwidth_gb_per_s"]) * 1e9

    @property
    def is_calibrated(self) -> bool:
        """Whether the constants for tiles were measured on this very product."""
        return self.name in self._fields["fitted"]["triton"]["products"].split(", ")

    def peak_flops(self, dtype: object) -> float:
        """The dense flops per second of a contraction of `dtype`, a name or a framework's type."""
        peak = c_double()
        _capi.target_peak(self, _capi.encode_type(dtype), peak)
        return peak.value

    def tile_resources(self, dtype: object, config: Mapping[str, int]) -> TileResources:
        """What a GEMM block takes, for a config keyed like perf.tiling."""
        tiling = _capi.pack_tilings([config])
        text = _capi.tiling_resources(self, _capi.encode_type(dtype), tiling.buffer_info()[0])
        return TileResources(**json.loads(_capi.take_string(text)))


TargetLike = Target | str | os.PathLike[str]
_built_in = lru_cache(maxsize=256)(Target)


def as_target(target: TargetLike) -> Target:
    if isinstance(target, Target):
        return target
    # A file may change between calls.
    is_file = os.fspath(target).lower().endswith(".json")
    return Target(target) if is_file else _built_in(os.fspath(target))
