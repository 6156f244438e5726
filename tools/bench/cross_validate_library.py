"""Scores `estimate_s` on PyTorch's kernels, with the library constants fitted to other rows.

python tools/bench/cross_validate_library.py
"""

import csv
import gzip
from pathlib import Path

import numpy as np
from perf_opt import Target, analyze
from perf_opt.calibration.fit import OUTLIER_ERROR, Vector, minimize, with_constants

DATA = Path(__file__).parent / "data"
NUM_FOLDS = 5
COMPLEX_PARTS = {"c32": "f32", "c64": "f64"}
Sizes = list[int]


def get_linalg_form(op: str, sizes: Sizes) -> tuple[str, list[Sizes], Sizes]:
    """The linalg op of a library call, the sizes of its inputs, and those of its result."""
    match op, sizes:
        case "gemm", [m, n, k]:
            return "matmul", [[m, k], [k, n]], [m, n]
        case "batch_gemm", [b, m, n, k]:
            return "batch_matmul", [[b, m, k], [b, k, n]], [b, m, n]
        case "gemv", [m, k]:
            return "matvec", [sizes, [k]], [m]
        case "dot", _:
            return "dot", [sizes, sizes], []
        case "sum" | "row_sum", _:
            return "reduce { arith.addf }", [sizes], sizes[:-1]
        case "conv2d", [n, c, side, f, k, stride, groups]:
            padded, out = side + k - 1, (side - 1) // stride + 1
            name = "conv_2d_nhwc_fhwc" if groups == 1 else "depthwise_conv_2d_nhwc_hwc"
            weights = [f, k, k, c] if groups == 1 else [k, k, c]
            name += f" {{strides = dense<{stride}> : tensor<2xi64>}}"
            return name, [[n, padded, padded, c], weights], [n, out, out, f]
    name = {"axpy": "add", "scal": "negf", "softmax": "softmax dimension(1)"}.get(op, op)
    return name, [sizes] * {"add": 2, "fill": 0}.get(name, 1), sizes


def get_function(name: str, op: str, dtype: str, sizes: Sizes) -> str:
    kind, inputs, output = get_linalg_form(op, sizes)
    part = COMPLEX_PARTS.get(dtype)
    element = f"complex<{part}>" if part else dtype
    *types, result = (f"tensor<{'x'.join([*map(str, s), element])}>" for s in [*inputs, output])
    zero = f"complex.constant [0.0 : {part}, 0.0 : {part}]" if part else "arith.constant 0.0"
    lines = [f"%0 = tensor.empty() : {result}", f"%zero = {zero} : {element}"]
    if kind == "fill" or len(sizes) > len(output) or op in ("gemm", "batch_gemm"):
        lines += [f"%1 = linalg.fill ins(%zero : {element}) outs(%0 : {result}) -> {result}"]
    last = len(lines) - 2
    if kind != "fill":
        operands = f"{', '.join(f'%in{i}' for i in range(len(types)))} : {', '.join(types)}"
        tail = f"dimensions = [{len(output)}]" if "reduce" in kind else f"-> {result}"
        lines += [f"%{last + 1} = linalg.{kind} ins({operands}) outs(%{last} : {result}) {tail}"]
    lines += [f"return %{len(lines) - 2} : {result}"]
    parameters = ", ".join(f"%in{i}: {text}" for i, text in enumerate(types))
    return "\n".join([f"func.func @{name}({parameters}) -> {result} {{", *lines, "}"])


def read_rows(name: str) -> list[dict[str, str]]:
    with gzip.open(DATA / f"{name}.csv.gz", "rt") as file:
        return list(csv.DictReader(file))


def main() -> None:
    gemms = [
        row | {"op": "gemm", "type": "bf16", "sizes": "{m}x{n}x{k}".format(**row)}
        for row in read_rows("h100-cublas-bf16")
    ]
    rows = gemms + read_rows("h100-library")
    ir = "\n".join(
        get_function(f"f{i}", row["op"], row["type"], [*map(int, row["sizes"].split("x"))])
        for i, row in enumerate(rows)
    )
    measured = np.array([float(row["time_us"]) * 1e-6 for row in rows])
    h100 = Target("h100-sxm")
    known = {k: v for k, v in h100.to_dict()["calibration"].items() if k.startswith("library_")}

    def get_errors(point: Vector) -> Vector:
        target = with_constants(h100, dict(zip(known, np.exp(point).tolist(), strict=True)))
        found = {f["name"]: f["estimate_s"] for f in analyze(ir, target).to_dict()["functions"]}
        return np.asarray(np.log([found[f"f{i}"] for i in range(len(rows))] / measured))

    errors = np.zeros(len(rows))
    start = np.log([float(f"{value:.1g}") for value in known.values()])
    for fold in range(NUM_FOLDS):
        unseen = np.arange(len(rows)) % NUM_FOLDS == fold

        def get_residuals(point: Vector, unseen: Vector = unseen) -> Vector:
            seen = get_errors(point)[np.logical_not(unseen)]
            return np.asarray(seen / (1 + (seen / OUTLIER_ERROR) ** 2) ** 0.25)

        fitted = minimize(get_residuals, start, np.full_like(start, np.inf), rounds=4)
        errors[unseen] = np.abs(np.expm1(get_errors(fitted)))[unseen]
    for title, part in [("cuBLAS bf16", errors[: len(gemms)]), ("others", errors[len(gemms) :])]:
        print(f"{title:12}{len(part):4} rows  mean {part.mean():.1%}  median {np.median(part):.1%}")


if __name__ == "__main__":
    main()
