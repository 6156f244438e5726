"""Seeded random products with views and elementwise ops around them, each beside NumPy's result.

As a script, it runs the written kernels of a range of seeds, on a GPU or in Triton's interpreter.
"""

import random
import sys
from typing import NamedTuple

import numpy as np
import perf_opt.triton
import torch

TYPES = {
    "f16": torch.float16,
    "bf16": torch.bfloat16,
    "f32": torch.float32,
    "f8E4M3FN": torch.float8_e4m3fn,
    "i8": torch.int8,
    "i32": torch.int32,
}
# Each from %x, and %y if it has a second operand, to %z.
UNARY = {
    "%z = arith.maximumf %x, %zero : f32": lambda x: np.maximum(x, 0),
    "%z = math.tanh %x : f32": np.tanh,
    "%z = arith.mulf %x, %half : f32": lambda x: x / 2,
    "%c = arith.cmpf olt, %x, %half : f32 %z = arith.select %c, %half, %x : f32": (
        lambda x: np.maximum(x, 0.5)
    ),
}
BINARY = {
    "%z = arith.addf %x, %y : f32": np.add,
    "%z = arith.subf %y, %x : f32": lambda x, y: y - x,
    "%z = arith.mulf %x, %y : f32": np.multiply,
    "%a = arith.negf %y : f32 %b = math.exp %a : f32 %c = arith.addf %b, %half : f32 "
    "%z = arith.divf %x, %c : f32": lambda x, y: x / (np.exp(-y) + 0.5),
}


class Tensor(NamedTuple):
    name: str
    #: A letter for each dimension.
    axes: str
    element: str
    data: np.ndarray


