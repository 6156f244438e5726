"""The tile that we take for IREE's default is the one that the compiler chooses."""

import math
import random
import re

import pytest
from perf_opt import iree

from tools.calibrate.iree.problems import Matmul
from tools.calibrate.iree.shapes import draw_convolution


def draw_size(rng):
    multiple = rng.choice([1, 8, 16, 64, 256])
    return max(16, round(2 ** rng.uniform(3, 13.5) / multiple) * multiple)


@pytest.mark.parametrize("target", ["h100-sxm", "mi300x", "mi455x", "rx-9070-xt"])
def test_default_tiles(target):
    rng = random.Random(target)
    matmuls = [
        Matmul(draw_size(rng), draw_size(rng), draw_size(rng), layout, rng.choice([1, 4]))
        for layout in ["nt", "nn"] * 12
    ]
    if target == "mi300x":
        # IREE would take an intrinsic that is 8 deep.
        matmuls = [matmul for matmul in matmuls if matmul.k % 16 != 8]
    model = "".join(matmul.to_mlir() for matmul in matmuls)
    tuning = iree.tune(model, target)
    # The spec names the default in a comment, whether or not it replaces it.
    predicted = re.findall(r"as IREE's (\d+x\d+x\d+)", tuning.spec)

    phase = ["--compile-to=executable-configurations", "--mlir-print-local-scope"]
    configs = re.findall(
        r"mma_layout<\w+_\d+x\d+x(\d+)_.*?reduction = \[.*?(\d+)\].*?workgroup = \[1, (\d+), (\d+)",
        iree.run_compiler(model, tuning.flags + phase).decode(),
    )
    chosen = [f"{m}x{n}x{int(depth) * int(count)}" for depth, count, m, n in configs]
    assert len(chosen) == len(matmuls)
    assert sorted(predicted) == sorted(chosen)


def test_default_tiles_of_convolutions():
    rng = random.Random(0)
    convolutions = {
        draw_convolution(rng)._replace(batch=batch) for batch in [1, 2, 5, 16, 33, 64] * 5
    }
    model = "".join(convolution.to_mlir() for convolution in convolutions)
    tuning = iree.tune(model, "h100-sxm")
    predicted = re.findall(r"as IREE's (\d+)x(\d+)x(\d+)", tuning.spec)

    phase = ["--compile-to=executable-configurations", "--mlir-print-local-scope"]
    configs = re.findall(
        r"mma_layout<.*?reduction = \[.*?(\d+)\].*?workgroup = \[(.*?), 0\]",
        iree.run_compiler(model, tuning.flags + phase).decode(),
    )
    chosen = [(math.prod(map(int, sizes.split(","))), 16 * int(count)) for count, sizes in configs]
    assert len(chosen) == len(convolutions)
    assert sorted((int(m) * int(n), int(k)) for m, n, k in predicted) == sorted(chosen)
