"""Times shapes that were not fitted, with and without our tuning spec, and prints CSV."""

import argparse
import statistics
from pathlib import Path

from tools.bench.iree.problems import Convolution, Matmul, Problem
from tools.bench.iree.timing import REPEAT_FLAG, load, measure

VARIANTS = ("default", "spec")

#: No constant of the model may be fitted to these.
MATMULS = [
    *(Matmul(size, size, size) for size in (768, 1536, 3072, 6144)),
    # The layers of language models, in prefill and in batched decoding.
    *(
        Matmul(tokens, n, k, "nt")
        for tokens in (32, 384, 3072)
        for n, k in ((5120, 5120), (13824, 5120), (3584, 18944), (2304, 768))
    ),
    # Their gradients, and those of vision models.
    Matmul(3072, 768, 8192),
    Matmul(8192, 1280, 5120),
    Matmul(12544, 256, 64),
    Matmul(25088, 512, 128),
    # Attention, and experts.
    Matmul(2048, 2048, 128, "nt", batch=8),
    Matmul(2048, 128, 2048, batch=8),
    Matmul(197, 197, 64, "nt", batch=96),
    Matmul(197, 64, 197, batch=96),
    Matmul(256, 1408, 2048, "nt", batch=16),
    Matmul(640, 1024, 512, batch=6),
    # Sizes that no tile divides.
    Matmul(6304, 768, 3072, "nt"),
    Matmul(512, 30522, 1024, "nt"),
    Matmul(77, 4096, 1024, "nt"),
    Matmul(1500, 1280, 1280),
    Matmul(2500, 2500, 2500),
    Matmul(4095, 4097, 1024, "nt"),
    Matmul(1999, 1024, 1001),
    Matmul(900, 1800, 3600),
    Matmul(333, 555, 784, batch=5),
    Matmul(1200, 6000, 1200, "nt"),
    # The gradients of weights.
    Matmul(1280, 5120, 2048, "tn"),
    Matmul(768, 768, 6304, "tn"),
]
CONVOLUTIONS = [
    Convolution(*sizes, layout, window, stride)
    for layout in ("nhwc_hwcf", "nhwc_fhwc", "nchw_fchw")
    for *sizes, window, stride in (
        (24, 28, 128, 128, 3, 1),
        (1, 96, 320, 320, 3, 1),
        (12, 19, 256, 512, 3, 2),
        (3, 35, 48, 96, 5, 1),
    )
]
PROBLEMS: list[Problem] = [*MATMULS, *CONVOLUTIONS]


def write_variants(model: str | Path, folder: Path, target: str, flags: list[str]) -> None:
    from perf_opt import iree

    tuning = iree.tune(model, target)
    folder.mkdir(parents=True, exist_ok=True)
    spec = folder / "spec.mlir"
    spec.write_text(tuning.spec)
    extras: list[list[str]] = [[], [iree.get_spec_flag(target, spec)]]
    for variant, extra in zip(VARIANTS, extras, strict=True):
        code = iree.run_compiler(model, tuning.flags + flags + extra)
        (folder / f"{variant}.vmfb").write_bytes(code)


def run_all(folder: Path, driver: str) -> None:
    import iree.runtime as runtime

    config = runtime.Config(driver)
    modules = [load(folder / f"{variant}.vmfb", config) for variant in VARIANTS]
    print("problem", *(f"{variant}_us,{variant}_correct" for variant in VARIANTS), sep=",")
    for problems in (MATMULS, CONVOLUTIONS):
        speedups = []
        for problem in problems:
            row = measure(problem, [module[problem.name] for module in modules], config, turns=9)
            print(problem.name, *(f"{us:.1f},{ok}" for us, ok in row), sep=",", flush=True)
            speedups.append(row[0][0] / row[1][0])
        print(f"# speed-up: median {statistics.median(speedups):.3f}, least {min(speedups):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["compile", "run"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--target", default="h100-sxm")
    parser.add_argument("--driver", default="cuda")
    options = parser.parse_args()
    if options.step == "compile":
        model = "".join(problem.to_mlir() for problem in PROBLEMS)
        write_variants(model, options.folder, options.target, [REPEAT_FLAG])
    else:
        run_all(options.folder, options.driver)


if __name__ == "__main__":
    main()
