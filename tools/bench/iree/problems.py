"""The products and convolutions that are timed. All are of f16 into f32."""

import re
from typing import Any, NamedTuple

import numpy as np

Shape = tuple[int, ...]


def _format_function(name: str, shapes: list[Shape], op: str) -> str:
    a, b, c = (
        f"tensor<{'x'.join(map(str, shape))}x{element}>"
        for shape, element in zip(shapes, ("f16", "f16", "f32"), strict=True)
    )
    return f"""
func.func @{name}(%a: {a}, %b: {b}) -> {c} {{
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : {c}
  %init = linalg.fill ins(%zero : f32) outs(%empty : {c}) -> {c}
  %c = {op}
      ins(%a, %b : {a}, {b}) outs(%init : {c}) -> {c}
  return %c : {c}
}}"""


class Matmul(NamedTuple):
    """In `layout`, "t" marks a transposed factor. A linear layer is "nt"."""

    m: int
    n: int
    k: int
    layout: str = "nn"
    batch: int = 1

    @property
    def name(self) -> str:
        return "matmul_" + "_".join(map(str, self))

    @property
    def _indices(self) -> list[str]:
        lhs, rhs = list(self.layout)
        return ["km" if lhs == "t" else "mk", "nk" if rhs == "t" else "kn", "mn"]

    @property
    def shapes(self) -> list[Shape]:
        return [(self.batch, *(getattr(self, index) for index in each)) for each in self._indices]

    def to_mlir(self, suffix: str = "", attribute: str = "") -> str:
        maps = ", ".join(
            f"affine_map<(b, m, n, k) -> (b, {i}, {j})>" for i, j in map(tuple, self._indices)
        )
        op = f"linalg.batch_matmul indexing_maps = [{maps}] {{{attribute}}}"
        return _format_function(self.name + suffix, self.shapes, op)

    def evaluate(self, a: Any, b: Any) -> Any:
        return (a.mT if self.layout[0] == "t" else a) @ (b.mT if self.layout[1] == "t" else b)


class Convolution(NamedTuple):
    """`size` is the side of an output image, and `window` that of a filter."""

    batch: int
    size: int
    channels: int
    filters: int
    layout: str = "nhwc_hwcf"
    window: int = 3
    stride: int = 1

    @property
    def name(self) -> str:
        return "conv_" + "_".join(map(str, self))

    @property
    def is_channels_first(self) -> bool:
        return self.layout.startswith("nc")

    @property
    def shapes(self) -> list[Shape]:
        image, weights = self.layout.split("_")

        def arrange(order: str, side: int, channels: int) -> Shape:
            sizes = {"n": self.batch, "h": side, "w": side, "c": channels, "f": self.filters}
            return tuple(sizes[index] for index in order)

        return [
            arrange(image, (self.size - 1) * self.stride + self.window, self.channels),
            arrange(weights, self.window, self.channels),
            arrange(image, self.size, self.filters),
        ]

    def to_mlir(self, suffix: str = "", attribute: str = "") -> str:
        strides = f"strides = dense<{self.stride}> : vector<2xi64>"
        op = f"linalg.conv_2d_{self.layout} {{{', '.join(filter(None, [attribute, strides]))}}}"
        return _format_function(self.name + suffix, self.shapes, op)

    def evaluate(self, image: Any, weights: Any) -> Any:
        order, weight_order = self.layout.split("_")
        view = np.lib.stride_tricks.sliding_window_view
        windows = view(np.einsum(f"{order}->nhwc", image), [self.window] * 2, (1, 2))  # type: ignore[call-overload]
        result = order.translate(str.maketrans("hwc", "yxf"))
        strided = windows[:, :: self.stride, :: self.stride]
        return np.einsum(f"nyxchw,{weight_order}->{result}", strided, weights, optimize=True)


Problem = Matmul | Convolution


def parse_name(name: str) -> Problem:
    kind, *fields = re.findall(r"[a-z]{4}_[a-z]{4}(?=_)|[^_]+", name)
    values: list[Any] = [int(each) if each.isdigit() else each for each in fields]
    return Matmul(*values) if kind == "matmul" else Convolution(*values)
