"""Every routine in every library's spelling, against figures worked out by hand."""

import itertools

import pytest
from harness import import_c, report

# With m = 5, n = 7, k = 3, kl = 1, ku = 2, beta = 2, the left side and no transposition, a
# triangle of order 7 has 28 entries and one of order 5 has 15. The triangular band has
# 7 + 6 + 5 + 4 = 22, its symmetric whole 37, the 5 x 7 band 19, and the same band at 7 x 7 has 24.
# Each row: real and complex names, parameters, real and complex flops, elements moved, and
# elements by hipBLAS's formula. Scalars marked with ' are real.
ROUTINES = [
    ("sasum dasum", "scasum dzasum", "n x =", 14, 28, 7, 7),
    ("?axpy", "?axpy", "n alpha x y", 14, 56, 21, 21),
    ("?copy", "?copy", "n x y", 0, 0, 14, 14),
    ("?dot", "?dotu", "n x y =", 14, 56, 14, 14),
    ("", "?dotc", "n x y =", None, 63, 14, 14),
    ("i?amax i?amin", "i?amax i?amin", "n x =", 7, 7, 7, 14),
    ("?nrm2", "scnrm2 dznrm2", "n x =", 14, 56, 7, 7),
    ("?rot", "?rot", "n x y alpha' alpha", 42, 140, 28, 28),
    ("", "csrot zdrot", "n x y alpha' alpha'", None, 84, 28, 28),
    ("?rotm", "", "n x y param", 42, None, 28, 28),
    ("?scal", "?scal", "n alpha x", 7, 42, 14, 14),
    ("", "csscal zdscal", "n alpha' x", None, 14, 14, 14),
    ("?swap", "?swap", "n x y", 0, 0, 28, 28),
    ("?gemv", "?gemv", "trans m n alpha A x beta y", 80, 310, 52, 49),
    ("?gbmv", "?gbmv", "trans m n kl ku alpha A x beta y", 59, 250, 36, 24),
    ("?symv", "?symv", "uplo n alpha A x beta y", 112, 448, 49, 35),
    ("?spmv", "", "uplo n alpha P x beta y", 112, None, 49, 35),
    ("", "?hemv", "uplo n alpha A x beta y", None, 448, 49, 49),
    ("", "?hpmv", "uplo n alpha P x beta y", None, 448, 49, 49),
    ("?sbmv", "", "uplo n k alpha A x beta y", 88, None, 43, 29),
    ("", "?hbmv", "uplo n k alpha A x beta y", None, 352, 43, 36),
    ("?trmv", "?trmv", "uplo trans diag n A x", 49, 196, 42, 42),
    ("?tpmv", "?tpmv", "uplo trans diag n P x", 49, 196, 42, 28),
    ("?tbmv", "?tbmv", "uplo trans diag n k A x", 37, 148, 36, 36),
    ("?trsv", "?trsv", "uplo trans diag n A x", 49, 196, 42, 35),
    ("?tpsv", "?tpsv", "uplo trans diag n P x", 49, 196, 42, 35),
    ("?tbsv", "?tbsv", "uplo trans diag n k A x", 37, 148, 36, 29),
    ("?ger", "?geru ?gerc", "m n alpha x y A", 75, 310, 82, 47),
    ("?syr", "?syr", "uplo n alpha x A", 63, 252, 63, 63),
    ("?spr", "?spr", "uplo n alpha x P", 63, 266, 63, 63),
    ("", "?her", "uplo n alpha' x A", None, 196, 63, 35),
    ("", "?hpr", "uplo n alpha' x P", None, 196, 63, 35),
    ("?syr2", "?syr2", "uplo n alpha x y A", 126, 532, 70, 70),
    ("?spr2", "", "uplo n alpha x y P", 126, None, 70, 70),
    ("", "?her2", "uplo n alpha x y A", None, 448, 70, 42),
    ("", "?hpr2", "uplo n alpha x y P", None, 448, 70, 42),
    ("?gemm", "?gemm", "trans trans m n k alpha A B beta C", 210, 840, 106, 71),
    ("?symm", "?symm ?hemm", "side uplo m n alpha A B beta C", 350, 1400, 120, 120),
    ("?syrk", "?syrk", "uplo trans n k alpha A beta C", 147, 588, 77, 49),
    ("", "?herk", "uplo trans n k alpha' A beta' C", None, 588, 77, 49),
    ("?syr2k", "?syr2k", "uplo trans n k alpha A B beta C", 294, 1176, 98, 98),
    ("", "?her2k", "uplo trans n k alpha A B beta' C", None, 1176, 98, 98),
    ("?syrkx", "?syrkx", "uplo trans n k alpha A B beta C", 168, 672, 98, 70),
    ("", "?herkx", "uplo trans n k alpha A B beta' C", None, 588, 98, 70),
    ("?trmm", "?trmm", "side uplo trans diag m n alpha A B", 175, 700, 85, 82),
    ("?trmm", "?trmm", "side uplo trans diag m n alpha A B C", 175, 700, 85, 82),
    ("?trsm", "?trsm", "side uplo trans diag m n alpha A B", 175, 700, 85, 50),
    ("?trtri", "?trtri", "uplo diag n A B", 114, 457, 56, 56),
    ("?geam", "?geam", "trans trans m n alpha A beta B C", 105, 490, 105, 105),
    ("?dgmm", "?dgmm", "side m n A x C", 35, 210, 75, 75),
]
SIZES = {"m": 5, "n": 7, "k": 3, "kl": 1, "ku": 2}
CBLAS = {"trans": 111, "uplo": 122, "diag": 131, "side": 141}
CUBLAS = {"trans": 0, "uplo": 0, "diag": 0, "side": 0}
LETTERS = {"trans": "'N'", "uplo": "'l'", "diag": "'N'", "side": "'L'"}
BATCH = 3

