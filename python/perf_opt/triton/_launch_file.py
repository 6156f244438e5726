"""Reads, checks and writes files of timed launches.

A file is gzipped JSON, with a `target` and a list of `launches`. Each has these keys:

- `kernel`, `label`: `module:name`, and the autotuner's key.
- `args`: By name. A tensor has its `dtype` and `shape`, and its `values` if they were read.
- `runs`: For each config: `config`, `grid`, `program`, and if it ran, `time_us`, `shared_bytes`,
  `registers` and `spills`.
- `programs`, `arrays`: Each distinct TTIR with its `bindings` and the indices of its `arrays`, so
  that a fit needs no source. Optional.
"""

import fcntl
import gzip
import json
import math
import os
import zlib
from pathlib import Path
from typing import Any

from .._capi import PerfError
from ._files import Place, lock_folder, replace_file

Record = dict[str, Any]


def _check_argument(argument: Place) -> None:
    if isinstance(argument.value, list):
        for each in argument.list_items():
            _check_argument(each)
    elif isinstance(argument.value, dict) and not argument.value.keys() & {"type", "other"}:
        fields = argument.get_fields("dtype shape")
        fields["dtype"].expect_text()
        for size in fields["shape"].list_items():
            size.expect_integer(most=(1 << 63) - 1)
        if "values" in fields:
            count = math.prod(fields["shape"].value)
            fields["values"].expect_numbers()
            fields["values"].expect(lambda values: len(values) == count, f"{count} numbers")


def _check_run(run: Place, num_programs: int | None) -> None:
    fields = run.get_fields("config")
    # A run with no time is one that failed, so a time in another unit must not pass for none.
    if any(key.lower().startswith("time") for key in fields):
        run.get_fields("time_us")
    fields["config"].expect_config()
    # A config that fails a static assertion has neither a grid nor a program.
    if num_programs is None or fields.keys() & {"grid", "program"}:
        run.get_fields("grid" if num_programs is None else "grid program")
        fields["grid"].expect(
            lambda v: isinstance(v, list) and 1 <= len(v) <= 3, "one to three sizes"
        )
        for size in fields["grid"].list_items():
            size.expect_integer(most=(1 << 32) - 1)
        if num_programs is not None:
            fields["program"].expect_index(num_programs, "programs")
    if "time_us" in fields:
        fields["time_us"].expect_positive()
    for key in fields.keys() & {"shared_bytes", "registers", "spills"}:
        fields[key].expect_integer()


def _check_program(program: Place, num_arrays: int) -> None:
    fields = program.get_fields("ttir bindings arrays")
    fields["ttir"].expect_text()
    fields["bindings"].expect_text()
    for position, array in fields["arrays"].list_fields().items():
        if not (position.isdecimal() and len(position) <= 4):
            raise PerfError(f"{array.path} must be named by the position of an argument")
        array.expect_index(num_arrays, "arrays")


def _check_launch(launch: Place) -> None:
    fields, num_programs = launch.get_fields("kernel args runs"), None
    fields["kernel"].expect(lambda v: isinstance(v, str) and v.count(":") == 1, "module:name")
    for argument in fields["args"].list_fields().values():
        _check_argument(argument)
    if "programs" in fields:
        arrays = launch.get_fields("arrays")["arrays"].list_items()
        for array in arrays:
            array.expect_numbers()
        for program in fields["programs"].list_items():
            _check_program(program, len(arrays))
        num_programs = len(fields["programs"].value)
    for run in fields["runs"].list_items():
        _check_run(run, num_programs)


def _parse(path: Path) -> tuple[str, list[Record]]:
    try:
        fields = Place(json.loads(gzip.decompress(path.read_bytes()))).get_fields("target launches")
        for launch in fields["launches"].list_items():
            _check_launch(launch)
        return fields["target"].expect_text(), fields["launches"].value
    except PerfError as error:
        raise PerfError(f"{path}: {error}") from None
    except (gzip.BadGzipFile, EOFError, RecursionError, ValueError, zlib.error) as error:
        raise PerfError(f"{path}: expected gzipped JSON ({error})") from None


def read_launches(path: Path) -> tuple[str, list[Record]]:
    """The name of the chip, and the launches."""
    with lock_folder(path, fcntl.LOCK_SH):
        return _parse(path)


# Gzip files may be concatenated. The start and the end of the JSON are compressed by themselves, so
# a launch is added by writing over the end, however many come before it.


def _compress(text: str) -> bytes:
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


def _make_start(target: str) -> bytes:
    return _compress(f'{{"target":{json.dumps(target)},"launches":[')


def _dump(launch: Record) -> str:
    return json.dumps(launch, separators=(",", ":"))


_END = _compress("]}")


def write_launches(path: Path, target: str, launches: list[Record]) -> None:
    body = _compress(",".join(map(_dump, launches)))
    # With no launches, there is nothing for the comma of a later one to follow.
    contents = _make_start(target) + (body + _END if launches else _compress(" ]}"))
    replace_file(path, contents)


def _append(path: Path, target: str, launch: Record) -> bool:
    """Returns false if the file was written in another way, or for another chip."""
    start, added = _make_start(target), _compress("," + _dump(launch)) + _END
    with path.open("r+b", buffering=0) as file:
        end = max(os.fstat(file.fileno()).st_size - len(_END), 0)
        if file.read(len(start)) != start or os.pread(file.fileno(), len(_END), end) != _END:
            return False
        if os.pwrite(file.fileno(), added, end) < len(added):
            file.truncate(end + len(_END))
            os.pwrite(file.fileno(), _END, end)
            raise PerfError(f"there is no room to add to {path}")
    return True


def add_launch(path: Path, target: str, launch: Record) -> None:
    """Several processes may add to one file."""
    _check_launch(Place(json.loads(_dump(launch)), "launch"))
    with lock_folder(path):
        is_new = not path.exists() or not path.stat().st_size
        if is_new or not _append(path, target, launch):
            known, launches = (target, []) if is_new else _parse(path)
            if known != target:
                raise PerfError(f"{path} has timings of {known}, and these are of {target}")
            write_launches(path, target, [*launches, launch])
