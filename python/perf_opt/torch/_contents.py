"""What one Python object holds directly, read and written past any methods that it overrides."""

import functools
import gc
from collections import OrderedDict, deque
from contextlib import suppress
from itertools import chain
from types import MemberDescriptorType, MethodType
from typing import Any

from ._variables import is_library

# Of the libraries' objects, only these packages' hold users' data. Others, such as a queue or a
# logger, may be in use on another thread.
_HOLDERS = "argparse", "builtins", "collections", "functools", "torch", "types", "weakref"
_CONTAINERS = OrderedDict, dict, list, deque, set, tuple, frozenset
# These refer to other objects, and cannot be changed to refer to different ones.
_FIXED = MethodType, functools.partial, property, classmethod, staticmethod

MemoizedFunction: Any = type(functools.cache(id))


@functools.lru_cache(maxsize=1 << 12)
def _describe(kind: Any) -> tuple[Any, bool, list[Any]]:
    """The container that it derives from, whether it has a `__dict__` to read, and its slots."""
    container = next((each for each in _CONTAINERS if issubclass(kind, each)), None)
    if is_library(kind.__module__) and not kind.__module__.startswith(_HOLDERS):
        return container, False, []
    members = (vars(base).values() for base in kind.__mro__ if "__slots__" in vars(base))
    slots = [each for each in chain(*members) if isinstance(each, MemberDescriptorType)]
    return container, kind.__dictoffset__ != 0, slots


class Contents:
    __slots__ = ("owner", "kind", "items", "attributes", "slots")

    def __init__(self, owner: Any) -> None:
        kind: Any = type(owner)
        self.owner, self.kind = owner, kind
        container, has_attributes, slots = _describe(self.kind)
        self.items: list[Any] = []
        """For a dictionary, its keys and values in turn."""
        if container in (dict, OrderedDict):
            self.items = [*chain(*container.items(owner))]
        elif container:
            self.items = [*container.__iter__(owner)]
        elif issubclass(self.kind, _FIXED):
            self.items = gc.get_referents(owner)
        self.attributes = object.__getattribute__(owner, "__dict__") if has_attributes else None
        self.slots: dict[Any, Any] = {}
        for slot in slots:
            with suppress(AttributeError):
                self.slots[slot] = slot.__get__(owner)

    def list_parts(self) -> list[Any]:
        """The attributes are a dictionary with contents of its own."""
        return [*self.items, *self.slots.values(), self.attributes]

    def is_same(self, other: "Contents") -> bool:
        parts, others = self.list_parts(), other.list_parts()
        is_alike = self.kind is other.kind and len(parts) == len(others)
        return is_alike and all(a is b for a, b in zip(parts, others, strict=True))

    def write_back(self) -> None:
        owner, (container, _, slots) = self.owner, _describe(self.kind)
        if type(owner) is not self.kind:
            object.__setattr__(owner, "__class__", self.kind)
        if container in (dict, OrderedDict):
            container.clear(owner)
            for key, value in zip(self.items[::2], self.items[1::2], strict=True):
                container.__setitem__(owner, key, value)
        elif container in (list, deque, set):
            container.clear(owner)
            (container.update if container is set else container.extend)(owner, self.items)
        for slot in slots:
            slot.__set__(owner, self.slots.get(slot))
            if slot not in self.slots:
                slot.__delete__(owner)
