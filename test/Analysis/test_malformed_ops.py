"""No verifier has seen a framework's ops, so one whose parts do not fit is listed as uncounted."""

import pytest
from harness import report


def write_op(name, operands, result, attributes=""):
    """Each shape is of f32. An ATen operand may have its name before it, as in "self:4x8"."""
    names, _, shapes = zip(*(each.rpartition(":") for each in operands.split()), strict=True)
    *types, result = (f"tensor<{each}xf32>".replace("<x", "<") for each in (*shapes, result))
    values = [f"%a{i}" for i in range(len(types))]
    listed = ", ".join(f'"{each}"' for each in names)
    attributes = ", ".join(filter(None, [attributes, f"operand_names = [{listed}]"]))
    arguments = ", ".join(f"{value}: {kind}" for value, kind in zip(values, types, strict=True))
    region = REDUCER if name.startswith("stablehlo.reduce") else ""
    return f"""func.func @main({arguments}) -> {result} {{
      %r = "{name}"({", ".join(values)}) {region} {{{attributes}}}
        : ({", ".join(types)}) -> {result}
      return %r : {result} }}"""


def array(**lists):
    return ", ".join(f"{name} = array<i64: {str(each)[1:-1]}>" for name, each in lists.items())


REDUCER = """({ ^bb0(%x: tensor<f32>, %y: tensor<f32>):
  %z = "stablehlo.add"(%x, %y) : (tensor<f32>, tensor<f32>) -> tensor<f32>
  "stablehlo.return"(%z) : (tensor<f32>) -> () })"""
DOT = "dot_dimension_numbers = #stablehlo.dot<lhs_contracting_dimensions = [1], "
DOT += "rhs_contracting_dimensions = [0]>"
CONV = "dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>"
GATHER = "dimension_numbers = #stablehlo.gather<start_index_map = [0]>, "
HEADS = "query:2x4x16x8 key:2x2x32x8 value:2x2x32x8"

# A valid op, its flops, and then changes to its text that each break it, as "old|new".
CASES = [
    ("aten.mm", "4x8 8x16", "4x16", "", 2 * 4 * 8 * 16, "8x16|9x16", "4x16|4x17", "4x8|2x4x8"),
    ("aten.bmm", "3x4x8 3x8x6", "3x4x6", "", 6 * 4 * 8 * 6, "3x8x6|2x8x6", "<3x|<2x3x"),
    ("aten.addmm", "16 4x8 8x16", "4x16", "", 2 * 4 * 8 * 16 + 64, "<16x|<15x"),
    ("aten.mv", "4x8 8", "4", "", 64, "<8x|<8x1x"),
    ("aten.add", "4x8 1x8", "4x8", "", 32, "1x8|3x8", "1x8|2x4x8"),
    ("aten.sum", "4x8", "4", array(dim=[1]), 32, "i64: 1|i64: 0", "i64: 1|i64: 1, -1"),
    ("aten._softmax", "4x8", "8x4", "dim = 1", 5 * 32, "8x4|8x5", "dim = 1|dim = 2"),
    ("aten.cat", "4x8 2x8", "6x8", "", 0, "6x8|60x8"),
    ("aten.embedding", "100x8 5", "5x8", "", 0, "5x8|5x9"),
    ("aten.index_add", "self:9x8 index:5 source:5x8", "9x8", "dim = 0", 40, "5x8|6x8"),
    (
        *("aten.convolution", "input:2x4x10 weight:6x4x3", "2x6x4", array(stride=[2])),
        *(2 * 2 * 6 * 4 * 4 * 3, "6x4x3|6x5x3", "2x6x4|2x6x8", "i64: 2|i64: 0", "2x6x4|3x6x4"),
    ),
    (
        *("aten.avg_pool2d", "self:2x3x8x8", "2x3x4x4", array(kernel_size=[2, 2]), 2 * 3 * 64),
        *("2, 2|-2, 2", "2, 2|2, 2, 2", "kernel_size|size", "2x3x4x4|2x3x5x4", "2x3x4x4|3x3x4x4"),
    ),
    (
        *("aten.native_layer_norm", "input:4x8", "4x8", array(normalized_shape=[8]), 5 * 32),
        *("i64: 8|i64: 4", "normalized_shape|shape"),
    ),
    (
        *("aten.scaled_dot_product_attention", HEADS, "2x4x16x8", "", 8 * 16 * 32 * (4 * 8 + 5)),
        *("2x2x32x8|2x3x32x8", "2x2x32x8|3x2x32x8", "2x2x32x8|2x2x32x9"),
    ),
    ("stablehlo.add", "4x8 4x8", "4x8", "", 32, "stablehlo.add|stablehlo.negate"),
    ("stablehlo.select", ": 4x8 4x8", "4x8", "", 0, "<f32|<3xf32"),
    ("stablehlo.bitcast_convert", "4x8", "8x4", "", 0, "8x4|8x5"),
    ("stablehlo.dot_general", "4x8 8x6", "4x6", DOT, 384, "8x6|9x6", "4x6|4x7", "[1]|[1, 1]"),
    (
        *("stablehlo.convolution", "2x10x4 3x4x6", "2x8x6", CONV, 2 * 2 * 8 * 6 * 3 * 4),
        *("dimension_numbers|numbers", "3x4x6|3x5x6", "2x8x6|2x9x6", "i, o|i, i"),
    ),
    ("stablehlo.reduce", "4x8 :", "4", array(dimensions=[1]), 32, "i64: 1|i64: 0"),
    (
        *("stablehlo.reduce_window", "4x8 :", "4x7", array(window_dimensions=[1, 2]), 56),
        *("1, 2|1, -2", "4x7|4x8"),
    ),
    ("stablehlo.transpose", "4x8", "8x4", array(permutation=[1, 0]), 0, "1, 0|0, 1", "1, 0|1, 1"),
    (
        *("stablehlo.slice", "8", "3", array(start_indices=[2], limit_indices=[5], strides=[1])),
        *(0, "i64: 5|i64: 9", "i64: 1|i64: 0"),
    ),
    ("stablehlo.broadcast_in_dim", "8", "4x8", array(broadcast_dimensions=[1]), 0, ": 1|: 0"),
    ("stablehlo.concatenate", "4x8 2x8", "6x8", "dimension = 0", 0, "6x8|7x8", "2x8|2x9"),
    ("stablehlo.pad", "8 :", "11", array(edge_padding_low=[3]), 0, "i64: 3|i64: 2"),
    ("stablehlo.gather", "99x8 5x1", "5x8", GATHER + array(slice_sizes=[1, 8]), 0, "5x8|50x8"),
]


def count(ir):
    (function,) = report(ir)["functions"]
    return function["flops"], function["uncounted"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case[0])
def test_a_valid_op_is_counted_and_each_broken_form_is_listed(case):
    ir, (flops, *changes) = write_op(*case[:4]), case[4:]
    assert count(ir) == (flops, [])
    for change in changes:
        flops, uncounted = count(ir.replace(*change.split("|")))
        assert (flops, len(uncounted)) == (0, 1), change
