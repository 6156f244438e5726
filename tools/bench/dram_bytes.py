"""Sets the bytes of kernels too large for the cache beside those that Nsight Compute reads.

python -m tools.bench.dram_bytes > tools/bench/data/dram-bytes-h200.csv
"""

import csv
import subprocess
import sys
from collections.abc import Callable
from typing import Any

import perf_opt
import torch
from fla.ops.utils import chunk_local_cumsum
from liger_kernel.ops.cross_entropy import LigerCrossEntropyFunction
from liger_kernel.ops.rms_norm import LigerRMSNormFunction
from liger_kernel.ops.swiglu import LigerSiLUMulFunction
from torch.nn import functional

METRICS = "dram__bytes_read.sum", "dram__bytes_write.sum"


def list_cases() -> dict[str, Callable[[], Any]]:
    def draw(*sizes: int) -> Any:
        return torch.randn(sizes, device="cuda", dtype=torch.bfloat16)

    x, y, gains = draw(32768, 4096), draw(32768, 4096), draw(4096)
    table, few, square = draw(131072, 4096), draw(16, 4096), draw(8192, 8192)
    ids, other = torch.randperm(131072, device="cuda")[:32768], draw(8192, 8192)
    logits, labels = draw(4096, 131072).requires_grad_(), ids[:4096]
    query, keys, values = draw(64, 32, 1, 128), draw(64, 8, 2048, 128), draw(64, 8, 2048, 128)
    fused = torch.compile(lambda x, y: functional.layer_norm(x + y, (4096,), gains))
    return {
        "add": lambda: x + y,
        "softmax": lambda: x.softmax(-1),
        "every other column": lambda: table[:, ::2].exp(),
        "embedding": lambda: functional.embedding(ids, table),
        "narrow matmul": lambda: few @ table.T,
        "square matmul": lambda: square @ other,
        "decode attention": lambda: functional.scaled_dot_product_attention(
            query, keys, values, enable_gqa=True
        ),
        "Inductor add and layer norm": lambda: fused(x, y),
        "Liger RMS norm": lambda: LigerRMSNormFunction.apply(x, gains, 1e-6),
        "Liger SwiGLU": lambda: LigerSiLUMulFunction.apply(x, y),
        "Liger cross entropy": lambda: LigerCrossEntropyFunction.apply(logits, labels, None),
        "FLA chunked cumsum": lambda: chunk_local_cumsum(x.view(8, 4096, 32, 128), 64),
    }


def _run_marked(cases: dict[str, Callable[[], Any]]) -> None:
    torch.cuda.profiler.start()
    for name, case in cases.items():
        with torch.cuda.nvtx.range(f"<{name}>"):
            case()
    torch.cuda.synchronize()


def _read_counters() -> list[dict[str, str]]:
    """A row for each kernel and metric. The cache is emptied before each kernel."""
    options = "--csv --nvtx --print-units=base --profile-from-start=off --clock-control=none"
    command = ["ncu", *options.split(), f"--metrics={','.join(METRICS)}", sys.executable]
    command += ["-m", "tools.bench.dram_bytes", "marked"]
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return list(csv.DictReader(line for line in lines.splitlines() if line.startswith('"')))


def main() -> None:
    cases = list_cases()
    for case in cases.values():
        case()
    if sys.argv[1:] == ["marked"]:
        return _run_marked(cases)
    counters, writer = _read_counters(), csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(["case", "bytes", "dram_read_bytes", "dram_written_bytes", "time_us"])
    for name, case in cases.items():
        with perf_opt.profile() as run:
            case()
        (function,) = run.report.functions
        rows = [row for row in counters if f"<{name}>" in "".join(row.values())]
        read, written = (
            sum(
                int(row["Metric Value"].replace(",", ""))
                for row in rows
                if row["Metric Name"] == key
            )
            for key in METRICS
        )
        writer.writerow(
            [name, function.bytes, read, written, round((function.measured_s or 0) * 1e6)]
        )


if __name__ == "__main__":
    main()
