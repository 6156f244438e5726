"""Measured GEMM timings, and their CSV form."""

import csv
import gzip
import math
import re
from pathlib import Path
from typing import NamedTuple

from .._capi import TILING_KEYS


class Gemm(NamedTuple):
    """A product, by the arguments of `gemm_times`."""

    m: int
    n: int
    k: int
    dtype: str = "bf16"
    layout: str = "nt"
    rhs_dtype: str | None = None
    runtime_sizes: bool = False


Sweep = dict[Gemm, list[tuple[dict[str, int], float]]]
"""For each product, its tilings with their seconds."""

LIBRARY = dict.fromkeys(TILING_KEYS, 0)
"""In place of a tiling, this stands for the vendor's library."""


def split_off_library(sweep: Sweep) -> tuple[Sweep, dict[Gemm, float]]:
    """The timings of tilings, and the library's."""
    tiled: Sweep = {}
    library = {}
    for gemm, timings in sweep.items():
        for tiling, seconds in timings:
            if tiling.get("block_m") == 0:
                library[gemm] = seconds
            else:
                tiled.setdefault(gemm, []).append((tiling, seconds))
    return tiled, library


def _read_integer(cell: str) -> int:
    """A table that once had a gap writes 4096 as 4096.0. Three zeros may be thousands."""
    return int(re.sub(r"[.,]00?\s*$", "", cell))


def read_sweep(path: Path, dtype: str = "bf16") -> Sweep:
    """Reads a .csv or .csv.gz whose columns are the fields of `Gemm`, a tiling's, and time_us."""
    sweep: Sweep = {}
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", newline="", encoding="utf-8-sig") as file:
        lines = file.read().splitlines()
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip(' \t,;"')]
    delimiter = max(",;\t", key=(filled[0][1] if filled else "").count)
    rows = csv.reader((line for _, line in filled), delimiter=delimiter, skipinitialspace=True)
    keys = [key.strip().lower() for key in next(rows, [])]
    for (number, _), row in zip(filled[1:], rows, strict=False):
        try:
            fields = {key: cell for key, cell in zip(keys, row, strict=True) if key or cell}
            # A spreadsheet that parts cells by semicolons writes decimals with a comma.
            time_us = fields.pop("time_us")
            seconds = float(time_us.replace(",", ".") if delimiter == ";" else time_us) * 1e-6
            types = {key: fields.pop(key, "").strip() for key in ("dtype", "layout", "rhs_dtype")}
            has_runtime_sizes = fields.pop("runtime_sizes", "").strip().lower() in ("1", "true")
            tiling = {
                key: _read_integer(cell)
                for key, cell in fields.items()
                if cell or key not in ("group_m", "split_k")
            }
            m, n, k = (tiling.pop(key) for key in "mnk")
            gemm = Gemm(
                m,
                n,
                k,
                types["dtype"] or dtype,
                types["layout"] or "nt",
                types["rhs_dtype"] or None,
                has_runtime_sizes,
            )
        except (KeyError, ValueError) as error:
            raise ValueError(
                f"{path}:{number}: expected numbers under the columns "
                f"m, n, k, time_us and the keys of a tiling ({error})"
            ) from None
        if not 0 < seconds < math.inf:
            raise ValueError(f"{path}:{number}: time_us must be positive and finite")
        sweep.setdefault(gemm, []).append((tiling, seconds))
    if not sweep:
        raise ValueError(f"{path} has no timings")
    return sweep


def write_sweep(path: Path, sweep: Sweep) -> None:
    rows = [
        {**gemm._asdict(), **tiling, "time_us": round(seconds * 1e6, 2)}
        for gemm, timings in sweep.items()
        for tiling, seconds in timings
    ]
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(
            file, list(dict.fromkeys(key for row in rows for key in row)), lineterminator="\n"
        )
        writer.writeheader()
        writer.writerows(rows)
