"""Prints a saved .ttir file in the generic form that perf-report reads."""

import argparse
import sys
from pathlib import Path

from .. import PerfError
from ._ttir import to_generic


def main() -> None:
    parser = argparse.ArgumentParser("python -m perf_opt.triton", description=__doc__)
    parser.add_argument("file", type=Path, help="TTIR that this version of Triton wrote")
    parser.add_argument("--target", help="the chip to record in the IR")
    options = parser.parse_args()
    try:
        print(to_generic(options.file.read_text(encoding="utf-8-sig"), options.target))
    except (OSError, PerfError, UnicodeError) as error:
        sys.exit(f"error: {options.file}: {error}")


if __name__ == "__main__":
    main()
