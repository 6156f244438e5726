"""Carries a kernel and its arguments to another process, in a folder."""

import ast
import linecache
import os
import pickle
import shutil
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import cloudpickle
import torch
import triton

from ..._capi import PerfError
from .space import Variant

# The search holds about six copies on the device.
MOST_BYTES = 4 << 30
# What is left on the disk for the script.
SPARE_DISK_BYTES = 2 << 30


class Buffer(NamedTuple):
    """A storage that arguments view."""

    name: str
    dtypes: set[Any]


class Caught(NamedTuple):
    function: Any
    variants: list[Variant]
    """The library's own is first."""
    binary_hash: str
    """Of what the script launched."""


def _rebuild(function: Any, names: Any, file: str, lines: list[str], make: Any) -> Any:
    # Triton reads the source, whose file may be gone, or may never have been on a disk.
    function.__code__ = function.__code__.replace(co_filename=file)
    linecache.cache[file] = len(lines), None, lines, file
    function.__globals__.update(names)
    return make(function)


def _reduce_jit(jit: Any) -> tuple[Any, ...]:
    """By value, since a script's kernel, or a generated one, cannot be imported."""
    # Triton also evaluates annotations and defaults, which are no part of the function's code.
    code, tree = jit.fn.__code__, jit.parse().body[0]
    outer = {each.id for each in ast.walk(tree.args) if isinstance(each, ast.Name)}
    outer |= {each.id for each in ast.walk(tree) if isinstance(each, ast.Name)}.difference(
        code.co_varnames, code.co_cellvars, code.co_freevars
    )
    names = {name: jit.__globals__[name] for name in outer & jit.__globals__.keys()}
    make: Any = type(jit)
    if isinstance(jit, triton.JITFunction):
        keys = "do_not_specialize", "do_not_specialize_on_alignment", "debug", "noinline"
        make = partial(triton.jit, repr=jit._repr, **{key: getattr(jit, key) for key in keys})
    return _rebuild, (jit.fn, names, code.co_filename, linecache.getlines(code.co_filename), make)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: Any, writer: "SnapshotWriter", name: str) -> None:
        super().__init__(file)
        self._writer, self._name = writer, name

    def persistent_id(self, value: Any) -> Any:
        if not isinstance(value, torch.Tensor):
            return None
        index = self._writer.add_buffer(value, self._name)
        return index, value.dtype, tuple(value.shape), value.stride(), value.storage_offset()

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, triton.runtime.jit.JITCallable):
            return _reduce_jit(value)
        return super().reducer_override(value)


class SnapshotWriter:
    """Copies the arguments at once, before the launch changes them."""

    def __init__(self, folder: Path, arguments: Mapping[str, Any]) -> None:
        self._folder, self._names = folder, list(arguments)
        self._storages: dict[int, tuple[Any, Buffer]] = {}
        self._is_copied = False
        with (folder / "arguments").open("wb") as file:
            for name, value in arguments.items():
                _Pickler(file, self, name).dump(value)
        size = sum(storage.nbytes() for storage, _ in self._storages.values())
        if size > MOST_BYTES:
            raise PerfError(f"its tensors' storages take over {MOST_BYTES >> 30} GiB")
        if size + SPARE_DISK_BYTES > shutil.disk_usage(folder).free:
            raise PerfError("the disk has no room for its arguments; run again, or set TMPDIR")
        for index, (storage, _) in enumerate(self._storages.values()):
            data = torch.empty(0, dtype=torch.uint8, device="cpu").set_(storage.cpu())
            torch.save(data, folder / f"buffer{index}")
        self._is_copied = True

    def add_buffer(self, tensor: Any, name: str) -> int:
        storage = tensor.untyped_storage()
        if (
            storage.nbytes()
            and tensor.device != triton.runtime.driver.active.get_active_torch_device()
        ):
            raise PerfError(f"{name} is not on the current device")
        if storage.data_ptr() not in self._storages:
            if self._is_copied:
                raise PerfError("a hook or a heuristic brings a tensor of its own")
            self._storages[storage.data_ptr()] = storage, Buffer(name, set())
        self._storages[storage.data_ptr()][1].dtypes.add(tensor.dtype)
        return list(self._storages).index(storage.data_ptr())

    def finish(self, caught: Caught) -> None:
        with (self._folder / "kernel").open("wb") as file:
            _Pickler(file, self, "a tensor of a hook").dump(caught)
        settings = {key: value for key, value in os.environ.items() if key.startswith("TRITON_")}
        buffers = [buffer for _, buffer in self._storages.values()]
        index = list(map(os.path.abspath, sys.path)), settings, self._names, buffers
        (self._folder / "index").write_bytes(pickle.dumps(index))


class _Unpickler(pickle.Unpickler):
    def __init__(self, file: Any, data: Sequence[Any]) -> None:
        super().__init__(file)
        self._data = data

    def persistent_load(self, view: Any) -> Any:
        index, dtype, shape, strides, offset = view
        elements = view_as(self._data[index], dtype)
        return elements.as_strided(shape, strides, elements.storage_offset() + offset)


def view_as(data: Any, dtype: Any) -> Any:
    """The whole elements in a tensor of bytes."""
    return data[: len(data) - len(data) % dtype.itemsize].view(dtype)


class Snapshot:
    """Opening one gives this process the script's import path, and its settings for Triton."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.buffers: list[Buffer]
        paths, settings, self._names, self.buffers = pickle.loads((folder / "index").read_bytes())
        sys.path[:] = dict.fromkeys([*paths, *sys.path])
        for key in [key for key in os.environ if key.startswith("TRITON_")]:
            del os.environ[key]
        os.environ.update(settings)
        self.data = [torch.load(folder / f"buffer{i}", mmap=True) for i in range(len(self.buffers))]
        """The bytes of each buffer, on the host."""

    def load(self, data: Sequence[Any]) -> tuple[Caught, dict[str, Any]]:
        """The kernel and its arguments, whose tensors view `data`."""
        with (self._folder / "arguments").open("rb") as file:
            arguments = {name: _Unpickler(file, data).load() for name in self._names}
        with (self._folder / "kernel").open("rb") as file:
            return _Unpickler(file, data).load(), arguments
