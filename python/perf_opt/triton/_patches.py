"""Wraps methods of other libraries' classes, in a way that can be undone."""

import functools
import weakref
from collections.abc import Callable, Iterator
from typing import Any

import triton

Method = Callable[..., Any]

_wrappers: "weakref.WeakSet[Method]" = weakref.WeakSet()


def is_wrapper(function: Any) -> bool:
    return function in _wrappers


def _list_family(root: type) -> Iterator[type]:
    yield root
    for child in root.__subclasses__():
        yield from _list_family(child)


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

    def visit_autotuners(self, visit: Callable[[type], None]) -> None:
        """Visits each class of autotuner that there is, and others when they are first made."""
        root = triton.runtime.Autotuner
        visits = [visit]

        def wrap_constructor(construct: Method) -> Method:
            def __init__(tuner: Any, /, *args: Any, **kwargs: Any) -> None:
                for each in visits:
                    each(type(tuner))
                construct(tuner, *args, **kwargs)

            return __init__

        for each in _list_family(root):
            visit(each)
        self.wrap(root, "__init__", wrap_constructor)
        self.on_undo(visits.clear)

    def on_undo(self, undo: Callable[[], None]) -> None:
        self._undos.append(undo)

    def undo(self) -> None:
        while self._undos:
            self._undos.pop()()
        self._made.clear()


def wrap_launches(patches: Patches, make_wrapper: Callable[[Method], Method]) -> None:
    """Wraps `run` of every autotuner, and of every @triton.jit function."""

    def wrap_class(owner: Any) -> None:
        if "run" in vars(owner) or not is_wrapper(owner.run):
            patches.wrap(owner, "run", make_wrapper)

    patches.visit_autotuners(wrap_class)
    patches.wrap(triton.JITFunction, "run", make_wrapper)
