"""Wraps methods of other libraries' classes, in a way that can be undone."""

import functools
import weakref
from collections.abc import Callable
from typing import Any

Method = Callable[..., Any]

_wrappers: "weakref.WeakSet[Method]" = weakref.WeakSet()


def is_wrapper(function: Any) -> bool:
    return function in _wrappers


class Patches:
    def __init__(self) -> None:
        self._undos: list[Callable[[], None]] = []
        self._made: set[Method] = set()

    def wrap(self, owner: type, name: str, make_wrapper: Callable[[Method], Method]) -> None:
        """Gives `owner` the method `make_wrapper(its present method)`, unless it has ours."""
        defined = vars(owner).get(name)
        if defined in self._made:
            return

        def inherited(instance: Any, /, *args: Any, **kwargs: Any) -> Any:
            return getattr(super(owner, instance), name)(*args, **kwargs)

        wrapper = functools.wraps(getattr(owner, name))(make_wrapper(defined or inherited))

        def undo() -> None:
            # What another library has since put around the wrapper stays, and so does the wrapper.
            if vars(owner).get(name) is not wrapper:
                return
            if defined:
                setattr(owner, name, defined)
            else:
                delattr(owner, name)

        self._made.add(wrapper)
        _wrappers.add(wrapper)
        self.on_undo(undo)
        setattr(owner, name, wrapper)

    def on_undo(self, undo: Callable[[], None]) -> None:
        self._undos.append(undo)

    def undo(self) -> None:
        while self._undos:
            self._undos.pop()()
        self._made.clear()
