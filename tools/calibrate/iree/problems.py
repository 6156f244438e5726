"""The products and convolutions that are timed. All sum f16 in f32."""

import json
import re
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

Shape = tuple[int, ...]


class Epilogue(NamedTuple):
    """Elementwise ops that are fused with a product. Their result is narrowed to f16."""

    #: From the sum %x and the other operand %y, to %z.
    ops: tuple[str, ...]
    evaluate: Callable[[Any, Any], Any]
    #: Whether the other operand is as large as the result, rather than one row of it.
    is_whole: bool = False


_SILU = (
    "%a = arith.negf %x",
    "%b = math.exp %a",
    "%c = arith.addf %b, %one",
    "%d = arith.divf %x, %c",
)
EPILOGUES = {
    "bias": Epilogue(("%z = arith.addf %x, %y",), np.add),
    "residual": Epilogue(("%z = arith.addf %x, %y",), np.add, is_whole=True),
    "gate": Epilogue(
        (*_SILU, "%z = arith.mulf %d, %y"), lambda x, y: x * (1 + np.tanh(x / 2)) / 2 * y, True
    ),
}


def _format_type(shape: Shape, element: str) -> str:
    return f"tensor<{'x'.join(map(str, shape))}x{element}>"


def list_inputs(problem: "Problem") -> list[Shape]:
    a, b, result = problem.shapes
    if not problem.epilogue:
        return [a, b]
    return [a, b, result if EPILOGUES[problem.epilogue].is_whole else result[-1:]]


def _format_epilogue(problem: "Problem") -> str:
    shape, other = problem.shapes[2], list_inputs(problem)[2]
    loops = [f"d{number}" for number in range(len(shape))]
    maps = ", ".join(
        f"affine_map<({', '.join(loops)}) -> ({', '.join(loops[-len(each) :])})>"
        for each in (shape, other, shape)
    )
    ops = "".join(f"\n    {op} : f32" for op in EPILOGUES[problem.epilogue].ops)
    narrow, iterators = _format_type(shape, "f16"), json.dumps(["parallel"] * len(shape))
    return f"""
  %one = arith.constant 1.0 : f32
  %out = tensor.empty() : {narrow}
  %fused = linalg.generic {{indexing_maps = [{maps}], iterator_types = {iterators}}}
      ins(%sum, %in2 : {_format_type(shape, "f32")}, {_format_type(other, "f16")})
      outs(%out : {narrow}) {{
  ^bb0(%x: f32, %narrow_y: f16, %unused: f16):
    %y = arith.extf %narrow_y : f16 to f32{ops}
    %narrow_z = arith.truncf %z : f32 to f16
    linalg.yield %narrow_z : f16
  }} -> {narrow}"""


def _format_function(problem: "Problem", suffix: str, op: str) -> str:
    inputs = [_format_type(shape, "f16") for shape in list_inputs(problem)]
    arguments = ", ".join(f"%in{number}: {each}" for number, each in enumerate(inputs))
    sums = _format_type(problem.shapes[2], "f32")
    result = _format_type(problem.shapes[2], "f16" if problem.epilogue else "f32")
    return f"""
func.func @{problem.name}{suffix}({arguments}) -> {result} {{
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : {sums}
  %init = linalg.fill ins(%zero : f32) outs(%empty : {sums}) -> {sums}
  %sum = {op}
      ins(%in0, %in1 : {inputs[0]}, {inputs[1]}) outs(%init : {sums}) -> {sums}\
{_format_epilogue(problem) if problem.epilogue else ""}
  return {"%fused" if problem.epilogue else "%sum"} : {result}
}}"""


class Matmul(NamedTuple):
    """In `layout`, "t" marks a transposed factor. A linear layer is "nt"."""

    m: int
    n: int
    k: int
    layout: str = "nn"
    batch: int = 1
    epilogue: str = ""

    @property
    def name(self) -> str:
        return "matmul_" + "_".join(map(str, self)).rstrip("_")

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
        return _format_function(self, suffix, op)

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
    epilogue: str = ""

    @property
    def name(self) -> str:
        return "conv_" + "_".join(map(str, self)).rstrip("_")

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
        return _format_function(self, suffix, op)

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
