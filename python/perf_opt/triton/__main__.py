"""Runs a script with Triton's autotuning sped up, tunes its kernels, or converts a .ttir file."""

import argparse
import importlib.util
import json
import math
import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from .. import PerfError
from .._scripts import parse_with_script
from ._fallback import check_version
from ._install import CATCH_VARIABLE, INSTALL_VARIABLE, install
from ._table_file import add_entries
from ._ttir import to_generic

PROGRAM = "python -m perf_opt.triton"
INTERRUPTED_STATUS = 128 + signal.SIGINT


def number_or_share(text: str) -> int | float:
    return float(text) if "." in text else int(text)


def _parse(parser: argparse.ArgumentParser, arguments: list[str]) -> tuple[Any, list[str]]:
    """The options, and the command of the script that follows them."""
    options, command = parse_with_script(parser, arguments)
    return options, [sys.executable, *["-m"] * options.is_module, *command]


def _make_environment(variable: str, settings: dict[str, Any]) -> dict[str, str]:
    paths = [str(Path(__file__).with_name("_startup")), os.environ.get("PYTHONPATH")]
    added = {"PYTHONPATH": os.pathsep.join(filter(None, paths)), variable: json.dumps(settings)}
    return {**os.environ, **added}


def _run(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        f"{PROGRAM} run",
        description="Runs a script as if it and its workers began with perf_opt.triton.install().",
    )
    parser.add_argument(
        "--top-k", type=number_or_share, default=3, help="the most configs to time (default: 3)"
    )
    parser.add_argument("--table", type=os.path.abspath, metavar="FILE", help="what `tune` wrote")
    parser.add_argument("--target", help="a chip or chip file (default: the device)")
    parser.add_argument("--assumed-length", type=int, help="for lengths that cannot be read")
    parser.add_argument(
        "--check",
        type=os.path.abspath,
        metavar="FILE",
        help="time every config, report on our choices, and add the timings to this .json.gz file",
    )
    options, command = _parse(parser, arguments)
    # The script may change its folder.
    if options.target and os.path.isfile(options.target):
        options.target = os.path.abspath(options.target)
    keys = "top_k", "table", "target", "assumed_length", "check"
    settings = {key: vars(options)[key] for key in keys}
    try:
        install(**settings)
    except PerfError as error:
        parser.error(str(error))
    os.execve(sys.executable, command, _make_environment(INSTALL_VARIABLE, settings))


def _catch(command: list[str], folder: str, table: Path) -> None:
    """Exits if the script fails."""
    environment = _make_environment(CATCH_VARIABLE, {"folder": folder, "table": str(table)})
    # Ctrl-C is the script's to handle, and may be how a server is meant to end.
    handler = signal.signal(signal.SIGINT, lambda *_: None)
    status = subprocess.run(command, env=environment).returncode
    signal.signal(signal.SIGINT, handler)
    if status:
        print(f"error: the script ended with status {status}; nothing is tuned", file=sys.stderr)
        sys.exit(status if status > 0 else 128 - status)


def _tune(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        f"{PROGRAM} tune",
        description="Runs a script, and then searches for faster configs of its Triton kernels.",
    )
    parser.add_argument(
        "-o", dest="table", type=Path, required=True, metavar="FILE", help="the table to add to"
    )
    parser.add_argument(
        "--top-k", type=int, default=8, help="the leaders to time for each launch (default: 8)"
    )
    parser.add_argument(
        "--budget", type=float, default=math.inf, metavar="SECONDS", help="when to stop the search"
    )
    parser.add_argument(
        "--timings", type=Path, metavar="FILE", help="add every timing to this .json.gz file"
    )
    options, command = _parse(parser, arguments)
    if options.top_k < 1 or not options.budget >= 0:
        parser.error("--top-k must be at least 1, and --budget at least 0")
    if options.timings and not options.timings.resolve().parent.is_dir():
        parser.error(f"there is no folder {options.timings.parent}")
    if not all(map(importlib.util.find_spec, ("cloudpickle", "torch"))):
        parser.error("it needs PyTorch and cloudpickle; pip install 'perf-opt[tune]'")
    try:
        check_version()
        add_entries(table := options.table.resolve())
    except (OSError, PerfError) as error:
        parser.error(str(error))
    from ._tune.search import Search, Settings

    with tempfile.TemporaryDirectory(prefix="perf-opt-tune-") as folder:
        _catch(command, folder, table)
        settings = Settings(table, options.top_k, options.budget, options.timings)
        search = Search(Path(folder), settings)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            search.run()
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED_STATUS)
        finally:
            print(search.summarize())


def _convert(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(
        PROGRAM,
        description="Prints a saved .ttir file in the generic form that perf-report reads.",
        epilog=f"See also `{PROGRAM} run --help` and `{PROGRAM} tune --help`.",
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
    elif sys.argv[1:2] == ["tune"]:
        _tune(sys.argv[2:])
    else:
        _convert(sys.argv[1:])


if __name__ == "__main__":
    main()
