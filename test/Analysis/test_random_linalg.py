"""Random linalg ops against a walk over every point of their iteration space."""

import itertools
import math
import random

import pytest
from harness import report

BITS = {"f64": 64, "f32": 32, "f16": 16, "bf16": 16, "f8E4M3FN": 8, "f4E2M1FN": 4, "i8": 8, "i4": 4}


def make_index(rng, extents):
    """An affine expression that is never negative, in a syntax that Python can evaluate."""
    dims = rng.sample(range(len(extents)), rng.randint(1, min(3, len(extents))))
    first = dims[0]
    window = " + ".join(f"d{dim} * {rng.randint(1, 5)}" for dim in dims)
    return rng.choice(
        [
            f"d{first}",
            f"d{first}",
            window,
            window,
            f"{window} + {rng.randint(1, 3)}",
            f"{extents[first] - 1} - d{first}",
            f"({window}) floordiv {rng.randint(2, 4)}",
            f"({window}) mod {rng.randint(2, 5)}",
            str(rng.randint(0, 2)),
        ]
    )


def touch(indices, extents):
    names = ", ".join(f"d{dim}" for dim in range(len(extents)))
    element = "".join(
        index.replace("floordiv", "//").replace("mod", "%") + "," for index in indices
    )
    return set(itertools.starmap(eval(f"lambda {names}: ({element})"), points(extents)))


def points(extents):
    return itertools.product(*map(range, extents))


def is_dimension(index, rank):
    """Whether MLIR may simplify the index to one dimension, which leaves no room for slack."""
    return touch([index], [3] * rank) == {(0,), (1,), (2,)}


def fit(rng, indices, extents):
    """A shape that holds the elements, with slack wherever linalg allows it."""
    return [
        max(touch([index], extents))[0]
        + 1
        + (0 if is_dimension(index, len(extents)) else rng.randint(0, 2))
        for index in indices
    ]


def make_op(rng, name):
    """A function of one linalg.generic, with its flops and bytes."""
    extents = [rng.randint(1, 6) for _ in range(rng.randint(1, 4))]
    dims = [f"d{dim}" for dim in range(len(extents))]
    container = rng.choice(["tensor", "memref"])
    element = rng.choice(list(BITS))
    is_float = element[0] != "i"
    wide = "f64" if element == "f64" else "f32" if is_float else "i32"

    maps = [[make_index(rng, extents) for _ in range(rng.randint(0, 3))] for _ in range(2)]
    shapes = [fit(rng, indices, extents) for indices in maps]
    is_shared = len(maps[0]) == len(maps[1]) and rng.random() < 0.6
    if is_shared:
        shared = [max(sizes) for sizes in zip(*shapes, strict=True)]
        is_shared = all(
            each == size or not is_dimension(index, len(extents))
            for indices, shape in zip(maps, shapes, strict=True)
            for index, each, size in zip(indices, shape, shared, strict=True)
        )
        shapes = [shared, shared] if is_shared else shapes
    kept = rng.sample(dims, rng.randint(0, len(dims)))
    # An unused input, which comes first, gives every loop its extent.
    maps += [dims, kept]
    shapes += [extents, [extents[int(dim[1])] for dim in kept]]
    types = [
        f"{container}<{''.join(f'{size}x' for size in shape)}{scalar}>"
        for shape, scalar in zip(shapes, [element, element, "f32", wide], strict=True)
    ]

    suffix = "f" if is_float else "i"
    cast = "bitcast" if element == wide else "extf" if is_float else "extsi"
    accumulates = len(kept) < len(dims) or rng.random() < 0.5
    multiplies = rng.random() < 0.5
    body = f"""
      %x = arith.{cast} %p : {element} to {wide}
      %y = arith.{cast} %q : {element} to {wide}
      %z = arith.{"mul" if multiplies else "sub"}{suffix} %x, %y : {wide}
      {f"%sum = arith.add{suffix} %acc, %z : {wide}" if accumulates else ""}
      linalg.yield {"%sum" if accumulates else "%z"} : {wide}"""
    is_filled = accumulates and rng.random() < 0.5
    result, arrow = ("%r = ", f"-> {types[3]}") if container == "tensor" else ("", "")
    fill = f"{result and '%f = '}linalg.fill ins(%zero : {wide}) outs(%c : {types[3]}) {arrow}"
    affine_maps = ", ".join(
        f"affine_map<({', '.join(dims)}) -> ({', '.join(maps[i])})>" for i in [2, 0, 1, 3]
    )
    iterators = ", ".join('"parallel"' if dim in kept else '"reduction"' for dim in dims)
    ir = f"""
    func.func @{name}(%a: {types[0]}, %b: {types[1]}, %u: {types[2]}, %c: {types[3]},
                      %zero: {wide}) {arrow} {{
      {fill if is_filled else ""}
      {result}linalg.generic {{indexing_maps = [{affine_maps}], iterator_types = [{iterators}]}}
          ins(%u, %a, {"%a" if is_shared else "%b"} : {types[2]}, {types[0]}, {types[1]})
          outs({"%f" if is_filled and result else "%c"} : {types[3]}) {{
      ^bb0(%unused: f32, %p: {element}, %q: {element}, %acc: {wide}):{body}
      }} {arrow}
      return {result and f"%r : {types[3]}"}
    }}"""

    first, second = (touch(indices, extents) for indices in maps[:2])
    reads = [first | second] if is_shared else [first, second]
    output = len(touch(kept, extents)) * BITS.get(wide, 32) // 8
    num_bytes = sum(math.ceil(len(read) * BITS[element] / 8) for read in reads)
    num_bytes += output * (2 if accumulates and not is_filled else 1)
    per_point = 1 + accumulates if is_float else 2 * (multiplies and len(kept) < len(dims))
    return ir, per_point * math.prod(extents), num_bytes


@pytest.mark.parametrize("seed", range(8))
def test_counts_equal_enumeration(seed):
    rng = random.Random(seed)
    ops = [make_op(rng, f"op{i}") for i in range(150)]
    functions = report("".join(ir for ir, _, _ in ops))["functions"]
    for (ir, flops, num_bytes), function in zip(ops, functions, strict=True):
        assert not function["partial"] and not function["fused_approximate"], ir
        counts = (function["flops"], function["bytes"], function["fused_bytes"])
        assert counts == (flops, num_bytes, num_bytes), ir