# The symbol, the enums and the number of problems.
SPELLINGS = {
    "cblas": ("cblas_{}", CBLAS, 1),
    "fortran": ("{}_", LETTERS, 1),
    "fortran-64": ("{}_64_", LETTERS, 1),
    "cublas": ("cublas{}_v2", CUBLAS, 1),
    "cublas-64": ("cublas{}_v2_64", CUBLAS, 1),
    "cublas-batched": ("cublas{}Batched", CUBLAS, BATCH),
    "hipblas": ("hipblas{}", CBLAS, 1),
    "hipblas-strided": ("hipblas{}StridedBatched_64", CBLAS, BATCH),
    "rocblas": ("rocblas_{}", CBLAS, 1),
    "rocblas-batched": ("rocblas_{}_batched_64", CBLAS, BATCH),
    "rocblas-strided": ("rocblas_{}_strided_batched", CBLAS, BATCH),
}


def write_call(spelling, name, parameters, real, is_complex):
    """The symbol, and each argument as a type and a value."""
    pattern, enums, batch = SPELLINGS[spelling]
    on_gpu = spelling[:3] in ("cub", "hip", "roc")
    symbol = pattern.format(name.capitalize() if spelling[:3] in ("cub", "hip") else name)

    def by_reference(kind, value):
        return "void *", f"({kind}[]){{{value}}}"

    def integer(value, kind="long" if "64" in pattern else "int"):
        return by_reference(kind, value) if enums is LETTERS else (kind, str(value))

    arguments = [("void *", "handle")] if on_gpu else []
    if spelling == "cblas" and not parameters.startswith("n "):
        arguments.append(("int", "102"))
    stride = [("long", "1000")] if "strided" in spelling else []
    for parameter in parameters.split():
        if parameter in SIZES:
            arguments.append(integer(SIZES[parameter]))
        elif parameter in enums:
            arguments.append(integer(enums[parameter], "char" if enums is LETTERS else "int"))
        elif parameter.startswith(("alpha", "beta")):
            if is_complex and not parameter.endswith("'"):
                arguments.append(by_reference(real, "0, 2"))
            else:
                arguments.append((real, "2") if spelling == "cblas" else by_reference(real, "2"))
        elif parameter == "param":
            arguments += [by_reference(real, "-1, 1, 2, 3, 4"), *stride]
        elif parameter != "=":
            step = [] if parameter == "P" else [integer(2 if parameter.islower() else 9)]
            arguments += [("void *", parameter), *step, *stride]
    if batch > 1:
        arguments.append(integer(batch))
    if parameters.endswith("=") and spelling == "cblas" and name[1:] in ("dotu", "dotc"):
        return symbol + "_sub", [*arguments, ("void *", "result")]
    if parameters.endswith("=") and on_gpu:
        arguments.append(("void *", "result"))
    return symbol, arguments


