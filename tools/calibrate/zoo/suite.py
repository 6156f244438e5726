"""A kernel with the launches and configs to time it on."""

import importlib
import inspect
import itertools
import pkgutil
import random
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Record = dict[str, Any]
Integers = NDArray[np.int64]
MOST_CONFIGS = 56


def array(dtype: str, *shape: int) -> Record:
    """An array of random values. `dtype` is as in a Triton signature."""
    return {"dtype": dtype, "shape": list(shape)}


def bf16(*shape: int) -> Record:
    return array("bf16", *shape)


def f32(*shape: int) -> Record:
    return array("fp32", *shape)


def known(values: Any, dtype: str = "i32") -> Record:
    """An integer array whose values matter."""
    values = np.asarray(values)
    return array(dtype, *values.shape) | {"values": values.ravel().tolist()}


def draw(*seed: int) -> np.random.Generator:
    return np.random.default_rng(seed)


def lengths(count: int, mean: int, spread: float = 0.6) -> Integers:
    """Lengths with a log-normal distribution, as those of requests roughly have."""
    shares = draw(count, mean).lognormal(0, spread, count)
    return np.asarray(np.maximum(1, shares * mean / shares.mean()), np.int64)


def starts(sizes: Integers) -> Integers:
    return np.concatenate([[0], np.cumsum(sizes)])


def _call(function: Callable[..., Any], values: Mapping[str, Any]) -> Any:
    """Calls `function` with those of `values` that it names."""
    return function(*(values[name] for name in inspect.signature(function).parameters))


@dataclass
class Suite:
    kernel: Any
    arguments: Callable[..., Record]
    """From the sizes of a launch to its other arguments."""
    sizes: Sequence[tuple[Any, ...]]
    grid: Callable[..., tuple[int, ...]]
    space: Mapping[str, Sequence[Any]]
    keeps: Callable[..., bool]

    @property
    def name(self) -> str:
        return f"{self.kernel.fn.__module__}:{self.kernel.fn.__name__}"

    def make_launches(self) -> Iterator[Record]:
        """Each launch, with a fixed random sample of the configs that it keeps."""
        configs = [
            dict(zip(self.space, values, strict=True))
            for values in itertools.product(*self.space.values())
        ]
        random.Random(zlib.crc32(self.kernel.fn.__name__.encode())).shuffle(configs)
        for sizes in self.sizes:
            values = dict(zip(inspect.signature(self.arguments).parameters, sizes, strict=True))
            values |= self.arguments(*sizes)
            kept = [config for config in configs if _call(self.keeps, values | config)]
            yield {
                "kernel": self.name,
                "label": " ".join(map(str, sizes)),
                "args": {name: values[name] for name in self.kernel.arg_names if name in values},
                "runs": [
                    {"config": config, "grid": [*map(int, _call(self.grid, values | config))]}
                    for config in kept[:MOST_CONFIGS]
                ],
            }


SUITES: list[Suite] = []


def suite(
    arguments: Callable[..., Record],
    sizes: Sequence[tuple[Any, ...]],
    grid: Callable[..., tuple[int, ...]],
    keeps: Callable[..., bool] = lambda: True,
    **space: Any,
) -> Callable[[Any], Any]:
    """Registers a kernel. `grid` and `keeps` name the sizes and config keys that they need."""

    def register(kernel: Any) -> Any:
        options = {"num_warps": [4], "num_stages": [3]}
        SUITES.append(Suite(kernel, arguments, sizes, grid, options | space, keeps))
        return kernel

    return register


def list_launches(only: list[str]) -> list[Record]:
    """Those of the kernels whose names hold a part of `only`, or of all."""
    kernels = importlib.import_module(".kernels", __package__)
    for module in pkgutil.iter_modules(kernels.__path__):
        importlib.import_module(f"{kernels.__name__}.{module.name}")
    chosen = [each for each in SUITES if not only or any(part in each.name for part in only)]
    return [launch for each in chosen for launch in each.make_launches()]
