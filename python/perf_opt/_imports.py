"""Runs code when a module has been imported, without importing it."""

import sys
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType
from typing import Any

Callback = Callable[[ModuleType], None]


class _Finder:
    """Waits for one module, until its code has run to the end."""

    def __init__(self, name: str) -> None:
        self.name, self.callbacks, self._is_searching = name, list[Callback](), False

    def cancel(self, callback: Callback) -> None:
        if callback in self.callbacks:
            self.callbacks.remove(callback)
        if not self.callbacks and self in sys.meta_path:
            sys.meta_path.remove(self)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        if name != self.name or self._is_searching:
            return None
        self._is_searching = True
        try:
            spec = find_spec(name)
        finally:
            self._is_searching = False
        if spec and spec.loader:
            execute = spec.loader.exec_module

            # A search alone, to see whether the module exists, leaves the finder in place.
            def exec_module(module: ModuleType) -> None:
                execute(module)
                while module.__name__ == name and self.callbacks:
                    self.cancel(callback := self.callbacks[0])
                    callback(module)

            spec.loader.exec_module = exec_module  # type: ignore[method-assign]
        return spec


def when_imported(name: str, callback: Callback) -> Callable[[], None]:
    """Calls `callback` with the module, now or later. Returns a function that cancels that.

    A module that is half imported is taken as imported, unless an earlier call is waiting for it.
    """
    waiting = (each for each in sys.meta_path if isinstance(each, _Finder) and each.name == name)
    if not (finder := next(waiting, None)):
        if name in sys.modules:
            callback(sys.modules[name])
            return lambda: None
        sys.meta_path.insert(0, finder := _Finder(name))
    finder.callbacks.append(callback)
    return lambda: finder.cancel(callback)
