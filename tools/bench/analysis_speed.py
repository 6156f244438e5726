"""Measures what --annotate-roofline costs on large inputs, against parsing them.

The input is a stack of transformer-like layers. Runs are interleaved and their CPU times are
compared, so other load on the machine matters little. Fails if a goal is missed.
"""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# The ops of one layer, without those in the bodies of linalg ops.
OPS_PER_LAYER = 10
LAYER = """
  %w{i} = arith.constant dense_resource<w{i}> : tensor<768x{n}xf16>
  %v{i} = arith.constant dense_resource<v{i}> : tensor<{n}x768xf16>
  %e{i} = tensor.empty() : {wide}
  %f{i} = linalg.fill ins(%zero : f16) outs(%e{i} : {wide}) -> {wide}
  %h{i} = linalg.matmul ins(%x{i}, %w{i} : !x, tensor<768x{n}xf16>) outs(%f{i} : {wide}) -> {wide}
  %g{i} = linalg.generic {{indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]}}
      ins(%h{i} : {wide}) outs(%e{i} : {wide}) {{
  ^bb0(%a: f16, %b: f16):
    %t = math.tanh %a : f16
    %m = arith.mulf %t, %a : f16
    linalg.yield %m : f16
  }} -> {wide}
  %o{i} = linalg.matmul ins(%g{i}, %v{i} : {wide}, tensor<{n}x768xf16>) outs(%x{i} : !x) -> !x
  %s{i} = linalg.softmax dimension(1) ins(%o{i} : !x) outs(%x{i} : !x) -> !x
  %r{i} = arith.addf %s{i}, %x{i} : !x
  %x{next} = linalg.exp ins(%r{i} : !x) outs(%x{i} : !x) -> !x
"""


def make_input(num_ops: int) -> str:
    layers = num_ops // OPS_PER_LAYER
    widths = [64 * (1 + i % 64) for i in range(layers)]
    body = "".join(
        LAYER.format(i=i, next=i + 1, n=n, wide=f"tensor<128x{n}xf16>")
        for i, n in enumerate(widths)
    )
    return (
        "!x = tensor<128x768xf16>\n#id = affine_map<(i, j) -> (i, j)>\n"
        f"func.func @main(%x0: !x, %zero: f16) -> !x {{{body}  return %x{layers} : !x\n}}\n"
    )


@dataclass(frozen=True)
class Run:
    cpu_seconds: float
    megabytes: float
    timing_report: str

    def seconds_in(self, stage: str) -> float:
        found = re.search(rf"([\d.]+) \( *[\d.]+%\) +{stage}$", self.timing_report, re.M)
        if not found:
            sys.exit(f"no time for {stage} in:\n{self.timing_report}")
        return float(found[1])


def measure(tool: str, option: str, path: Path) -> Run:
    command = [tool, option, "--mlir-timing", "--mlir-disable-threading", path, "-o", os.devnull]
    with subprocess.Popen(list(map(str, command)), stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        timing_report = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(timing_report)
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, timing_report)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--perf-opt", default=str(ROOT / "build/bin/perf-opt"))
    parser.add_argument("--mlir-opt", default="mlir-opt-22")
    parser.add_argument("--ops", type=int, default=100_000, help="size of the largest input")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()

    print("    ops  parse s  pass s  pass/parse   CPU s  vs mlir-opt      MB  vs mlir-opt")
    costs_per_op = []
    for num_ops in [options.ops // 4, options.ops // 2, options.ops]:
        ours, stock = [], []
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "input.mlir"
            path.write_text(make_input(num_ops))
            for _ in range(options.repeats):
                ours.append(measure(options.perf_opt, "--annotate-roofline=target=h100", path))
                stock.append(measure(options.mlir_opt, "--strip-debuginfo", path))
        # --mlir-timing gives wall times, of which the least is the least disturbed.
        parsing = min(run.seconds_in("Parser") for run in ours)
        annotating = min(run.seconds_in("AnnotateRoofline") for run in ours)
        seconds = statistics.median(run.cpu_seconds for run in ours)
        time_ratio = seconds / statistics.median(run.cpu_seconds for run in stock)
        memory_ratio = ours[0].megabytes / stock[0].megabytes
        print(
            f"{num_ops:7} {parsing:8.3f} {annotating:7.3f} {annotating / parsing:11.2f}"
            f" {seconds:7.2f} {time_ratio:12.2f} {ours[0].megabytes:7.0f} {memory_ratio:12.2f}"
        )
        costs_per_op.append([cost / num_ops for cost in [annotating, seconds, ours[0].megabytes]])

    growth = max(last / first for first, _, last in zip(*costs_per_op, strict=True))
    goals = {
        "the pass takes at most half as long as parsing": annotating <= parsing / 2,
        "the run takes at most twice mlir-opt's time": time_ratio <= 2,
        "the run takes at most twice mlir-opt's memory": memory_ratio <= 2,
        f"no cost per op grows by half over 4x the ops (at most {growth:.2f}x)": growth < 1.5,
    }
    for goal, is_met in goals.items():
        print("met:   " if is_met else "MISSED:", goal)
    return int(not all(goals.values()))


if __name__ == "__main__":
    sys.exit(main())