class Program:
    def __init__(self, seed, narrow):
        """`narrow` lists the 16-bit floats to draw from."""
        self.draw = draw = random.Random(seed)
        self.numbers = np.random.default_rng(seed)
        self.arguments, self.lines, self.sizes = [], [], {}
        groups = [draw.choice(each) for each in (["", "", "b", "ab"], ["m", "m", "m", "lm", ""])]
        groups += [draw.choice(each) for each in (["n", "n", "n", "on"], ["k", "k", "k", "jk"])]
        batch, rows, columns, depth = groups
        for axis in "abljo":
            self.sizes[axis] = draw.choice([1, 2, 3])
        for axis in "mnk":
            self.sizes[axis] = draw.choice([1, 5, 16, 32, 37, 48, 80, 96])
        self.dynamic = rows[:1] if draw.random() < 0.25 else ""
        element = draw.choice([*narrow, *narrow, "f32", "f8E4M3FN", "i8"])
        lhs = self.make_factor(self.shuffle(batch + rows + depth), element)
        rhs = self.make_factor(self.shuffle(draw.choice([batch, ""]) + depth + columns), element)
        self.results = [self.contract(lhs, rhs, self.shuffle(batch + rows + columns))]
        for _ in range(draw.randrange(4)):
            last = self.results[-1] if draw.random() < 0.15 else self.results.pop()
            self.results.append(self.extend(last))
        if self.results[-1].element == "f32" and draw.random() < 0.5:
            self.results.append(self.convert(self.results.pop(), draw.choice(narrow)))

    def shuffle(self, axes):
        return axes if self.draw.random() < 0.5 else "".join(self.draw.sample(axes, len(axes)))

    def format_type(self, axes, element):
        sizes = ["?" if axis == self.dynamic else str(self.sizes[axis]) for axis in axes]
        return f"tensor<{'x'.join([*sizes, element])}>"

    def get_type(self, tensor):
        return self.format_type(tensor.axes, tensor.element)

    def add(self, text, axes, element, data):
        self.lines.append(f"%v{len(self.lines)} = {text}")
        return Tensor(f"%v{len(self.lines) - 1}", axes, element, data)

    def make_argument(self, axes, element):
        """Small integers, or quarters of them, which every type holds."""
        data = self.numbers.integers(-4, 5, [self.sizes[axis] for axis in axes])
        data = data if element[0] == "i" else data / 4
        self.arguments.append(Tensor(f"%arg{len(self.arguments)}", axes, element, data))
        return self.arguments[-1]

    def make_empty(self, axes, element):
        size = ""
        if self.dynamic and self.dynamic in axes:
            source = next(each for each in self.arguments if self.dynamic in each.axes)
            dim = self.add(
                f"arith.constant {source.axes.index(self.dynamic)} : index", "", "", None
            )
            text = f"tensor.dim {source.name}, {dim.name} : {self.get_type(source)}"
            size = self.add(text, "", "", None).name
        return self.add(
            f"tensor.empty({size}) : {self.format_type(axes, element)}", axes, element, None
        )

    def format_op(self, loops, inputs, init):
        """The maps, and then the operands."""
        maps = (
            f"affine_map<({','.join(loops)}) -> ({','.join(each.axes)})>"
            for each in [*inputs, init]
        )
        names, types = (
            ", ".join(each.name for each in inputs),
            ", ".join(map(self.get_type, inputs)),
        )
        operands = f"ins({names} : {types}) outs({init.name} : {self.get_type(init)})"
        return f"indexing_maps = [{', '.join(maps)}]", operands

    def apply(self, inputs, axes, element, body, function):
        init = self.make_empty(axes, element)
        maps, operands = self.format_op(axes, inputs, init)
        kinds = ", ".join(['"parallel"'] * len(axes))
        values = "".join(
            f"%{name}: {each.element}, " for name, each in zip("xy", inputs, strict=False)
        )
        ones = np.ones([self.sizes[axis] for axis in axes], int)
        data = function(
            *(np.einsum(f"{each.axes},{axes}->{axes}", each.data, ones) for each in inputs)
        )
        text = f"""linalg.generic {{{maps}, iterator_types = [{kinds}]}} {operands} {{
            ^bb0({values}%unused: {element}): {body}
              linalg.yield {"%z" if body else "%x"} : {element}
            }} -> {self.get_type(init)}"""
        return self.add(text, axes, element, data)

    def convert(self, tensor, element):
        op = "sitofp" if tensor.element[0] == "i" else "extf" if element == "f32" else "truncf"
        body = f"%z = arith.{op} %x : {tensor.element} to {element}"
        return self.apply([tensor], tensor.axes, element, body, lambda x: x)

    def pick_some(self, axes):
        return "".join(axis for axis in self.shuffle(axes) if self.draw.random() < 0.6)

    def make_slice(self, axes, element):
        """Of an argument that is larger along one axis."""
        axis, offset, stride = (
            self.draw.choice(axes),
            self.draw.choice([0, 3, 16]),
            self.draw.choice([1, 2]),
        )
        larger = "xyz"[len(self.arguments)]
        self.sizes[larger] = offset + stride * self.sizes[axis] + 16
        whole = self.make_argument(axes.replace(axis, larger), element)
        offsets, strides = (
            [a if each == axis else b for each in axes] for a, b in [(offset, 0), (stride, 1)]
        )
        taken = range(offset, offset + stride * self.sizes[axis], stride)
        sizes = [self.sizes[each] for each in axes]
        text = f"""tensor.extract_slice {whole.name}{offsets} {sizes} {strides}
            : {self.get_type(whole)} to {self.format_type(axes, element)}"""
        return self.add(text, axes, element, whole.data.take(taken, axes.index(axis)))

    def merge_first_axes(self, axes, letter):
        """The axes with `letter` for the first two, and the groups of such a reshape."""
        self.sizes[letter] = self.sizes[axes[0]] * self.sizes[axes[1]]
        return letter + axes[2:], [[0, 1], *([dim] for dim in range(2, len(axes)))]

    def can_reshape(self, axes):
        return len(axes) > 1 and not set(self.dynamic) & set(axes)

    def make_expanded(self, axes, element):
        merged, groups = self.merge_first_axes(axes, "pqr"[len(self.arguments)])
        flat, shape = self.make_argument(merged, element), [self.sizes[axis] for axis in axes]
        text = f"""tensor.expand_shape {flat.name} {groups} output_shape {shape}
            : {self.get_type(flat)} into {self.format_type(axes, element)}"""
        return self.add(text, axes, element, flat.data.reshape(shape))

    def collapse(self, tensor):
        axes, groups = self.merge_first_axes(tensor.axes, min(set("stu") - set(self.sizes)))
        text = f"""tensor.collapse_shape {tensor.name} {groups}
            : {self.get_type(tensor)} into {self.format_type(axes, tensor.element)}"""
        return self.add(text, axes, tensor.element, tensor.data.reshape(-1, *tensor.data.shape[2:]))

    def make_factor(self, axes, element):
        kind = self.draw.choice([*["plain"] * 3, "transposed", "sliced", "expanded", "quantised"])
        if kind == "expanded" and self.can_reshape(axes):
            return self.make_expanded(axes, element)
        if kind == "transposed":
            return self.apply(
                [self.make_argument(axes[::-1], element)], axes, element, "", lambda x: x
            )
        if kind == "sliced" and not set(self.dynamic) & set(axes):
            return self.make_slice(axes, element)
        if kind == "quantised" and element in ("f16", "bf16", "f32"):
            weights = self.convert(self.make_argument(axes, "i8"), element)
            inputs = [weights, self.make_argument(self.pick_some(axes), element)]
            return self.apply(
                inputs, axes, element, f"%z = arith.mulf %x, %y : {element}", np.multiply
            )
        return self.make_argument(axes, element)

    def draw_attributes(self):
        """Often a tiling that is given, so that small products have many tiles."""
        if self.draw.random() < 0.4:
            return ""
        m, n, split, stages = (
            self.draw.choice(each) for each in ([16, 32, 64], [16, 32], [1, 1, 3], [2, 3])
        )
        copies = ", ".join(
            f"copy_{side} = {self.draw.choice(['true', 'false', 'false'])}"
            for side in ("lhs", "rhs")
        )
        return f"""{{perf.tiling = {{block_m = {m}, block_n = {n}, block_k = 32, num_warps = 4,
            num_stages = {stages}, group_m = 2, split_k = {split}}},
            perf.lowering = {{{copies}}}}}"""

    def contract(self, lhs, rhs, axes):
        element = "i32" if lhs.element == "i8" else "f32"
        if self.draw.random() < 0.3:
            init = self.apply(
                [self.make_argument(self.pick_some(axes), element)], axes, element, "", lambda x: x
            )
        else:
            empty, zero = self.make_empty(axes, element), "%none" if element == "i32" else "%zero"
            kind = self.get_type(empty)
            init = self.add(
                f"linalg.fill ins({zero} : {element}) outs({empty.name} : {kind}) -> {kind}",
                axes,
                element,
                0,
            )
        maps, operands = self.format_op(sorted({*lhs.axes, *rhs.axes}), [lhs, rhs], init)
        data = init.data + np.einsum(f"{lhs.axes},{rhs.axes}->{axes}", lhs.data, rhs.data)
        text = (
            f"linalg.contract {maps} {self.draw_attributes()} {operands} -> {self.get_type(init)}"
        )
        return self.add(text, axes, element, data)

    def extend(self, last):
        axes = self.shuffle(last.axes)
        if last.element == "i32":
            return self.convert(last, "f32")
        if self.draw.random() < 0.2 and self.can_reshape(axes):
            return self.collapse(last)
        if self.draw.random() < 0.4:
            return self.apply([last], axes, "f32", *self.draw.choice([*UNARY.items()]))
        other = self.make_argument(self.pick_some(axes), "f32")
        return self.apply([last, other], axes, "f32", *self.draw.choice([*BINARY.items()]))

    def to_mlir(self):
        parameters = ", ".join(f"{each.name}: {self.get_type(each)}" for each in self.arguments)
        types, body = ", ".join(map(self.get_type, self.results)), "\n".join(self.lines)
        return f"""func.func @main({parameters}) -> ({types}) {{
          %none = arith.constant 0 : i32
          %zero = arith.constant 0.0 : f32
          %half = arith.constant 0.5 : f32
          {body}
          return {", ".join(each.name for each in self.results)} : {types}
        }}"""


def check(seed, device):
    # The interpreter has no bf16.
    program = Program(seed, ["f16", "bf16"] if device == "cuda" else ["f16"])
    target = "h100-sxm" if device == "cuda" or seed % 3 else "mi355x"
    module = perf_opt.triton.lower(program.to_mlir(), target, library=seed % 2 == 0)
    inputs = [torch.tensor(each.data).to(device, TYPES[each.element]) for each in program.arguments]
    results = module.main(*inputs)
    results = results if isinstance(results, tuple) else [results]
    for result, expected in zip(results, program.results, strict=True):
        assert (result.dtype, result.shape) == (TYPES[expected.element], expected.data.shape)
        tolerance = {"f16": 2e-3, "bf16": 2e-2}.get(expected.element, 1e-4)
        np.testing.assert_allclose(result.cpu().double(), expected.data, tolerance, atol=1e-3)


if __name__ == "__main__":
    for each_seed in range(*map(int, sys.argv[2:])):
        print("seed", each_seed, flush=True)
        check(each_seed, sys.argv[1])
