"""Runs a script with every Triton autotuner sped up, or converts a saved .ttir file."""

import argparse
import json
import os
import sys
from pathlib import Path

from .. import PerfError
from ._install import install
from ._ttir import to_generic

PROGRAM = "python -m perf_opt.triton"


def number_or_share(text: str) -> int | float:
    return float(text) if "." in text else int(text)


def _run(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        f"{PROGRAM} run",
        description="Runs a script as if it and its workers began with perf_opt.triton.install().",
    )
    parser.add_argument(
        "--top-k", type=number_or_share, default=3, help="the most configs to time (default: 3)"
    )
    parser.add_argument("--target", help="a chip or chip file (default: the device)")
    parser.add_argument("--assumed-length", type=int, help="for lengths that cannot be read")
    parser.add_argument(
        "--check",
        type=os.path.abspath,
        metavar="FILE",
        help="time every config, report on our choices, and add the timings to this .json.gz file",
    )
    parser.add_argument("-m", dest="is_module", action="store_true", help="run a module")
    parser.add_argument("script")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="the script's own")
    options = parser.parse_args(arguments)
    # The script may change its folder.
    if options.target and os.path.isfile(options.target):
        options.target = os.path.abspath(options.target)
    settings = {key: vars(options)[key] for key in ("top_k", "target", "assumed_length", "check")}
    try:
        install(**settings)
    except PerfError as error:
        parser.error(str(error))
    paths = [str(Path(__file__).with_name("_startup")), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    os.environ["PERF_OPT_TRITON_INSTALL"] = json.dumps(settings)
    module = ["-m"] if options.is_module else []
    # argparse drops a "--" that is meant for the script.
    command = arguments[len(arguments) - len(options.arguments) - 1 :]
    command = command if command[0] == options.script else [options.script, *command]
    os.execv(sys.executable, [sys.executable, *module, *command])


def _convert(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        PROGRAM,
        description="Prints a saved .ttir file in the generic form that perf-report reads.",
        epilog=f"To speed up a script's autotuning, see `{PROGRAM} run --help`.",
    )
    parser.add_argument("file", type=Path, help="TTIR that this version of Triton wrote")
    parser.add_argument("--target", help="the chip to record in the IR")
    options = parser.parse_args(arguments)
    try:
        print(to_generic(options.file.read_text(encoding="utf-8-sig"), options.target))
    except (OSError, PerfError, UnicodeError) as error:
        sys.exit(f"error: {options.file}: {error}")


def main() -> None:
    if sys.argv[1:2] == ["run"]:
        _run(sys.argv[2:])
    else:
        _convert(sys.argv[1:])


if __name__ == "__main__":
    main()
