"""Products with the epilogues of common layers, and ways to lower them."""

import math
import random
from typing import NamedTuple

from perf_opt._capi import TILING_KEYS

# The axes of each further operand, and the ops from the sum %x and those, %p and %q, to %z.
EPILOGUES = {
    "none": ([], ""),
    "bias": (["n"], "%z = arith.addf %x, %p"),
    "residual": (["mn"], "%z = arith.addf %x, %p"),
    "scales": (["m", "n"], "%a = arith.mulf %x, %p; %z = arith.mulf %a, %q"),
    "gate": (
        ["mn"],
        "%a = arith.negf %p; %b = math.exp %a; %c = arith.addf %b, %one; %d = arith.divf %p, %c; "
        "%z = arith.mulf %x, %d",
    ),
    "gelu": (
        ["n"],
        "%a = arith.addf %x, %p; %b = arith.mulf %a, %root; %c = math.erf %b; "
        "%d = arith.addf %c, %one; %e = arith.mulf %a, %half; %z = arith.mulf %d, %e",
    ),
}


class Lowering(NamedTuple):
    """The keys of perf.tiling and perf.lowering. A block_m of zero stands for the library."""

    block_m: int = 0
    block_n: int = 0
    block_k: int = 0
    num_warps: int = 0
    num_stages: int = 0
    group_m: int = 0
    split_k: int = 0
    descriptors: int = 0
    persistent: int = 0
    copy_lhs: int = 0
    copy_rhs: int = 0

    def format_attributes(self) -> str:
        def format_flags(**flags: int) -> str:
            return ", ".join(f"{key} = {str(bool(each)).lower()}" for key, each in flags.items())

        choice = format_flags(
            library=not self.block_m, copy_lhs=self.copy_lhs, copy_rhs=self.copy_rhs
        )
        counts = ", ".join(f"{key} = {getattr(self, key)}" for key in TILING_KEYS)
        flags = format_flags(descriptors=self.descriptors, persistent=self.persistent)
        tiling = f", perf.tiling = {{{counts}, {flags}}}" if self.block_m else ""
        return f"{{perf.lowering = {{{choice}}}{tiling}}}"


class Problem(NamedTuple):
    """Its sums are f32, and its result and further operands bf16."""

    m: int
    n: int
    k: int
    batch: int = 1
    layout: str = "nt"
    dtype: str = "bf16"
    rhs_dtype: str = "bf16"
    epilogue: str = "none"

    def list_operands(self) -> list[tuple[str, str]]:
        """The axes and the type of each, and last of the result."""
        lhs, rhs = "mk" if self.layout[0] == "n" else "km", "kn" if self.layout[1] == "n" else "nk"
        others = [(axes, "bf16") for axes in [*EPILOGUES[self.epilogue][0], "mn"]]
        return [
            ("b" * (len(axes) > 1) + axes, dtype)
            for axes, dtype in [(lhs, self.dtype), (rhs, self.rhs_dtype), *others]
        ]

    def get_shape(self, axes: str) -> list[int]:
        return [getattr(self, "batch" if axis == "b" else axis) for axis in axes]

    def to_mlir(self, attributes: str = "", name: str = "main") -> str:
        def format_type(axes: str, dtype: str) -> str:
            return f"tensor<{'x'.join(map(str, self.get_shape(axes)))}x{dtype}>"

        def format_maps(loops: str, *operands: tuple[str, str]) -> str:
            maps = (
                f"affine_map<({','.join(loops)}) -> ({','.join(each)})>" for each, _ in operands
            )
            return f"indexing_maps = [{', '.join(maps)}]"

        lhs, rhs, *others, result = operands = self.list_operands()
        types, sums = [format_type(*each) for each in operands], format_type("bmn", "f32")
        letters, ops = "pq"[: len(others)], EPILOGUES[self.epilogue][1].split(";")
        body = [f"%{each} = arith.extf %{each}_in : bf16 to f32" for each in letters]
        body += [f"{op} : f32" for op in ops if op]
        return f"""
        func.func @{name}({", ".join(f"%in{i}: {each}" for i, each in enumerate(types[:-1]))})
            -> {types[-1]} {{
          %one = arith.constant 1.0 : f32
          %half = arith.constant 0.5 : f32
          %root = arith.constant {math.sqrt(0.5)} : f32
          %zeros = arith.constant dense<0.0> : {sums}
          %sums = linalg.contract {format_maps("bmnk", lhs, rhs, result)} {attributes}
              ins(%in0, %in1 : {types[0]}, {types[1]}) outs(%zeros : {sums}) -> {sums}
          %empty = tensor.empty() : {types[-1]}
          %result = linalg.generic {{{format_maps("bmn", result, *others, result)},
              iterator_types = ["parallel", "parallel", "parallel"]}}
              ins({", ".join(["%sums", *(f"%in{2 + i}" for i in range(len(others)))])}
                  : {", ".join([sums, *types[2:-1]])}) outs(%empty : {types[-1]}) {{
          ^bb0(%x: f32, {"".join(f"%{each}_in: bf16, " for each in letters)}%unused: bf16):
            {" ".join(body)}
            %y = arith.truncf {"%z" if body else "%x"} : f32 to bf16
            linalg.yield %y : bf16
          }} -> {types[-1]}
          return %result : {types[-1]}
        }}"""


def draw_problems(count: int, seed: int) -> list[Problem]:
    """Layers of prefill, decoding and training, with some batched, unaligned and narrow ones."""
    draw = random.Random(seed)
    widths = [640, 896, 1152, 1536, 2304, 2560, 3584, 5120, 7168, 9216, 13824]
    problems: list[Problem] = []
    while len(problems) < count:
        kind = len(problems) % 12
        rows = [1, 4, 24, 48, 96] if kind in (0, 4, 9, 11) else [320, 768, 1576, 2560, 3072, 6144]
        m, n, k = draw.choice(rows), draw.choice(widths), draw.choice(widths)
        problem = Problem(
            m, n, k, 1, draw.choice(["nt", "nt", "nn"]), epilogue=draw.choice([*EPILOGUES])
        )
        if kind == 5:
            sizes = draw.choice(
                [(768, 768, 96), (640, 64, 640), (1536, 1536, 128), (384, 256, 896)]
            )
            problem = Problem(*sizes, draw.choice([12, 24, 40, 56, 80]), problem.layout)
        elif kind == 6:
            problem = problem._replace(
                m=m // 2 + 3, n=n // 2 + draw.randrange(8), k=k // 2 + draw.randrange(1, 8)
            )
        elif kind == 7:
            problem = Problem(n // 2, draw.choice(widths[:5]), 4 * m, layout="tn")
        elif kind in (8, 9):
            problem = Problem(m, n, k, 1, "nt", "f8E4M3FN", "f8E4M3FN", "scales")
        elif kind == 11:
            problem = Problem(m * draw.choice([1, 1, 16]), n, k, 1, "nt", "bf16", "i8", "scales")
        is_fair = problem.batch * problem.n * problem.k > 1.5e6 and math.prod(problem[:4]) < 1.5e11
        if is_fair and problem not in problems:
            problems.append(problem)
    return problems
