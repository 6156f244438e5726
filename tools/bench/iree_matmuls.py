"""Times a dozen matmuls, compiled by IREE with and without our tuning spec.

`compile DIR` needs perf_opt and iree-base-compiler, and no GPU. `run DIR` needs an NVIDIA GPU,
numpy and iree-base-runtime, and prints CSV.
"""

import argparse
import statistics
import time
from pathlib import Path
from typing import NamedTuple

#: Each call launches its kernel this often, which hides the cost of the call.
REPEATS = 40
VARIANTS = ("default", "spec")


class Matmul(NamedTuple):
    """f16 into f32. A transposed right-hand side is n x k, as a linear layer's weights are."""

    m: int
    n: int
    k: int
    batch: int = 1
    transposed: bool = False

    @property
    def name(self) -> str:
        return f"b{self.batch}_{self.m}x{self.n}x{self.k}_{'nt' if self.transposed else 'nn'}"

    @property
    def shapes(self) -> list[tuple[int, int, int]]:
        rhs = (self.n, self.k) if self.transposed else (self.k, self.n)
        return [(self.batch, *shape) for shape in ((self.m, self.k), rhs, (self.m, self.n))]

    def to_mlir(self) -> str:
        a, b, c = (
            f"tensor<{'x'.join(map(str, shape))}x{element}>"
            for shape, element in zip(self.shapes, ("f16", "f16", "f32"), strict=True)
        )
        maps = ", ".join(
            f"affine_map<(b, m, n, k) -> (b, {indices})>"
            for indices in ("m, k", "n, k" if self.transposed else "k, n", "m, n")
        )
        return f"""
func.func @{self.name}(%a: {a}, %b: {b}) -> {c} {{
  %zero = arith.constant 0.0 : f32
  %empty = tensor.empty() : {c}
  %init = linalg.fill ins(%zero : f32) outs(%empty : {c}) -> {c}
  %c = linalg.batch_matmul indexing_maps = [{maps}]
      ins(%a, %b : {a}, {b}) outs(%init : {c}) -> {c}
  return %c : {c}
}}"""


MATMULS = [
    Matmul(1024, 1024, 1024),
    Matmul(2048, 2048, 2048),
    Matmul(4096, 4096, 4096),
    Matmul(4096, 4096, 4096, transposed=True),
    Matmul(2048, 11008, 4096, transposed=True),
    Matmul(512, 768, 3072),
    Matmul(16, 4096, 4096, transposed=True),
    Matmul(128, 8192, 2048),
    Matmul(512, 512, 64, batch=32, transposed=True),
    Matmul(1024, 128, 1024, batch=16),
    Matmul(1000, 3000, 2000),
    Matmul(128, 50257, 768, transposed=True),
]


def compile_all(folder: Path, target: str) -> None:
    from perf_opt import iree

    model = "".join(matmul.to_mlir() for matmul in MATMULS)
    tuning = iree.tune(model, target)
    folder.mkdir(parents=True, exist_ok=True)
    spec = folder / "spec.mlir"
    spec.write_text(tuning.spec)
    flags = [*tuning.flags, f"--iree-hal-benchmark-dispatch-repeat-count={REPEATS}"]
    extras: list[list[str]] = [[], [iree.get_spec_flag(target, spec)]]
    for variant, extra in zip(VARIANTS, extras, strict=True):
        (folder / f"{variant}.vmfb").write_bytes(iree.run_compiler(model, flags + extra))


def run_all(folder: Path, variants: list[str], driver: str) -> None:
    import iree.runtime as runtime
    import numpy as np

    config = runtime.Config(driver)
    modules = [
        runtime.load_vm_module(
            runtime.VmModule.copy_buffer(
                config.vm_instance, (folder / f"{variant}.vmfb").read_bytes()
            ),
            config,
        )
        for variant in variants
    ]
    random = np.random.default_rng(0)
    print("matmul", *(f"{variant}_us,{variant}_correct" for variant in variants), sep=",")
    rows = []
    for matmul in MATMULS:
        # Small integers make every sum exact, so that the results must be equal.
        a, b = (random.integers(-4, 5, shape).astype(np.float16) for shape in matmul.shapes[:2])
        expected = a.astype(np.float32) @ (b.mT if matmul.transposed else b).astype(np.float32)
        arguments = [runtime.asdevicearray(config.device, array) for array in (a, b)]
        functions = [module[matmul.name] for module in modules]
        correct = [np.array_equal(each(*arguments).to_host(), expected) for each in functions]
        samples: list[list[float]] = [[] for _ in functions]
        # The variants take turns, so that a change of clock reaches them alike.
        for _ in range(5):
            for function, own in zip(functions, samples, strict=True):
                start = time.perf_counter()
                function(*arguments)
                own.append((time.perf_counter() - start) / REPEATS * 1e6)
        rows.append([statistics.median(own) for own in samples])
        cells = (f"{us:.1f},{ok}" for us, ok in zip(rows[-1], correct, strict=True))
        print(matmul.name, *cells, sep=",", flush=True)
    for column, variant in enumerate(variants[1:], 1):
        speedup = statistics.geometric_mean(row[0] / row[column] for row in rows)
        print(f"# geometric mean of {variants[0]} / {variant}: {speedup:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["compile", "run"])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--target", default="h100-sxm")
    parser.add_argument("--driver", default="cuda")
    parser.add_argument("--variants", nargs="+", default=list(VARIANTS), help=".vmfb files to run")
    options = parser.parse_args()
    if options.step == "compile":
        compile_all(options.folder, options.target)
    else:
        run_all(options.folder, options.variants, options.driver)


if __name__ == "__main__":
    main()
