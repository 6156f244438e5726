"""Undoes what tracing does to the user's Python objects.

Tracing runs the user's code on tensors with no data, and that code may keep them: in an attribute,
in a cache that it was passed, or in a global. So everything that the code can reach is noted first.
Afterwards these are put back:

- all that the module and its inputs hold;
- other data, which a function or class names, if it had a tensor in it or has a stand-in now;
- the variables of a function or class, if one of them has such data or a stand-in;
- generators of random numbers.

Other data stays as the code left it, such as a list that it logs to.
"""

import gc
import random
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from types import FunctionType, ModuleType
from typing import Any

import torch

from ._contents import Contents, MemoizedFunction
from ._variables import UNSET, Variables, is_library

_ATOMS = frozenset((type(None), bool, int, float, complex, str, bytes, torch.dtype, torch.device))


def _is_code(value: Any) -> bool:
    return issubclass(type(value), FunctionType | type | ModuleType | MemoizedFunction)


def _save_generator(value: Any) -> Callable[[], Any] | None:
    """Returns what rewinds `value`, if it is a generator of random numbers."""
    kind, numpy = type(value), sys.modules.get("numpy.random")
    if issubclass(kind, torch.Generator) or (numpy and issubclass(kind, numpy.RandomState)):
        return partial(value.set_state, value.get_state())
    if kind is random.Random:
        return partial(value.setstate, value.getstate())
    if numpy and issubclass(kind, numpy.Generator):
        return partial(setattr, value.bit_generator, "state", value.bit_generator.state)
    return None


def _follow(starts: Iterable[int], list_next: Callable[[int], Iterable[int]]) -> set[int]:
    reached, pending = set(), list(starts)
    while pending:
        if (key := pending.pop()) not in reached:
            reached.add(key)
            pending += list_next(key)
    return reached


class _Snapshot:
    def __init__(self, roots: list[Any], is_stand_in: Callable[[Any], bool]) -> None:
        self._is_stand_in = is_stand_in
        self._data: dict[int, Contents] = {}
        self._variables: list[tuple[Variables, dict[Any, Any]]] = []
        self._memoized: list[Any] = []
        self._rewinds: list[Callable[[], Any]] = []
        code, seen = self._note_data(roots), {}
        self._owned = set(self._data)
        while code:
            if id(each := code.pop()) not in seen:
                seen[id(each)] = each
                code += self._note_data(self._note_code(each))

    def _note_data(self, pending: list[Any]) -> list[Any]:
        """Notes the objects and all that they hold. Returns the code that it came upon."""
        code, kinds = [], set()
        while pending:
            value = pending.pop()
            if type(value) in _ATOMS or id(value) in self._data:
                continue
            if _is_code(value):
                code.append(value)
                continue
            kinds.add(type(value))
            self._data[id(value)] = contents = Contents(value)
            pending += contents.list_parts()
            if rewind := _save_generator(value):
                self._rewinds.append(rewind)
        return [*code, *kinds]

    def _note_code(self, code: Any) -> list[Any]:
        """Returns what a function or class refers to."""
        if issubclass(type(code), MemoizedFunction):
            self._memoized.append(code)
            return [code.__wrapped__]
        is_class = issubclass(type(code), type)
        if issubclass(type(code), ModuleType) or (is_class and is_library(code.__module__)):
            return []
        variables = Variables(code)
        self._variables.append((variables, values := variables.read()))
        if is_class:
            return [*values.values(), *code.__bases__]
        return [*values.values(), vars(code), code.__defaults__, code.__kwdefaults__]

    def _has_stand_in(self, values: Iterable[Any]) -> bool:
        """Looks into new objects only, since each of the others is asked about by itself."""
        pending, seen = list(values), {}
        while pending:
            value = pending.pop()
            if issubclass(type(value), torch.Tensor) and self._is_stand_in(value):
                return True
            is_new = id(value) not in self._data and id(value) not in seen
            if is_new and type(value) not in _ATOMS and not _is_code(value):
                seen[id(value)] = value
                pending += Contents(value).list_parts()
        return False

    def _list_parts(self, key: int) -> list[int]:
        return [id(each) for each in self._data[key].list_parts() if id(each) in self._data]

    def _find_model_state(self, tainted: set[int]) -> set[int]:
        """Of the data that is not owned: what leads to a tensor, and all that that holds."""
        others = self._data.keys() - self._owned
        holders, seeds = defaultdict(list), set(tainted)
        for key in others:
            if issubclass(self._data[key].kind, torch.Tensor | torch.nn.Module):
                seeds.add(key)
            for part in self._list_parts(key):
                holders[part].append(key)
        leading = _follow(seeds, holders.__getitem__)
        return _follow(leading, lambda key: self._list_parts(key) if key in others else ())

    def _restore_variables(self, state: set[int]) -> None:
        # Two functions may share a variable, so all are read before any is written.
        writes = []
        for variables, before in self._variables:
            now = variables.read()
            places = [at for at in before | now if before.get(at, UNSET) is not now.get(at, UNSET)]
            values = now.values()
            if places and (not state.isdisjoint(map(id, values)) or self._has_stand_in(values)):
                writes += [partial(variables.write, at, before.get(at, UNSET)) for at in places]
        for write in writes:
            write()

    def restore(self) -> None:
        changed = {
            key: now
            for key, before in self._data.items()
            if not before.is_same(now := Contents(before.owner))
        }
        state = self._find_model_state(
            {key for key, now in changed.items() if self._has_stand_in(now.list_parts())}
        )
        self._restore_variables(state)
        for key in changed.keys() & (self._owned | state):
            self._data[key].write_back()
        for function in self._memoized:
            # Its entries cannot be taken out one by one.
            if self._has_stand_in(gc.get_referents(function)):
                function.cache_clear()
        for rewind in self._rewinds:
            rewind()


@contextmanager
def restored_afterwards(roots: list[Any], is_stand_in: Callable[[Any], bool]) -> Iterator[None]:
    """`roots` are the module and its inputs."""
    with ExitStack() as stack:
        gpus = range(torch.cuda.device_count() if torch.cuda.is_initialized() else 0)
        stack.enter_context(torch.random.fork_rng(devices=gpus))
        stack.callback(random.setstate, random.getstate())
        if numpy := sys.modules.get("numpy.random"):
            stack.callback(numpy.set_state, numpy.get_state())
        stack.callback(_Snapshot(list(roots), is_stand_in).restore)
        yield
