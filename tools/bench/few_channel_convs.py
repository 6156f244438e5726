"""Scores `estimate_s` on cuDNN's convolutions of few input channels.

python -m tools.bench.few_channel_convs measure > times.csv    (needs a GPU)
python -m tools.bench.few_channel_convs                        (scores the stored times)
"""

import random
import sys
from functools import partial

import numpy as np
from perf_opt import analyze

from tools.bench.cross_validate_library import get_function, read_rows

TYPES = ["bf16", "tf32", "f32"]
NUM_SHAPES = 40


def measure() -> None:
    import torch
    from perf_opt.calibration.timing import time_launches

    rng = random.Random(0)
    torch.backends.cudnn.benchmark = True
    print("type,sizes,time_us")
    for _ in range(NUM_SHAPES):
        n, c = rng.choice([2, 8, 16, 48]), rng.choice([1, 3, 3, 3, 4, 5, 8, 16, 20, 32, 48])
        side, f = rng.choice([64, 96, 160, 256]), rng.choice([16, 48, 64, 96, 256])
        k, stride = rng.choice([(3, 1), (3, 2), (5, 1), (5, 2), (7, 2), (11, 4)])
        for name in TYPES:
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


def score() -> None:
    ratios: dict[str, list[float]] = {name: [] for name in TYPES}
    for row in read_rows("h100-few-channel-convs"):
        sizes = [*map(int, row["sizes"].split("x"))]
        ir = get_function("f", "conv2d", row["type"].removeprefix("t"), sizes)
        (function,) = analyze(ir, "h100-sxm", allow_tf32=row["type"] == "tf32").functions
        ratios[row["type"]].append((function.estimate_s or 0) * 1e6 / float(row["time_us"]))
    for name, values in ratios.items():
        least, median, most = np.quantile(values, [0, 0.5, 1])
        print(f"{name}: estimate over measured is {median:.2f}, from {least:.2f} to {most:.2f}")


if __name__ == "__main__":
    (measure if sys.argv[1:] == ["measure"] else score)()
