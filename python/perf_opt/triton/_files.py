"""What the JSON files that users keep have in common: checks, locks and safe writes."""

import fcntl
import json
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .._capi import PerfError


class Place:
    """A value in the file, with the path to it for a message."""

    def __init__(self, value: Any, path: str = "") -> None:
        self.value, self.path = value, path

    def expect(self, holds: Callable[[Any], bool], what: str) -> Any:
        if not holds(self.value):
            found = json.dumps(self.value)
            found = found if len(found) <= 40 else f"{found[:37]}..."
            raise PerfError(f"{self.path or 'the file'} must be {what}, not {found}")
        return self.value

    def expect_text(self) -> str:
        return str(self.expect(lambda value: isinstance(value, str), "a string"))

    def expect_integer(self, least: int = 0, most: int = (1 << 31) - 1) -> None:
        self.expect(
            lambda value: type(value) is int and least <= value <= most,
            f"an integer from {least} to {most}",
        )

    def expect_positive(self) -> None:
        self.expect(lambda v: type(v) in (int, float) and 0 < v < 1e15, "a positive number")

    def expect_config(self) -> None:
        for key, field in self.list_fields().items():
            if (
                key in ("num_warps", "num_ctas", "num_stages", "maxnreg")
                and field.value is not None
            ):
                field.expect_integer(least=int(key in ("num_warps", "num_ctas")))

    def expect_index(self, count: int, name: str) -> None:
        self.expect(
            lambda value: type(value) is int and 0 <= value < count,
            f"the index of one of the {count} {name}",
        )

    def expect_numbers(self) -> int:
        """Returns how many there are."""
        for position, value in enumerate(self.expect(_is_list, "a list")):
            if type(value) is not int or value.bit_length() > 63:
                Place(value, f"{self.path}[{position}]").expect_integer(-(1 << 63), (1 << 63) - 1)
        return len(self.value)

    def list_items(self) -> list["Place"]:
        items = self.expect(_is_list, "a list")
        return [Place(each, f"{self.path}[{i}]") for i, each in enumerate(items)]

    def list_fields(self) -> dict[str, "Place"]:
        fields = self.expect(lambda value: isinstance(value, dict), "an object")
        return {key: Place(each, f"{self.path}.{key}".lstrip(".")) for key, each in fields.items()}

    def get_fields(self, required: str) -> dict[str, "Place"]:
        fields = self.list_fields()
        if missing := [key for key in required.split() if key not in fields]:
            raise PerfError(f"{self.path or 'the file'} has no {missing[0]}")
        return fields


def _is_list(value: Any) -> bool:
    return isinstance(value, list)


@contextmanager
def lock_folder(path: Path, kind: int = fcntl.LOCK_EX) -> Iterator[None]:
    """The file's folder is what is locked, since the file may be replaced."""
    folder = os.open(path.resolve().parent, os.O_RDONLY)
    try:
        fcntl.flock(folder, kind)
        yield
    finally:
        os.close(folder)


def replace_file(path: Path, contents: bytes) -> None:
    """An interruption leaves the file as it was."""
    path = path.resolve()
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(contents)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
