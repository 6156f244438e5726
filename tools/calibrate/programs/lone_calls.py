"""Single calls of PyTorch's kernels from a cold cache, which `estimate_s` predicts."""

import csv
import gzip
import random
from functools import partial
from typing import NamedTuple

from perf_opt import Target

from ..plans import Plan
from ..priors import DATA, H100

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


class LoneCall(NamedTuple):
    group: str
    plan: Plan
    seconds: float


def read_lone_calls() -> list[LoneCall]:
    calls = []
    for group, op in ("cublas-bf16", "gemm"), ("library", ""), ("few-channel-convs", "conv2d"):
        with gzip.open(DATA / f"h100-{group}.csv.gz", "rt") as lines:
            for row in csv.DictReader(lines):
                sizes = row["sizes"].split("x") if "sizes" in row else [row[key] for key in "mnk"]
                text = get_function(
                    "main", row.get("op", op), row.get("type", "bf16"), [*map(int, sizes)]
                )
                calls.append(
                    LoneCall(
                        group, Plan(text, Target(H100), "torch-eager"), float(row["time_us"]) * 1e-6
                    )
                )
    return calls


def measure_convolutions() -> None:
    """Times cuDNN's convolutions of few input channels, and prints CSV."""
    import torch
    from perf_opt.calibration.timing import time_launches

    rng = random.Random(0)
    torch.backends.cudnn.benchmark = True
    print("type,sizes,time_us")
    for _ in range(40):
        n, c = rng.choice([2, 8, 16, 48]), rng.choice([1, 3, 3, 3, 4, 5, 8, 16, 20, 32, 48])
        side, f = rng.choice([64, 96, 160, 256]), rng.choice([16, 48, 64, 96, 256])
        k, stride = rng.choice([(3, 1), (3, 2), (5, 1), (5, 2), (7, 2), (11, 4)])
        for name in ("bf16", "tf32", "f32"):
            torch.backends.cudnn.allow_tf32 = name == "tf32"
            dtype = torch.bfloat16 if name == "bf16" else torch.float32
            x, w = (
                torch.randn(shape, device="cuda").to(dtype, memory_format=torch.channels_last)
                for shape in [(n, c, side, side), (f, c, k, k)]
            )
            launch = partial(torch.nn.functional.conv2d, x, w, stride=stride, padding=k // 2)
            launch()
            (seconds,) = time_launches([launch])
            print(f"{name},{n}x{c}x{side}x{f}x{k}x{stride}x1,{seconds * 1e6:.2f}")
