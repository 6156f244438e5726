"""The work of a launch."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from .. import _capi
from .._capi import PerfError
from .._report import Note
from .._target import Target, TargetLike, as_target
from ._call import Binding, Grid, bind, check_config, make_call
from ._ttir import ParsedIR
from ._values import ValueReader


class DataDependentError(PerfError):
    """The counts depend on an argument whose value cannot be passed on."""


@dataclass(frozen=True)
class Counts:
    """One launch. Flops are as issued, so they include masked lanes."""

    flops: int
    matrix_flops: int
    bytes: int
    """Distinct bytes read plus distinct bytes written, with masks respected."""
    requested_bytes: int | None
    """What all loads and stores ask for, with masks respected and repeats included."""
    flops_by_kind: dict[tuple[str, str], int]
    """By unit and type, such as ("matrix", "bf16")."""
    time_s: float
    """The roofline bound."""
    bound: str
    approximate: bool
    data_dependent: list[Note]
    """What the figures leave out or assume, and why."""
    type_bits: dict[str, int] = field(default_factory=dict, repr=False)
    """The width of each type in `flops_by_kind`."""

    @property
    def partial(self) -> bool:
        """Whether the figures leave anything out, or assume anything."""
        return bool(self.data_dependent)


def count(
    kernel: Any,
    grid: Grid,
    args: Mapping[str, Any],
    config: Any,
    target: TargetLike,
    *,
    assumed_length: int | None = None,
) -> Counts:
    """Counts a launch. `args` are by name, and `config` is a triton.Config or None.

    `assumed_length` stands for a length that is loaded from a tensor whose values are not known.
    """
    return count_with(ValueReader(), kernel, grid, args, config, target, assumed_length)


def count_with(
    reader: ValueReader,
    kernel: Any,
    grid: Grid,
    args: Mapping[str, Any],
    config: Any,
    target: TargetLike,
    assumed_length: int | None = None,
) -> Counts:
    chip = as_target(target)
    if config:
        check_config(config)
    call = make_call(kernel, args, config, chip)
    return count_bound(call.ir, bind(call, grid, reader, assumed_length), chip)


def count_bound(ir: ParsedIR, binding: Binding, chip: Target) -> Counts:
    record = json.loads(_capi.take_string(_capi.kernel_count(ir, chip, binding.pack())))
    if record["time_s"] is None:
        raise DataDependentError(
            "the counts depend on values that are not known: "
            f"flops are {record['flops']}, and bytes {record['bytes']}"
        )
    by_kind: Counter[tuple[str, str]] = Counter()
    for part in record["flops_by_kind"]:
        by_kind[part["unit"], part["type"]] += part["flops"]
    return Counts(
        flops=record["flops"],
        matrix_flops=sum(flops for (unit, _), flops in by_kind.items() if unit == "matrix"),
        bytes=record["bytes"],
        requested_bytes=record["requested_bytes"],
        flops_by_kind=dict(by_kind),
        time_s=record["time_s"],
        bound=record["bound"],
        approximate=record["approximate"],
        data_dependent=[Note(**note) for note in record["uncounted"] + record["assumptions"]],
        type_bits={part["type"]: part["bits"] for part in record["flops_by_kind"]},
    )
