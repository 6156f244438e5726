"""The variables through which a function or a class can keep state between calls."""

import sys
from collections.abc import Iterator
from contextlib import suppress
from types import CellType, CodeType, FunctionType, ModuleType
from typing import Any

UNSET = object()
_LIBRARIES = {*sys.stdlib_module_names, "jax", "numpy", "perf_opt", "sympy", "torch", "triton"}


def is_library(module_name: Any) -> bool:
    """Whether the module's own state is none of the user's."""
    return str(module_name).partition(".")[0] in _LIBRARIES


def _list_names(code: CodeType) -> Iterator[str]:
    """The globals and attributes that the code names."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _list_names(constant)


class Variables:
    """Some variables by their place: a cell, or a name in a class or in a module's globals."""

    def __init__(self, owner: FunctionType | type) -> None:
        self._class = owner if isinstance(owner, type) else None
        self._cells: tuple[CellType, ...] = getattr(owner, "__closure__", None) or ()
        self._names: set[str] = set()
        self._globals: dict[int, dict[str, Any]] = {}
        if isinstance(owner, FunctionType) and not is_library(owner.__globals__.get("__name__")):
            self._names = set(_list_names(owner.__code__))
            self._add_globals(owner.__globals__)
            # A module that the function imports is in none of its variables.
            for module in [*self.read().values(), *map(sys.modules.get, self._names)]:
                self._add_module(module)

    def _add_module(self, module: Any) -> None:
        if issubclass(type(module), ModuleType) and not is_library(vars(module).get("__name__")):
            self._add_globals(vars(module))

    def _add_globals(self, namespace: dict[str, Any]) -> None:
        if id(namespace) not in self._globals:
            self._globals[id(namespace)] = namespace
            for name in self._names:
                self._add_module(namespace.get(name))

    def read(self) -> dict[Any, Any]:
        """The value at each place that has one."""
        if self._class:
            return dict(vars(self._class))
        values: dict[Any, Any] = {
            (key, name): namespace[name]
            for key, namespace in self._globals.items()
            for name in self._names
            if name in namespace
        }
        for position, cell in enumerate(self._cells):
            with suppress(ValueError):
                values[position] = cell.cell_contents
        return values

    def write(self, place: Any, value: Any) -> None:
        """`value` may be `UNSET`."""
        if isinstance(place, tuple):
            namespace, name = self._globals[place[0]], place[1]
            namespace[name] = value
            if value is UNSET:
                del namespace[name]
            return
        owner, name = (self._class, place) if self._class else (self._cells[place], "cell_contents")
        setattr(owner, name, value)
        if value is UNSET:
            delattr(owner, name)