def list_cases():
    for real_names, complex_names, parameters, *flops, moved, hipblas in ROUTINES:
        for is_complex, names in enumerate((real_names, complex_names)):
            for pattern in names.split():
                letters = "cz" if is_complex else "sd"
                for name in sorted({pattern.replace("?", letter) for letter in letters}):
                    is_double = name.lstrip("i")[0] in "dz"
                    size = (8 if is_double else 4) * (1 + is_complex)
                    real = "double" if is_double else "float"
                    figures = flops[is_complex], moved * size, hipblas * size
                    yield (name, parameters, real, is_complex), figures


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_routine(spelling):
    batch = SPELLINGS[spelling][2]
    arrays = ", ".join(f"void *{name}" for name in ("handle", "result", *"xyABCP"))
    # The two forms of trmm share a symbol, so they go in separate files.
    sources, expected = ["", ""], {}
    for i, (case, figures) in enumerate(list_cases()):
        name, parameters = case[:2]
        if batch > 1 and name.endswith("rotm"):
            figures = (28, *figures[1:])  # The flags of a batch are on the device.
        symbol, arguments = write_call(spelling, *case)
        types, values = (", ".join(column) for column in zip(*arguments, strict=True))
        sources[parameters.endswith("alpha A B C")] += (
            f"void {symbol}({types});\nvoid {name}_case{i}({arrays}) {{ {symbol}({values}); }}\n"
        )
        flops, moved, hipblas = (figure * batch for figure in figures)
        expected[f"{name}_case{i}"] = (flops, moved, moved, hipblas, [])

    found = {}
    for ir in map(import_c, sources):
        pairs = report(ir)["functions"], report(ir, "--blas-bytes=hipblas")["functions"]
        for counted, other in zip(*pairs, strict=True):
            counts = counted["flops"], counted["bytes"], counted["fused_bytes"], other["bytes"]
            found[counted["name"]] = (*counts, counted["uncounted"])
    assert found == expected


def check_by_enumeration(declaration, cases):
    """Each case is a CBLAS call on doubles, and the number of elements that it moves."""
    source = declaration + "".join(
        f"void f{i}(double *a, double *x, double *y) {{ {call}; }}\n"
        for i, (call, _) in enumerate(cases)
    )
    for (call, moved), counted in zip(cases, report(import_c(source))["functions"], strict=True):
        assert (counted["bytes"], counted["fused_bytes"]) == (8 * moved, 8 * moved), call


def test_general_band():
    cases = []
    for layout, trans, m, n, kl, ku in itertools.product(
        (101, 102), (111, 112), (1, 4, 9), (1, 5, 8), (0, 2, 10), (0, 1, 9)
    ):
        entries = [(i, j) for i in range(m) for j in range(n) if -kl <= j - i <= ku]
        x = {j if trans == 111 else i for i, j in entries}
        call = f"cblas_dgbmv({layout}, {trans}, {m}, {n}, {kl}, {ku}, 1, a, 20, x, 1, 0, y, 1)"
        cases.append((call, len(entries) + len(x) + (m if trans == 111 else n)))
    check_by_enumeration(
        "void cblas_dgbmv(int, int, int, int, int, int, double, double *, int, double *, int,"
        " double, double *, int);",
        cases,
    )


# Where entry (i, j) of a column-major triangle is stored, with a leading dimension of 12.
POSITIONS = {
    "tr": lambda i, j, n, k, upper: 12 * j + i,
    "tb": lambda i, j, n, k, upper: 12 * j + i - j + (k if upper else 0),
    "tp": lambda i, j, n, k, upper: (
        sum(c + 1 for c in range(j)) + i if upper else sum(n - c for c in range(j)) + i - j
    ),
}


@pytest.mark.parametrize("storage", POSITIONS)
def test_triangles(storage):
    """A second call reads the first 20 elements, so fused bytes check where the entries lie."""
    source = f"void cblas_d{storage}mv(); double cblas_dasum(int, double *, int);\n"
    expected = []
    for row_major, upper, unit, n, k in itertools.product(
        (0, 1), (0, 1), (0, 1), (1, 2, 7), (0, 2, 9) if storage == "tb" else (9,)
    ):
        entries = [
            (i, j)
            for i, j in itertools.product(range(n), repeat=2)
            if unit <= (j - i if upper else i - j) <= k
        ]
        places = {
            POSITIONS[storage](*(entry[::-1] if row_major else entry), n, k, upper != row_major)
            for entry in entries
        }
        matrix = {"tr": "a, 12", "tb": f"{k}, a, 12", "tp": "a"}[storage]
        source += (
            f"void f{len(expected)}(double *a, double *x) {{ cblas_d{storage}mv({102 - row_major},"
            f" {122 - upper}, 111, {131 + unit}, {n}, {matrix}, x, 1); cblas_dasum(20, a, 1); }}\n"
        )
        expected.append(
            (8 * (len(entries) + 2 * n + 20), 8 * (len(places | set(range(20))) + 2 * n))
        )
    functions = report(import_c(source, "-w"))["functions"]
    assert [(function["bytes"], function["fused_bytes"]) for function in functions] == expected
