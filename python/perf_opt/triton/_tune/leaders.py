"""Ranks the configs of a caught launch, and compiles the best. It needs no GPU."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from ..._target import Target
from .._call import make_call
from .._candidates import Candidate, make_candidates
from .._compiler import Resources
from .._launch_file import Record
from .._record import describe_launch
from .._shortlist import choose
from .._values import ValueReader
from .snapshot import Snapshot
from .space import Variant
from .worker import Attempts, Refusal

COMPILE_LIMIT_S = 45
# No error of the model hides a winner so far behind the library's config. A config with so many
# more spills than that can take minutes to compile.
HOPELESS_RATIO, HOPELESS_SPILLS = 2, 400
# With each of these, some number of warps gets one more block on a multiprocessor.
REGISTER_CAPS = (32, 40, 48, 56, 64, 72, 80, 96, 128, 168, 255)
NUM_CAPPED = 2


class Leader(NamedTuple):
    position: int
    """Among the variants of the launch."""
    maxnreg: int | None = None

    def find(self, variants: Sequence[Variant]) -> Variant:
        variant = variants[self.position]
        return variant.with_cap(self.maxnreg) if self.maxnreg else variant


class Shortlist(NamedTuple):
    leaders: list[Leader]
    """The library's own is first."""
    num_ranked: int
    steering: set[int]
    """The buffers whose values decide trips, branches, addresses or masks."""
    record: Record
    """For a file of launches, with a run for each leader."""


def _price(
    function: Any, arguments: Any, variants: Sequence[Variant], chip: Target, reader: ValueReader
) -> dict[Candidate, Leader]:
    by_grid: dict[tuple[int, ...], list[int]] = {}
    for position, variant in enumerate(variants):
        by_grid.setdefault(variant.grid, []).append(position)
    leaders: dict[Candidate, Leader] = {}
    for grid, positions in by_grid.items():
        configs = [variants[i].config for i in positions]
        candidates = make_candidates(
            function, grid, arguments, configs, chip, reader=reader, skips_errors=True
        )
        leaders |= dict(zip(candidates, map(Leader, positions), strict=True))
    return leaders


def _drop_twins(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Stages make no other kernel where no loop is pipelined."""
    first: dict[Any, Candidate] = {}
    for each in candidates:
        ir = each.launch and each.launch.ir
        first.setdefault((ir, each.config.num_warps, each.seconds, each.share), each)
    return list(first.values())


def _list_capped(base: Candidate, variant: Variant) -> Iterator[Candidate]:
    """With each cap that is predicted to gain, where what does not fit spills."""
    needed = base.fields.registers + base.fields.spills
    for cap in REGISTER_CAPS:
        capped = Candidate(base.launch, variant.with_cap(cap).config, base.chip)
        resources = Resources(base.fields.shared_bytes, min(needed, cap), max(needed - cap, 0))
        capped.accept_compiled(resources)
        if capped.seconds < base.seconds:
            yield capped


def find_leaders(attempts: Attempts, folder: Path, chip_fields: Any, count: int) -> Shortlist:
    snapshot, chip, reader = Snapshot(folder), Target.from_dict(chip_fields), ValueReader()
    (function, variants, _), arguments = snapshot.load(snapshot.data)
    call = make_call(function, arguments, variants[0].config, chip)
    if b'"tt.int_to_ptr"' in call.ir.text:
        raise Refusal("it loads addresses, which would not point into the copies")
    starts = [data.data_ptr() for data in snapshot.data]
    tensors = (getattr(call.values[i], "base", call.values[i]) for i in call.ir.data_arguments)
    steering = {
        starts.index(each.untyped_storage().data_ptr())
        for each in tensors
        if hasattr(each, "shape")
    }
    leaders = _price(function, arguments, variants, chip, reader)
    num_ranked = len(leaders)

    def compile_all(candidates: Sequence[Candidate]) -> None:
        for each in candidates:
            if attempts.begin(str(leaders[each].find(variants)), COMPILE_LIMIT_S):
                each.compile()
            else:
                each.reject("the compiler fails")
        attempts.end()

    own, *others = _drop_twins(list(leaders))
    most_spills = own.describe().get("spills", 0) + HOPELESS_SPILLS
    others = [each for each in others if each.seconds < HOPELESS_RATIO * own.seconds]
    # There are so many that the model may say which fit, and the full compile corrects it.
    for each in others:
        each.is_doubtful = False
    others = [e for e in others if e.share <= 1 and e.describe()["spills"] < most_spills]
    compile_all([own])
    chosen = [own, *choose(others, count, compile_all)]
    if chip.arch.startswith("sm_"):
        best_caps = []
        for base in (each for each in chosen if each.seconds < math.inf):
            capped = _list_capped(base, leaders[base].find(variants))
            if best := min(capped, key=lambda each: each.seconds, default=None):
                leaders[best] = leaders[base]._replace(maxnreg=best.config.maxnreg)
                best_caps.append(best)
        best_caps = sorted(best_caps, key=lambda each: each.seconds)[:NUM_CAPPED]
        compile_all(best_caps)
        chosen += [each for each in best_caps if each.seconds < math.inf]
    record = describe_launch(function, arguments, chosen, reader)
    return Shortlist([leaders[each] for each in chosen], num_ranked, steering, record)
