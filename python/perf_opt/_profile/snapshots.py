"""The values that small integer tensors have at a launch, read without waiting for the GPU."""

import ctypes
import threading
import weakref
from typing import Any, NamedTuple

import torch

from .._tensors import find_span
from .._torch_private import without_modes

# Copies wait in this much pinned memory. Memory of the GPU's would disturb CUDA graphs.
BUFFER_BYTES = 64 << 20
# The distinct values that a run keeps.
MOST_KEPT_BYTES = 256 << 20


class Snapshot:
    values: bytes | None = None
    """64-bit integers, once they have arrived."""


class Watched(NamedTuple):
    """A tensor that may be freed, since holding it would change what the allocator does."""

    storage: "weakref.ref[Any]"
    dtype: Any
    offset: int
    span: int


def watch(tensor: Any) -> Watched | None:
    if not isinstance(tensor, torch.Tensor) or not (span := find_span(tensor)):
        return None
    storage = weakref.ref(tensor.untyped_storage())
    return Watched(storage, tensor.dtype, tensor.storage_offset(), span)


class Snapshots:
    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._buffer: Any = None
        self._used_bytes = self._kept_bytes = 0
        self._pending: list[tuple[Snapshot, Any, Any]] = []
        self._distinct: dict[bytes, bytes] = {}

    def take(self, tensor: Any) -> Snapshot | None:
        watched = watch(tensor)
        return self.take_watched(watched) if watched else None

    def take_watched(self, watched: Watched) -> Snapshot | None:
        if (storage := watched.storage()) is None:
            return None
        num_bytes = watched.span * watched.dtype.itemsize
        with self._lock, without_modes(), torch.inference_mode(False):
            if self._buffer is None:
                pins = storage.device.type == "cuda"
                self._buffer = torch.empty(
                    BUFFER_BYTES, dtype=torch.uint8, device="cpu", pin_memory=pins
                )
            if self._used_bytes + num_bytes > BUFFER_BYTES:
                self.flush()
            source = torch.empty(0, dtype=watched.dtype, device=storage.device)
            copy = self._buffer[self._used_bytes :][:num_bytes].view(watched.dtype)
            copy.copy_(source.set_(storage, watched.offset, (watched.span,)), non_blocking=True)
            self._used_bytes += -(-num_bytes // 8) * 8
            self._pending.append((snapshot := Snapshot(), copy, storage.device))
            return snapshot

    def flush(self) -> None:
        """Waits for the copies, and gives the snapshots their values."""
        with self._lock, without_modes():
            for device in {device for *_, device in self._pending if device.type == "cuda"}:
                torch.cuda.synchronize(device)
            for snapshot, copy, _ in self._pending:
                wide = copy.to(torch.int64)
                values = ctypes.string_at(wide.data_ptr(), wide.nbytes)
                if values not in self._distinct and self._kept_bytes < MOST_KEPT_BYTES:
                    self._distinct[values] = values
                    self._kept_bytes += len(values)
                snapshot.values = self._distinct.get(values)
            self._pending, self._used_bytes = [], 0
