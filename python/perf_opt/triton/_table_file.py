"""Reads, checks and writes the tables of `tune`.

A table is JSON, with `version` 1 and a list of `entries`. Each has these keys:

- `kernel`, `place`: `module:name`, and the line that sets its config.
- `source`, `triton`, `chip`, `autotuned`, `arguments`: The launches that it holds for.
- `sizes`: For a new mixture of blocks, the integers and shapes that it holds for.
- `library`, `config`: The library's config, and the one to use. They are equal if none won.
- `cold_us`, `warm_us`: The time of each of the two.

An autotuner that takes an entry gets its `best_config`, but nothing in its `cache`. One that zeroes
arguments makes an entry's first launch itself.
"""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .._capi import PerfError
from ._files import Place, lock_folder, replace_file

VERSION = 1

Entry = dict[str, Any]


def get_digest(entry: Mapping[str, Any]) -> str:
    """Equal for an entry and the launches that it holds for.

    A script's kernel is the same one when another script imports it, so its module is left out.
    """
    fields = [entry[key] for key in ("source", "triton", "chip", "autotuned", "arguments")]
    return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:24]


def get_name(entry: Mapping[str, Any]) -> str:
    return str(entry["kernel"].rpartition(":")[2])


def _check_entry(entry: Place) -> None:
    fields = entry.get_fields(
        "kernel place source triton chip autotuned arguments library config cold_us warm_us"
    )
    for key in "kernel", "place", "source", "triton", "chip":
        fields[key].expect_text()
    fields["autotuned"].expect(lambda value: isinstance(value, bool), "true or false")
    for argument in fields["arguments"].list_fields().values():
        argument.expect_text()
    if "sizes" in fields:
        fields["sizes"].list_fields()
    for key in "library", "config":
        fields[key].expect_config()
    for key in "cold_us", "warm_us":
        times = fields[key].get_fields("library config")
        for name in "library", "config":
            times[name].expect_positive()


def read_table(path: Path) -> dict[str, Entry]:
    """By digest."""
    try:
        table = Place(json.loads(path.read_bytes()))
        table.get_fields("version")["version"].expect(
            lambda value: type(value) is int and value == VERSION,
            f"{VERSION}, which is the latest that this release reads",
        )
        entries = table.get_fields("entries")["entries"]
        for entry in entries.list_items():
            _check_entry(entry)
    except OSError as error:
        raise PerfError(f"cannot read {path}: {error.strerror}") from None
    except PerfError as error:
        raise PerfError(f"{path} is no table of `tune`: {error}") from None
    except (RecursionError, ValueError) as error:
        raise PerfError(f"{path}: expected JSON ({error})") from None
    return {get_digest(entry): entry for entry in entries.value}


def add_entries(path: Path, *added: Entry) -> dict[str, Entry]:
    """Returns all that the file then has. Several processes may add to one file."""
    with lock_folder(path):
        entries = read_table(path) if path.exists() and path.stat().st_size else {}
        entries |= {get_digest(entry): entry for entry in added}
        table = {"version": VERSION, "entries": list(entries.values())}
        replace_file(path, f"{json.dumps(table, indent=1)}\n".encode())
    return entries
