"""The values of small tensors, for models that branch on them or take sizes from them."""

from typing import Any

import torch

from .._torch_private import get_schema, tree_leaves, tree_map_only, without_dispatch_modes
from ._writer import count_elements, get_storage_key

MOST_ELEMENTS = 4096


class KnownValues:
    """Keeps a real twin of each small storage that is computed from known ones."""

    def __init__(self) -> None:
        self._twins: dict[int, Any] = {}
        self._generators: list[tuple[Any, Any]] = []

    def rewind_generators(self) -> None:
        """Gives each generator that an op drew from the state that it first had."""
        while self._generators:
            generator, state = self._generators.pop()
            generator.set_state(state)

    def add(self, tensor: Any, real: Any) -> None:
        """`tensor` has a storage of its own, whose values are those of `real`, if it has any."""
        self._twins.pop(get_storage_key(tensor), None)
        is_wanted = type(real) is torch.Tensor and (real.ndim == 0 or not real.is_floating_point())
        if is_wanted and not real.is_meta and count_elements(tensor) <= MOST_ELEMENTS:
            with without_dispatch_modes():
                twin = torch.empty_strided(tensor.shape, tensor.stride(), dtype=tensor.dtype)
                self._twins[get_storage_key(tensor)] = twin.copy_(real.detach())

    def _get_twin(self, tensor: Any) -> Any:
        twin = self._twins[get_storage_key(tensor)]
        return twin.as_strided(tensor.shape, tensor.stride(), tensor.storage_offset())

    def _is_known(self, value: Any) -> bool:
        if not isinstance(value, torch.Tensor):
            return not isinstance(value, torch.SymInt | torch.SymFloat)
        twin = self._twins.get(get_storage_key(value))
        is_static = count_elements(value) <= MOST_ELEMENTS and type(value.storage_offset()) is int
        return twin is not None and twin.dtype == value.dtype and is_static

    def can_run(self, args: Any, kwargs: Any) -> bool:
        return all(map(self._is_known, tree_leaves((args, kwargs))))

    def run(self, op: Any, args: Any, kwargs: Any) -> Any:
        with without_dispatch_modes():
            for each in (*args, *kwargs.values()):
                if isinstance(each, torch.Generator):
                    self._generators.append((each, each.get_state()))
            args, kwargs = tree_map_only(torch.Tensor, self._get_twin, (args, kwargs))
            return op(*args, **kwargs)

    def follow(self, op: Any, args: Any, kwargs: Any, written: list[Any]) -> None:
        """After an op that made or updated the tensors `written`."""
        is_small = all(count_elements(each) <= MOST_ELEMENTS for each in written)
        reals: list[Any] = []
        if is_small and "empty" not in op.__name__ and self.can_run(args, kwargs):
            try:
                reals = tree_leaves(self.run(op, args, kwargs))
            except (IndexError, RuntimeError):
                # Such as an op that only a GPU has. Its results are then not known.
                reals = []
            if reals and get_schema(op).is_mutable:
                return
        for i, tensor in enumerate(written):
            if len(reals) == len(written) and reals[i].stride() == tensor.stride():
                self._twins[get_storage_key(tensor)] = reals[i]
            else:
                self._twins.pop(get_storage_key(tensor), None)
