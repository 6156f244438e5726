"""Runs a script, and reports on each kernel that it launches on the GPU."""

import argparse
import runpy
import shutil
import sys
import tempfile
import threading
import traceback
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from . import PerfError, Profile, _torch_private
from ._imports import when_imported
from ._profile import check_can_write
from ._scripts import parse_with_script

FORMATS = {".html": "html", ".json": "json", ".csv": "csv", ".txt": "table"}
RUN_SUFFIX = ".json.gz"


def _parse() -> tuple[Any, list[str]]:
    parser = argparse.ArgumentParser("python -m perf_opt profile", description=__doc__)
    parser.add_argument(
        "-o",
        dest="outputs",
        action="append",
        default=[],
        type=lambda name: Path(name).resolve(),
        metavar="FILE",
        help=f"a report as {', '.join(FORMATS)}, or the run as {RUN_SUFFIX}; may be repeated",
    )
    parser.add_argument("--target", help="a chip or chip file (default: the GPU's name)")
    parser.add_argument(
        "--with-stack", action="store_true", help="give each op its module and line; this is slow"
    )
    if sys.argv[1:2] != ["profile"]:
        wants_help = sys.argv[1:2] in (["-h"], ["--help"])
        parser.parse_args(["--help"]) if wants_help else parser.error("the one command is profile")
    options, command = parse_with_script(parser, sys.argv[2:])
    if not options.is_module and not Path(options.script).exists():
        parser.error(f"there is no file {options.script}")
    for path in options.outputs:
        if path.suffix.lower() not in FORMATS and not path.name.lower().endswith(RUN_SUFFIX):
            parser.error(f"-o takes {', '.join(FORMATS)} or {RUN_SUFFIX}, and not {path.name}")
        check_can_write(path)
    return options, command


def _start_with_cuda(stack: ExitStack, run: Profile, started: list[Profile]) -> None:
    """Until it first uses the GPU, a script may set variables such as CUDA_VISIBLE_DEVICES."""
    owner, name = _torch_private.CUDA_START.load()
    start_cuda = getattr(owner, name)

    def start() -> None:
        start_cuda()
        # The profiler sees the ops of the thread that starts it.
        if threading.current_thread() is threading.main_thread() and owner.is_initialized():
            setattr(owner, name, start_cuda)
            if not started:
                started.append(run)
                stack.enter_context(run)

    setattr(owner, name, start)


def _run_script(command: list[str], is_module: bool) -> Any:
    """As Python would. Returns what `sys.exit` takes."""
    sys.argv = command
    try:
        if is_module:
            runpy.run_module(command[0], run_name="__main__", alter_sys=True)
        else:
            sys.path[0] = str(Path(command[0]).resolve().parent)
            runpy.run_path(str(Path(command[0]).absolute()), run_name="__main__")
    except SystemExit as exit:
        return exit.code
    except (Exception, KeyboardInterrupt) as error:
        traceback.print_exc()
        return 130 if isinstance(error, KeyboardInterrupt) else 1
    return 0


def _write_reports(run: Profile, outputs: list[Path]) -> None:
    saved = [path for path in outputs if path.suffix.lower() not in FORMATS]
    for path in saved:
        shutil.copyfile(run.path, path)
    try:
        report = run.report
    except PerfError as error:
        kept = saved[0] if saved else Path(tempfile.mkdtemp(prefix="perf-opt-"), run.path.name)
        if not saved:
            shutil.copyfile(run.path, kept)
        raise PerfError(str(error).replace(str(run.path), str(kept))) from None
    if saved == outputs:
        print(report.render(), end="")
    for path in outputs:
        if path not in saved:
            path.write_text(report.render(FORMATS[path.suffix.lower()]), encoding="utf-8")
        print(f"wrote {path}", file=sys.stderr)


def main() -> None:
    try:
        options, command = _parse()
        run = Profile(None, options.target, options.with_stack)
        started: list[Profile] = []
        with ExitStack() as stack:
            when_imported("torch", lambda torch: _start_with_cuda(stack, run, started))
            status = _run_script(command, options.is_module)
        if started:
            _write_reports(run, options.outputs)
        elif not status:
            raise PerfError(
                "the script's main thread did not use a GPU through PyTorch; in a worker, "
                "use perf_opt.profile()"
            )
    except (OSError, PerfError) as error:
        sys.exit(f"error: {error}")
    sys.exit(status)


if __name__ == "__main__":
    main()
