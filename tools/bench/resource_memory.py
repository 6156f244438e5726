"""Compares the tools' peak memory with mlir-opt's, on a model with its weights in resources.

Fails if a tool needs more than 1.3 times as much.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYER_MIB = 16
MATRIX = "tensor<2048x2048xf32>"


def write_model(path: Path, layers: int) -> None:
    with path.open("w") as file:
        file.write(f"!m = {MATRIX}\nfunc.func @main(%x0: !m) -> !m {{\n")
        for i in range(layers):
            file.write(f"%w{i} = arith.constant dense_resource<w{i}> : !m\n")
            file.write(
                f"%x{i + 1} = linalg.matmul ins(%x{i}, %w{i} : !m, !m) outs(%x0 : !m) -> !m\n"
            )
        file.write(f"return %x{layers} : !m\n}}\n{{-# dialect_resources: {{ builtin: {{\n")
        weights = "0000803F" * (LAYER_MIB * 2**20 // 4)
        for i in range(layers):
            file.write(f'{"," if i else ""}w{i}: "0x04000000{weights}"\n')
        file.write("} } #-}\n")


def peak_mib(*command: str | Path) -> float:
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed")
    return usage.ru_maxrss / 1024


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bin", type=Path, default=ROOT / "build/bin")
    parser.add_argument("--mlir-opt", default="mlir-opt-22")
    parser.add_argument("--mib", type=int, default=1024, help="size of the weights")
    options = parser.parse_args()

    worst = 0.0
    with tempfile.TemporaryDirectory() as folder:
        text, bytecode = Path(folder, "text.mlir"), Path(folder, "bytecode.mlirbc")
        write_model(text, options.mib // LAYER_MIB)
        peak_mib(options.mlir_opt, text, "--emit-bytecode", "-o", bytecode)
        for model, flags in [(text, []), (bytecode, ["--emit-bytecode"])]:
            baseline = peak_mib(options.mlir_opt, model, *flags)
            print(f"{model.stem:9} {'mlir-opt':12} {baseline:6.0f} MiB")
            for name, *arguments in [
                ["perf-opt", "--annotate-roofline=target=h100-sxm allow-tf32", *flags],
                ["perf-report", "--target=h100-sxm", "--allow-tf32"],
            ]:
                peak = peak_mib(options.bin / name, model, *arguments)
                worst = max(worst, peak / baseline)
                print(f"{model.stem:9} {name:12} {peak:6.0f} MiB {peak / baseline:5.2f}x")
    return int(worst > 1.3)


if __name__ == "__main__":
    sys.exit(main())
