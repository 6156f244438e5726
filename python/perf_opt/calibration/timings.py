"""Measured GEMM timings, and their CSV form."""

import csv
import gzip
import math
from pathlib import Path

Shape = tuple[int, int, int]
Sweep = dict[Shape, list[tuple[dict[str, int], float]]]
"""For each (m, n, k), its tilings with their seconds."""


def read_sweep(path: Path) -> Sweep:
    """Reads columns m, n, k, time_us, and the keys of a tiling, from a .csv or .csv.gz."""
    sweep: Sweep = {}
    opener = gzip.open if path.suffix == ".gz" else open
    with opener(path, "rt", newline="", encoding="utf-8-sig") as file:
        rows = csv.DictReader(file)
        for row in rows:
            try:
                fields = {key.strip().lower(): value for key, value in row.items()}
                seconds = float(fields.pop("time_us")) * 1e-6
                shape = (int(fields.pop("m")), int(fields.pop("n")), int(fields.pop("k")))
                tiling = {key: int(value) for key, value in fields.items()}
            except (AttributeError, KeyError, TypeError, ValueError) as error:
                raise ValueError(
                    f"{path}:{rows.line_num}: expected numbers under the comma-separated columns "
                    f"m, n, k, time_us and the keys of a tiling ({error})"
                ) from None
            if not 0 < seconds < math.inf:
                raise ValueError(f"{path}:{rows.line_num}: time_us must be positive and finite")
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
