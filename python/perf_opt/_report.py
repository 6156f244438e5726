"""Reports on MLIR. The fields are the keys of the JSON report; an unknown figure is None."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from . import _capi
from ._target import TargetLike, as_target

Source = str | bytes | os.PathLike[str]
Bindings = Mapping[str, int] | Iterable[str] | str | None


@dataclass(frozen=True)
class Note:
    op: str
    loc: str
    reason: str
    measured_s: float | None = None


@dataclass(frozen=True)
class _Figures:
    flops: int | None
    bytes: int | None
    flops_formula: str | None
    bytes_formula: str | None
    intensity: float | None
    bound: str | None
    crossover: str | None
    time_s: float | None
    estimate_s: float | None


@dataclass(frozen=True)
class OpReport(_Figures):
    """A kernel, with totals over its executions."""

    op: str
    loc: str
    kind: str
    signature: str
    executions: int | None
    peak_flops_per_s: float | None
    approximate: bool
    label: str | None = None
    measured_s: float | None = None
    lost_s: float | None = None
    roof_share: float | None = None
    predicted_s: float | None = None
    limit: str | None = None


@dataclass(frozen=True)
class KernelReport:
    """What the runtime launches, with totals over its executions. `ops` are indices."""

    ops: list[int]
    main_op: int
    kind: str
    module: str
    executions: int
    flops: int
    bytes: int
    limit: str
    predicted_s: float
    live_bytes: int | None


@dataclass(frozen=True)
class ModuleReport:
    """A module with those within it. A `*` in the path stands for each number of a layer."""

    path: str
    instances: int
    kernels: int
    predicted_s: float


@dataclass(frozen=True)
class Advice:
    kind: str
    message: str
    ops: list[int] = field(repr=False)
    saved_s: float | None


@dataclass(frozen=True)
class FunctionReport(_Figures):
    name: str
    fused_bytes: int | None
    fused_time_s: float | None
    partial: bool
    uncounted: list[Note]
    notes: list[Note]
    ops: list[OpReport] = field(repr=False)
    runtime: str | None = None
    predicted_s: float | None = None
    predicted_limit: str | None = None
    wall_s: float | None = None
    predicted_by_phase: dict[str, float] | None = None
    memory_by_role: dict[str, int] | None = None
    host_link_bytes: int | None = None
    weight_bytes: int | None = None
    input_bytes: int | None = None
    working_bytes: int | None = None
    link_bytes: int | None = None
    collective_s: float | None = None
    fits: bool | None = None
    kernels: list[KernelReport] = field(default_factory=list, repr=False)
    modules: list[ModuleReport] = field(default_factory=list, repr=False)
    advice: list[Advice] = field(default_factory=list)
    measured_s: float | None = None
    idle_s: float | None = None
    counted_s: float | None = None
    gain_s: float | None = None
    mfu: float | None = None
    bandwidth_use: float | None = None


@dataclass(frozen=True)
class Report:
    functions: list[FunctionReport]
    _json: str = field(repr=False)
    _render: Callable[[str], str] | None = field(default=None, repr=False, compare=False)

    def render(self, format: str = "table") -> str:
        """What `perf-report` prints in a `format`, such as "html"."""
        if self._render is None:
            raise _capi.PerfError("only a report that analyze made can be rendered")
        return self._render(format)

    def to_dict(self) -> dict[str, Any]:
        """What `perf-report --format=json` prints."""
        return dict(json.loads(self._json))


def _pick(kind: type, record: Mapping[str, Any]) -> dict[str, Any]:
    return {each.name: record.get(each.name) for each in fields(kind)}


def _read_function(record: Mapping[str, Any]) -> FunctionReport:
    kinds: dict[str, type] = {"ops": OpReport, "kernels": KernelReport, "modules": ModuleReport}
    kinds |= {"advice": Advice, "uncounted": Note}
    nested = {
        key: [kind(**_pick(kind, each)) for each in record[key]] for key, kind in kinds.items()
    }
    nested["notes"] = [Note(note["op"], note["loc"], note["message"]) for note in record["notes"]]
    return FunctionReport(**_pick(FunctionReport, {**record, **nested}))


def read_report(view: Callable[[str], str]) -> Report:
    """`view` prints the report in a format."""
    text = view("json")
    return Report([_read_function(each) for each in json.loads(text)["functions"]], text, view)


def find_file(source: Source) -> Path | None:
    """The file that `source` names, or None if it is the IR itself."""
    if isinstance(source, str) and re.fullmatch(r"[^{\n]*\.(mlir|mlirbc|onnx)", source):
        return Path(source)
    return Path(source) if isinstance(source, os.PathLike) else None


def read_source(source: Source) -> bytes:
    if file := find_file(source):
        if file.suffix.lower() == ".onnx":
            raise _capi.PerfError(
                f"'{file}' is ONNX; convert it with iree-import-onnx FILE -o torch.mlir, and then "
                "iree-compile torch.mlir --compile-to=input --mlir-print-op-generic"
            )
        try:
            return file.read_bytes()
        except FileNotFoundError:
            raise _capi.MissingFileError(f"there is no file '{source!s}'") from None
        except (OSError, ValueError) as error:
            raise _capi.PerfError(f"cannot read '{source!s}': {error}") from None
    if not isinstance(source, str | bytes):
        raise _capi.PerfError(
            f"expected MLIR text, bytecode or a path, not {type(source).__name__}"
        )
    return source.encode(errors="backslashreplace") if isinstance(source, str) else source


def _read_ir(source: Source) -> bytes:
    ir = read_source(source)
    if re.search(rb"= (stablehlo|chlo)\.[a-z]", ir) and find_spec("jax"):
        from .jax import to_generic

        return to_generic(ir).encode()
    return ir


def list_bindings(bind: Bindings) -> list[str]:
    if isinstance(bind, Mapping):
        return [f"{name}={value}" for name, value in bind.items()]
    if isinstance(bind, str):
        return bind.split(",") if bind else []
    return [] if bind is None else list(bind)


def render(
    source: Source,
    target: TargetLike | None,
    format: str = "table",
    bind: Bindings = None,
    **options: Any,
) -> str:
    """What `perf-report` prints in a `format`. The other arguments are those of `analyze`."""
    request = json.dumps({**options, "bind": list_bindings(bind), "format": format}).encode()
    ir = _read_ir(source)
    chip = None if target is None else as_target(target)
    return _capi.take_string(_capi.analyze(ir, len(ir), chip, request))


def analyze(
    mlir_text: Source, target: TargetLike | None, bind: Bindings = None, **options: Any
) -> Report:
    """Counts and bounds the entry functions of MLIR text, bytecode or a file.

    With no `target`, the chip is read from the IR. `bind` is such as `{"arg0.d0": 128}`. The
    options are those of perf-report: `entry`, `allow_tf32`, `strict`, `blas_bytes`, `grid`,
    `runtime`, `num_warps`, `num_stages`, `assumed_length` and `data`, such as
    `{"lengths": [100, 256]}`.
    """
    options.pop("format", None)
    view: Callable[[str], str] = partial(
        render, _read_ir(mlir_text), target, bind=list_bindings(bind), **options
    )
    return read_report(view)
