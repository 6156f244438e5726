"""Measured GEMM timings, and their CSV form."""

import csv
import gzip
import math
import re
from pathlib import Path

Shape = tuple[int, int, int]
Sweep = dict[Shape, list[tuple[dict[str, int], float]]]
"""For each (m, n, k), its tilings with their seconds."""


def _read_integer(cell: str) -> int:
    """A table that once had a gap writes 4096 as 4096.0. Three zeros may be thousands."""
    return int(re.sub(r"[.,]00?\s*$", "", cell))


def read_sweep(path: Path) -> Sweep:
    """Reads columns m, n, k, time_us, and the keys of a tiling, from a .csv or .csv.gz."""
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
            tiling = {key: _read_integer(cell) for key, cell in fields.items()}
            shape = tiling.pop("m"), tiling.pop("n"), tiling.pop("k")
        except (KeyError, ValueError) as error:
            raise ValueError(
                f"{path}:{number}: expected numbers under the columns "
                f"m, n, k, time_us and the keys of a tiling ({error})"
            ) from None
        if not 0 < seconds < math.inf:
            raise ValueError(f"{path}:{number}: time_us must be positive and finite")
        sweep.setdefault(shape, []).append((tiling, seconds))
    if not sweep:
        raise ValueError(f"{path} has no timings")
    return sweep


def write_sweep(path: Path, sweep: Sweep) -> None:
    rows = [
        {"m": m, "n": n, "k": k, **tiling, "time_us": round(seconds * 1e6, 2)}
        for (m, n, k), timings in sweep.items()
        for tiling, seconds in timings
    ]
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)
