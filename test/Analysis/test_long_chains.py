"""Long chains of updates and views keep their figures."""

from harness import report

T, BYTES, LENGTH = "tensor<256x256xf32>", 4 * 256 * 256, 5000


def write_chain(op, tail):
    lines = (f"%x{i + 1} = {op.format(f'%x{i}')} -> {T}\n" for i in range(LENGTH))
    return f"func.func @main(%x0: {T}, %y: {T}) -> {T} {{ {''.join(lines)} {tail} : {T} }}"


def test_a_tensor_that_is_updated_again_and_again_is_read_and_written_once_if_fused():
    update = f'"aten.add_"({{}}, %y) {{{{updates = array<i64: 0>}}}} : ({T}, {T})'
    (function,) = report(write_chain(update, f"return %x{LENGTH}"))["functions"]
    assert (function["bytes"], function["fused_bytes"]) == (3 * BYTES * LENGTH, 3 * BYTES)


def test_any_number_of_views_fold_into_a_product():
    view = f'"stablehlo.transpose"({{}}) {{{{permutation = array<i64: 1, 0>}}}} : ({T})'
    product = f"""%r = "stablehlo.dot"(%x{LENGTH}, %y) : ({T}, {T}) -> {T}
      return %r"""
    (function,) = report(write_chain(view, product))["functions"]
    assert [kernel["kind"] for kernel in function["kernels"]] == ["matmul"]
