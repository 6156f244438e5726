"""Random loop nests against an interpreter that runs every trip."""

import random

import pytest
from harness import report

SIZE = 4096


class Program:
    """Writes one random nest twice: as affine IR, and as Python that logs its accesses."""

    def __init__(self, rng, name, on_tiles=False):
        self.rng, self.on_tiles = rng, on_tiles
        self.rank = rng.randint(1, 2)
        self.type = f"memref<{f'{SIZE}x' * self.rank}f32>"
        self.mlir = [f"func.func @{name}(%a: {self.type}, %b: {self.type}, %n: index) {{"]
        self.python = []
        self.loop([], " ", rng.randint(1, 3))
        self.mlir.append("return\n}\n")

    def expression(self, variables, largest):
        rng = self.rng
        chosen = rng.sample(variables, rng.randint(0, min(2, len(variables))))
        terms = [f"{variable} * {rng.choice([1, 1, 2, 3, 4])}" for variable in chosen]
        text = " + ".join([*terms, str(rng.randint(0, largest))])
        wrapped = [f"({text}) floordiv {rng.randint(2, 4)}", f"({text}) mod {rng.randint(2, 7)}"]
        return rng.choice([text] * 6 + wrapped)

    def emit(self, mlir, indent, python):
        self.mlir.append(mlir)
        self.python.append(indent[1:] + python.replace("floordiv", "//").replace("mod", "%"))

    @staticmethod
    def apply(variables, results, kind="affine_map", arrow="->"):
        operands = ", ".join(f"%{variable}" for variable in variables)
        return f"{kind}<({', '.join(variables)})[n] {arrow} ({results})>({operands})[%n]"

    def loop(self, outer, indent, depth):
        rng, variable = self.rng, f"i{len(outer)}"
        lower = rng.choice(["0", "0", self.expression(outer[-1:], 3)])
        uppers = [rng.choice([str(rng.randint(0, 14)), "n", f"{lower} + {rng.randint(1, 5)}"])]
        if outer and rng.random() < 0.4:
            uppers.append(self.expression(outer, 6))
        upper, step = ", ".join(uppers), rng.choice([1, 1, 2, 3, 4])
        self.emit(
            f"affine.for %{variable} = {self.apply(outer, lower)} "
            f"to min {self.apply(outer, upper)} step {step} {{",
            indent,
            f"for {variable} in range({lower}, min([{upper}]), {step}):",
        )
        variables, indent = [*outer, variable], indent + " "
        is_guarded = rng.random() < 0.25
        if is_guarded:
            difference = f"{self.expression(variables, 4)} - ({self.expression(variables, 4)})"
            test = f"{difference} {rng.choice(['>=', '>=', '=='])} 0"
            condition = self.apply(variables, test, "affine_set", ":")
            self.emit(f"affine.if {condition} {{", indent, f"if {test}:")
            indent += " "
        if depth == 1 or rng.random() < 0.3:
            (self.tile if self.on_tiles else self.statement)(variables, indent)
        if depth > 1:
            self.loop(variables, indent, depth - 1)
        self.mlir.append("}" * (1 + is_guarded))

    def element(self, variables):
        """Defines random indices, and returns their names in IR and their values in Python."""
        names, values = [], [self.expression(variables, 3) for _ in range(self.rank)]
        for value in values:
            names.append(f"%v{len(self.mlir)}")
            self.mlir.append(f"{names[-1]} = affine.apply {self.apply(variables, value)}")
        return ", ".join(names), ", ".join(values)

    def statement(self, variables, indent):
        loaded = []
        for _ in range(2):
            names, values = self.element(variables)
            loaded.append(f"%v{len(self.mlir)}")
            load = f"{loaded[-1]} = memref.load %a[{names}] : {self.type}"
            self.emit(load, indent, f"reads.add(({values},))")
        total = f"%v{len(self.mlir)}"
        self.emit(f"{total} = arith.addf {', '.join(loaded)} : f32", indent, "flops += 1")
        names, values = self.element(variables)
        store = f"memref.store {total}, %b[{names}] : {self.type}"
        self.emit(store, indent, f"writes.add(({values},))")

    def tile(self, variables, indent):
        """A kernel in each trip, on a strided tile whose size varies."""
        rng, offset, size = self.rng, self.expression(variables, 3), self.expression(variables, 3)
        v, stride = f"%v{len(self.mlir)}", rng.randint(1, 3)
        zeros, ones = "0, " * (self.rank - 1), "1, " * (self.rank - 1)
        view = f"memref<?xf32, strided<[{stride}], offset: ?>>"
        window = f"[{zeros}{v}o] [{ones}{v}s] [{ones}{stride}] : {self.type} to {view}"
        self.emit(
            f"""{v}o = affine.apply {self.apply(variables, offset)}
                {v}s = affine.apply {self.apply(variables, size)}
                {v}a = memref.subview %a{window}
                {v}b = memref.subview %b{window}
                linalg.exp ins({v}a : {view}) outs({v}b : {view})""",
            indent,
            f"tile = {{({offset}) + {stride} * t for t in range({size})}}; "
            "flops += len(tile); reads |= tile; writes |= tile",
        )

    def run(self, n):
        state = {"n": n, "flops": 0, "reads": set(), "writes": set()}
        exec("\n".join(self.python), state)
        fused = 4 * (len(state["reads"]) + len(state["writes"]))
        return state["flops"], 8 * state["flops"] if self.on_tiles else fused, fused


@pytest.mark.parametrize("on_tiles", [False, True], ids=["scalars", "tiles"])
@pytest.mark.parametrize("seed", range(4))
def test_counts_equal_interpretation(seed, on_tiles):
    rng = random.Random(seed)
    programs = [Program(rng, f"nest{i}", on_tiles) for i in range(50)]
    n = rng.randint(5, 13)
    functions = report("\n".join(line for p in programs for line in p.mlir), f"--bind=arg2={n}")
    for program, function in zip(programs, functions["functions"], strict=True):
        ir = "\n".join([f"// n = {n}", *program.mlir])
        assert not function["partial"] and not function["fused_approximate"], ir
        assert (function["flops"], function["bytes"], function["fused_bytes"]) == program.run(n), ir


@pytest.mark.parametrize("seed", range(2))
def test_formulas_equal_interpretation(seed):
    rng = random.Random(seed)
    programs = [Program(rng, f"nest{i}") for i in range(40)]
    functions = report("\n".join(line for p in programs for line in p.mlir))["functions"]
    assert sum(function["partial"] for function in functions) <= 8
    for program, function in zip(programs, functions, strict=True):
        keys = ["flops"] if function["fused_approximate"] else ["flops", "bytes", "fused_bytes"]
        for n in [] if function["partial"] else [0, 1, 4, 11]:
            for key, expected in zip(keys, program.run(n), strict=False):
                formula = function.get(f"{key}_formula", str(function[key]))
                assert eval(formula, {"arg2": n}) == expected, "\n".join([f"{n=}", *program.mlir])
