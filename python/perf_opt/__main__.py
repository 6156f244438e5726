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
    arguments = sys.argv[1:]
    if arguments[:1] == ["profile"]:
        del arguments[0]
    elif arguments[:1] not in (["-h"], ["--help"]):
        parser.error("the one command is profile")
    options, command = parse_with_script(parser, arguments)
    if not options.is_module and not Path(options.script).exists():
        parser.error(f"there is no file {options.script}")
    for path in options.outputs:
        if path.suffix.lower() not in FORMATS and not path.name.lower().endswith(RUN_SUFFIX):
            parser.error(f"-o takes {', '.join(FORMATS)} or {RUN_SUFFIX}, and not {path.name}")
        check_can_write(path)
    return options, command


def _start_with_cuda(stack: ExitStack, run: Profile) -> None:
    """Until it first uses the GPU, a script may set variables such as CUDA_VISIBLE_DEVICES."""
    owner, name = _torch_private.CUDA_START.load()
    start_cuda = getattr(owner, name)

    def start() -> None:
        start_cuda()
        # The profiler sees the ops of the thread that starts it.
        is_main = threading.current_thread() is threading.main_thread()
        is_free = getattr(owner, name) is start and not _torch_private.is_profiling()
        if is_main and is_free and owner.is_initialized():
            setattr(owner, name, start_cuda)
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


def _write_outputs(run: Profile, outputs: list[Path]) -> None:
    # The run comes first, since it needs no report.
    for path in sorted(outputs, key=lambda path: path.suffix.lower() in FORMATS):
        path.parent.mkdir(parents=True, exist_ok=True)
        if format := FORMATS.get(path.suffix.lower()):
            path.write_text(run.report.render(format), encoding="utf-8")
        else:
            shutil.copyfile(run.path, path)
        print(f"wrote {path}", file=sys.stderr)
    if not any(path.suffix.lower() in FORMATS for path in outputs):
        print(run.report.render(), end="")


def _report(run: Profile, outputs: list[Path]) -> None:
    try:
        _write_outputs(run, outputs)
    except (OSError, PerfError) as error:
        kept = run.path.rename(Path(tempfile.mkdtemp(prefix="perf-opt-"), run.path.name))
        reason = str(error).removeprefix(f"'{run.path}': ")
        raise PerfError(f"{reason}; the run is kept as {kept}") from None


def main() -> None:
    try:
        options, command = _parse()
        run = Profile(None, options.target, options.with_stack)
        with ExitStack() as stack:
            when_imported("torch", lambda torch: _start_with_cuda(stack, run))
            status = _run_script(command, options.is_module)
        if run.path.exists():
            _report(run, options.outputs)
        elif not status:
            raise PerfError(
                "the script's main thread did not use a GPU through PyTorch, or first did so "
                "under another profiler; use perf_opt.profile() within the script"
            )
    except (OSError, PerfError) as error:
        sys.exit(f"error: {error}")
    sys.exit(status)


if __name__ == "__main__":
    main()
