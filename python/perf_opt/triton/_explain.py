"""The parts of each config's prediction, and their table."""

import html
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from .._report import Note
from .._target import TargetLike, as_target
from ._call import Grid
from ._candidates import make_candidates
from ._predict import compile_leaders


@dataclass(frozen=True)
class Explanation:
    """The prediction for one config."""

    config: Any
    time_s: float
    """`math.inf` if it cannot launch."""
    obstacle: str
    """Why it cannot launch, or empty."""
    limit: str = ""
    """The busiest of `components`."""
    components: dict[str, float] = field(default_factory=dict)
    """The seconds for which each part of the chip is busy. They overlap."""
    bound_s: float = 0
    """The roofline bound."""
    waves: float = 0
    shared_bytes: int = 0
    registers: int = 0
    spills: int = 0
    blocks_per_unit: int = 0
    occupancy: float = 0
    """The share of a unit's warps that its blocks fill."""
    assumptions: list[Note] = field(default_factory=list)
    """What the prediction assumes or leaves out."""
    is_compiled: bool = False
    """Whether its shared memory, registers and spills are the compiler's, and not the model's."""


class Explanations(list[Explanation]):
    """In the order of the configs. It prints as a table with the fastest first."""

    def _tabulate(self) -> tuple[list[str], list[list[str]]]:
        """The headings, and rows of which those that cannot launch end early, with the reason."""
        options = [each.config.all_kwargs() for each in self]
        keys = list(dict.fromkeys(key for option in options for key in option))
        # What all configs share tells none apart.
        keys = [
            key for key in keys if len({repr(option.get(key)) for option in options}) > 1
        ] or keys
        parts = list(dict.fromkeys(k for each in self for k, v in each.components.items() if v))
        headings = [*keys, "time us", "limit", *(f"{part} us" for part in parts)]
        headings += ["shared KiB", "registers", "spills", "occupancy", "waves"]
        if has_compiled := any(each.is_compiled for each in self):
            headings.append("resources by")
        rows = []
        for each in sorted(self, key=lambda each: each.time_s):
            row = [str(each.config.all_kwargs().get(key, "")) for key in keys]
            if each.time_s == math.inf:
                rows.append([*row, f"cannot launch: {each.obstacle}"])
                continue
            row += [f"{each.time_s * 1e6:.1f}", each.limit]
            row += [f"{each.components[part] * 1e6:.1f}" for part in parts]
            row += [f"{each.shared_bytes / 1024:.1f}", str(each.registers), str(each.spills)]
            row += [f"{each.occupancy:.0%}", f"{each.waves:.2f}"]
            rows.append(row + ["compiler" if each.is_compiled else "model"] * has_compiled)
        return headings, rows

    def _list_notes(self) -> list[str]:
        notes = (note for each in self for note in each.assumptions)
        return list(dict.fromkeys(f"{note.loc}: {note.op}: {note.reason}" for note in notes))

    def __str__(self) -> str:
        headings, rows = self._tabulate()
        sized = [row if len(row) == len(headings) else row[:-1] for row in [headings, *rows]]
        widths = [max(len(row[i]) for row in sized if i < len(row)) for i in range(len(headings))]
        lines = ["  ".join(map(str.rjust, row, widths)) for row in [headings, *rows]]
        return "\n".join([*lines, *self._list_notes()])

    __repr__ = __str__

    def _repr_html_(self) -> str:
        headings, rows = self._tabulate()
        lines = ["<table><tr>", *(f"<th>{html.escape(each)}</th>" for each in headings), "</tr>"]
        for *cells, last in rows:
            span = len(headings) - len(cells)
            lines += ["<tr>", *(f"<td>{html.escape(each)}</td>" for each in cells)]
            lines.append(f'<td colspan="{span}">{html.escape(last)}</td></tr>')
        notes = (f"<p>{html.escape(note)}</p>" for note in self._list_notes())
        return "".join([*lines, "</table>", *notes])


def explain(
    kernel: Any,
    grid: Grid,
    args: Mapping[str, Any],
    configs: Iterable[Any],
    target: TargetLike,
    compile: int = 0,
    *,
    assumed_length: int | None = None,
) -> Explanations:
    """Takes the arguments of `predict`, and gives the parts of each prediction."""
    explanations, chip = Explanations(), as_target(target)
    candidates = make_candidates(kernel, grid, args, configs, chip, assumed_length)
    compile_leaders(candidates, compile)
    for candidate in candidates:
        record = candidate.describe()
        record["time_s"] = candidate.seconds
        record["assumptions"] = [Note(**note) for note in record["assumptions"]]
        explanations.append(
            Explanation(candidate.config, **record, is_compiled=candidate.is_compiled)
        )
    return explanations
