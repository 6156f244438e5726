"""The timings that the constants for kernels and the learned correction are fitted to."""

from collections.abc import Iterator
from pathlib import Path

from perf_opt import Target
from perf_opt.calibration.launches import TimedLaunch, prepare
from perf_opt.calibration.timings import read_sweep
from perf_opt.triton._launch_file import Record, read_launches
from triton import cdiv

from .suite import array

DATA = Path(__file__).parent.parent / "data"
GEMM = "perf_opt.calibration.gemm_kernel:gemm"
GEMM_TYPES = {"bf16": ("bf16", "bf16"), "f8": ("fp8e4nv", "bf16"), "tf32": ("fp32", "fp32")}
# Most of the time that GPUs spend is in kernels like these two.
WEIGHTS = {GEMM: 12.0, "tools.bench.zoo.kernels.assorted:attention": 5.0}


def _list_gemms() -> Iterator[Record]:
    """The GEMM sweeps, as launches of their kernel."""
    for name, (operand, result) in GEMM_TYPES.items():
        for (m, n, k), timings in read_sweep(DATA / f"h100-{name}.csv.gz").items():
            arrays = {
                "a": array(operand, m, k),
                "b": array(operand, n, k),
                "c": array(result, m, n),
            }
            best = min(seconds for _, seconds in timings)
            runs = [
                {
                    "config": {key.upper() if "block" in key else key: own[key] for key in own},
                    "grid": [cdiv(m, own["block_m"]) * cdiv(n, own["block_n"])],
                    "time_us": seconds * 1e6,
                }
                for position, (own, seconds) in enumerate(timings)
                if seconds < 1.5 * best or position % 4 == 0
            ]
            sizes = {"M": m, "N": n, "K": k, "GROUP_M": 8, "IS_SPLIT": False}
            yield {
                "kernel": GEMM,
                "label": f"{name} {m} {n} {k}",
                "args": arrays | sizes,
                "runs": runs,
            }


def list_timed() -> list[Record]:
    paths = sorted(DATA.glob("h100-zoo-*.json.gz"))
    return [*(launch for path in paths for launch in read_launches(path)[1]), *_list_gemms()]


def load_corpus(target: Target) -> list[TimedLaunch]:
    return prepare(list_timed(), target)


def deal(launches: list[TimedLaunch], num_folds: int) -> list[int]:
    """The fold of each launch. Kernels stay whole, but for the two sweeps, whose shapes do."""
    groups = [
        (each.kernel, each.label.split()[-3:] if each.kernel in WEIGHTS else [])
        for each in launches
    ]
    order = sorted({repr(group) for group in groups})
    return [order.index(repr(group)) % num_folds for group in groups]
