"""C programs as people write them, through clang -O1. Expected values are hand arithmetic."""

import re

import pytest
from harness import ROOT, import_c, report, run

PRELUDE = """
typedef const int *I; typedef const double *D; typedef const char *S; typedef void *P;
void cblas_daxpy(int, double, D, int, double *, int);
double cblas_ddot(int, D, int, D, int);
void cblas_dgemm(int, int, int, int, int, int, double, D, int, D, int, double, double *, int);
void cblas_zgemm(int, int, int, int, int, int, const void *, P, int, P, int, const void *, P, int);
void cblas_dtrsm(int, int, int, int, int, int, int, double, D, int, double *, int);
void cblas_drotm(int, double *, int, double *, int, D);
void daxpy_(I, D, D, I, double *, I);
void dgemm_(S, S, I, I, I, D, D, I, D, I, D, double *, I, long, long);
void dtrtri_(S, S, I, double *, I, int *);
int cublasCreate_v2(P *), cublasDestroy_v2(P), cublasSetMathMode(P, int);
int cublasDaxpy_v2(P, int, D, D, int, double *, int), cublasIdamax_v2(P, int, D, int, int *);
int cublasSetMatrix(int, int, int, P, int, P, int), cublasGetVector(int, int, P, int, P, int);
void cublasZaxpy(int, _Complex double, P, int, P, int);
void cublasCaxpy(int, _Complex float, P, int, P, int);
int cublasSetSmCountTarget(P, int), rocblas_dtrmm_outofplace();
int cublasGemmEx(), hipblasGemmStridedBatchedEx(), rocblas_gemm_ex(), hipblasHgemm();
int cublasSgemm_v2(), cublasDgemmStridedBatched(), cudaMalloc(double **, long), cudaFree(P);
int unknown(void); void touch(int *), exit(int), abort(void), *malloc(unsigned long);
P calloc(unsigned long, unsigned long);
#define AXPY(n) cblas_daxpy(n, 2, x, 1, y, 1)
#define GEMM(m, n, k, alpha, beta) \\
  cblas_dgemm(102, 111, 111, m, n, k, alpha, x, m, y, k, beta, z, m)
"""


def analyze(body, *options):
    source = f"{PRELUDE} void work(int n, double *x, double *y, double *z, P h, double s) {{"
    (entry,) = report(import_c(source + body + "}", "-w"), *options)["functions"]
    return entry


FORTRAN = "int one = 1; double two = 2;\n#define F(n) daxpy_(&n, &two, x, &one, y, &one)\n"

# The body, with n = 100, and the sum of the lengths of its axpys.
LOOPS = [
    ("for (int i = 0; i < n; i++) AXPY(7);", 700),
    ("for (int i = 0; i <= n; i += 3) AXPY(1);", 34),
    ("for (int i = n; i < 50; i++) AXPY(7);", 0),
    ("for (int i = n; i > 0; i--) AXPY(i);", 5050),
    ("for (int i = n - 1; i >= 0; i -= 7) AXPY(1);", 15),
    ("for (unsigned long i = n; i-- > 0;) AXPY(i);", 4950),
    ("while (n--) AXPY(2);", 200),
    ("int i = 200; do AXPY(3); while (++i < n);", 3),
    ("for (int i = 0; i < n; i += 32) AXPY(n - i < 32 ? n - i : 32);", 100),
    ("for (int i = 0, b; i < n; i += b) { b = n - i < 32 ? n - i : 32; AXPY(b + 1); }", 104),
    ("while (n > 0) { int b = n < 32 ? n : 32; AXPY(b + 1); n -= b; }", 104),
    ("for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) AXPY(1);", 4950),
    ("for (int i = 0; i < n; i++) for (int j = i; j < n; j += 50) AXPY(1);", 150),
    ("for (int i = 0; i < n; i++) if (i % 3 == 0) AXPY(1);", 34),
    ("for (int i = 0; i < n; i++) { if (i & 1) continue; AXPY(i); }", 2450),
    ("for (int i = 0; i < n; i++) { AXPY(1); if (i == 40) break; AXPY(10); }", 441),
    (
        "for (int i = 0; i < 3; i++) for (int j = 0; j < n; j++) { AXPY(1); if (i == 1) break; }",
        201,
    ),
    ("for (int i = 1; i < n; i *= 2) AXPY(i);", 127),
    ("for (long i = 3; i < n; i <<= 2) AXPY(i);", 63),
    ("for (int i = n; i > 0; i /= 2) AXPY(i);", 100 + 50 + 25 + 12 + 6 + 3 + 1),
    ("for (int i = 0; i * i < n; i++) AXPY(1);", 10),
    ("for (int i = 0, sum = 0; i < n; i++) { sum += i; AXPY(sum); }", 166650),
    ("for (double *p = z; p < z + n; p += 8) cblas_daxpy(8, 2, p, 1, y, 1);", 104),
    ("for (double *p = z; p != z + n; p++) cblas_daxpy(1, 2, p, 1, y, 1);", 100),
    ("int i = 0; for (; i + 8 <= n; i += 8) AXPY(8); AXPY(n - i);", 100),
    ("for (int i = 0; i < n; i++) AXPY(1); exit(0);", 100),
    ("for (int i = 0; i < n; i++) { if (unknown()) abort(); AXPY(1); }", 100),
    ("for (int i = 0; i < n; i++) if (cublasDaxpy_v2(h, 3, &s, x, 1, y, 1)) return;", 300),
    ("x = malloc(800); if (!x) return; AXPY(n);", 100),
    ("switch (n) { case 1: AXPY(1); break; case 100: AXPY(9); AXPY(2); case 7: AXPY(4); }", 15),
    (FORTRAN + "for (int i = 0; i < n; i++) F(n);", 10000),
    (FORTRAN + "for (int i = 1; i <= n; i++) F(i);", 5050),
    (FORTRAN + "for (; n > 0; n -= 10) F(n);", 550),
    (FORTRAN + "for (int i = 0; i < n; i++) { int rest = n - i; F(rest); }", 5050),
    (FORTRAN + "int b = 30; for (int i = 0; i < n; i += b) F(b);", 120),
    (FORTRAN + "for (int i = 0, b; i < n; i += b) { b = n - i < 32 ? n - i : 32; F(b); }", 100),
    (FORTRAN + "for (int i = 1; i <= n; i++) for (int j = 1; j <= i; j++) { F(i); F(j); }", 510050),
    (FORTRAN + "int m = 5; F(m); if (n < 50) { m = 9; F(m); } F(m);", 10),
    (FORTRAN + "int m = 5; for (int i = 0; i < n; i++) { if (i == 3) F(n); F(m); }", 600),
    ("static int one = 1, m = 9; static double two = 2; daxpy_(&m, &two, x, &one, y, &one);", 9),
]


@pytest.mark.parametrize(("body", "length"), LOOPS)
def test_loops(body, length):
    entry = analyze(body, "--bind=arg0=100")
    assert (entry["flops"], entry["bytes"], entry["uncounted"]) == (2 * length, 24 * length, [])


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("while (unknown()) AXPY(5);", "trip count is not known"),
        ("for (int i = 0, end = unknown(); i < end; i++) AXPY(5);", "trip count is not known"),
        ("for (int i = 0; i < n; i++) { AXPY(5); if (x[0] < s) break; }", "is not known"),
        ("for (int i = 1; i < n; i *= 2) AXPY(5);", "trip count is not known"),
        ("for (unsigned m = 1; m; m <<= 1) AXPY(5);", "trip count is not known"),
        ("AXPY(y - x);", "'n' is not known"),
        ("for (; x < y; x++) AXPY(5);", "trip count is not known"),
        ("AXPY(unknown());", "'n' is not known"),
        ("AXPY(-3);", "'n' is negative"),
        ("for (int i = 0; i < 9; i++) AXPY(5 - i);", "'n' may be negative"),
        (FORTRAN + "int m = 5; touch(&m); F(m);", "'n' is not known"),
        (FORTRAN + "int m = 5; cublasIdamax_v2(h, 9, x, 1, &m); F(m);", "'n' is not known"),
        (FORTRAN + "int m = 5; for (int i = 0; i < 9; i++) { F(m); touch(&m); }", "'n' is not"),
        (FORTRAN + "static int m = 5; F(m); m++;", "'n' is not known"),
        ("cblas_dtrsm(102, 0, 122, 111, 131, 4, 4, 1, x, 4, y, 4);", "'side' is 0"),
        ("cublasSgemm_v2(h, x);", "do not fit"),
        ("touch((int *)x);", "takes buffers"),
    ],
)
def test_uncounted(body, reason):
    entry = analyze(body)
    assert entry["partial"]
    assert any(reason in note["reason"] for note in entry["uncounted"]), entry["uncounted"]


ZGEMM = "cblas_zgemm(101, 111, 111, 2, 3, 4, &a, x, 4, y, 3, &b, z, 3);"


# A 2 x 3 x 4 product has 48 flops. Its factors have 8 + 12 entries, and its result 6.
@pytest.mark.parametrize(
    ("body", "flops", "moved"),
    [
        ("GEMM(2, 3, 4, 1, 0);", 48, 8 * 26),
        ("GEMM(2, 3, 4, 0, 2);", 0, 8 * 12),
        ("GEMM(2, 3, 4, 0, 1);", 0, 0),
        ("GEMM(2, 3, 0, 1, 1);", 0, 0),
        ("GEMM(2, 3, 0, 1, 0);", 0, 8 * 6),
        ("GEMM(0, 3, 4, 1, 2);", 0, 0),
        ("GEMM(65536, 65536, 65536, 1, 0);", 2**49, 24 * 2**32),
        ("for (int i = 0; i < 9; i++) GEMM(2, 3, 4, 1, i ? 1 : 0);", 9 * 48, 8 * (26 + 8 * 32)),
        ("s = 0; for (int i = 0; i < 9; i++, s = 1) GEMM(2, 3, 4, 1, s);", 432, 8 * (26 + 8 * 32)),
        ("cblas_ddot(10, x, 1, x, 1);", 20, 8 * 10),
        ("cblas_ddot(10, x, 1, x + 3, 1);", 20, 8 * 13),
        ("cblas_ddot(10, x, 2, x + 1, 2);", 20, 8 * 20),
        ("cblas_ddot(10, x, -1, y, 0);", 20, 8 * 11),
        ("cblas_dgemm(102, 111, 112, 2, 2, 4, 1, x, 2, x, 2, 0, z, 2);", 32, 8 * 12),
        ("cblas_dtrsm(101, 142, 121, 111, 132, 5, 3, 1, x, 3, y, 3);", 45, 8 * (3 + 30)),
        ("cblas_dtrsm(101, 142, 121, 111, 132, 5, 3, 0, x, 3, y, 3);", 0, 8 * 15),
        (
            "double a = 1; rocblas_dtrmm_outofplace"
            "(h, 141, 121, 111, 131, 5, 3, &a, x, 5, y, 5, z, 5);",
            5 * 5 * 3,
            8 * (15 + 15 + 15),
        ),
        ("double p[5] = {-2}; cblas_drotm(9, x, 1, y, 1, p);", 0, 0),
        ("double p[5] = {1, 2, 3, 4, 5}; cblas_drotm(9, x, 1, y, 1, p);", 36, 8 * 36),
        ('int m = 6, info; dtrtri_("U", "N", &m, x, &m, &info);', 72, 8 * 42),
        ("_Complex double a = 1, b = 0;" + ZGEMM, 192, 16 * 26),
        ("struct { double re, im; } a = {1, 0}, b = {0, 1};" + ZGEMM, 192, 16 * 32),
        ("static const _Complex double a = 1, b = 2;" + ZGEMM, 192, 16 * 32),
        ("static const double a[2] = {1, 0}, b[2] = {0, 0};" + ZGEMM, 192, 16 * 26),
        ("cublasZaxpy(9, 2, x, 1, y, 1); cublasZaxpy(5, 0, x, 1, y, 1);", 72, 16 * 27),
        ("cublasCaxpy(9, 2, x, 1, y, 1); cublasCaxpy(5, 0, x, 1, y, 1);", 72, 8 * 27),
        (
            "int m = 2, l = 3, k = 4; double a = 1;"
            'dgemm_("No transpose", "t", &m, &l, &k, &a, x, &m, y, &l, &a, z, &m, 12, 1);',
            48,
            8 * 32,
        ),
        (
            "double a = 1, b = 0; cublasDgemmStridedBatched"
            "(h, 0, 0, 2, 3, 4, &a, x, 2, 0L, y, 4, 12L, &b, z, 2, 6L, 5);",
            5 * 48,
            8 * (8 + 5 * 18),
        ),
    ],
)
def test_special_cases(body, flops, moved):
    entry = analyze(body)
    assert (entry["flops"], entry["bytes"]) == (flops, moved)
    assert entry["uncounted"] == entry["notes"] == []


def gemm_ex(scalar, types, compute):
    a, c = types
    return (
        f"{scalar} a = 1; cublasGemmEx(h, 0, 0, 2, 3, 4, &a, x, {a}, 2, y, {a}, 4, &a, z, {c}, 2,"
        f" {compute}, -1);"
    )


SGEMM = "float a = 1; cublasSgemm_v2(h, 0, 0, 2, 3, 4, &a, x, 2, y, 4, &a, z, 2);"


@pytest.mark.parametrize(
    ("body", "kind", "moved"),
    [
        (gemm_ex("float", (2, 0), 68), ("f16", "f32", 48), 2 * 20 + 4 * 12),
        (gemm_ex("_Float16", (2, 2), 64), ("f16", "f16", 48), 2 * 32),
        (gemm_ex("float", (0, 0), 77), ("tf32", "f32", 48), 4 * 32),
        (gemm_ex("float", (0, 0), 75), ("bf16", "f32", 48), 4 * 32),
        (gemm_ex("int", (3, 10), 72), ("i8", "i32", 48), 20 + 4 * 12),
        (gemm_ex("_Complex double", (5, 5), 70), ("f64", "f64", 192), 16 * 32),
        (SGEMM, ("f32", "f32", 48), 4 * 32),
        ("cublasSetMathMode(h, 3);" + SGEMM, ("tf32", "f32", 48), 4 * 32),
        ("cublasSetMathMode(h, 1);" + SGEMM, ("f16", "f32", 48), 4 * 32),
        ("cublasSetMathMode(h, 3);" + gemm_ex("float", (0, 0), 69), ("f32", "f32", 48), 4 * 32),
        ("if (cublasSetSmCountTarget(h, 9)) return;" + SGEMM, ("f32", "f32", 48), 4 * 32),
        (
            "short a = 0x3c00, b = 0;hipblasHgemm(h, 111, 111, 2, 3, 4, &a, x, 2, y, 4, &b, z, 2);",
            ("f16", "f16", 48),
            2 * 26,
        ),
        (
            "float a = 1; hipblasGemmStridedBatchedEx(h, 111, 111, 2, 3, 4, &a, x, 14, 2, 8L,"
            " y, 14, 4, 12L, &a, z, 14, 2, 6L, 5, 2, 160);",
            ("bf16", "f32", 240),
            5 * 2 * 32,
        ),
        (
            "float a = 1; rocblas_gemm_ex(h, 111, 111, 2, 3, 4, &a, x, 150, 2, y, 150, 4, &a,"
            " z, 151, 2, z + 9, 151, 2, 151, 0, 0, 0);",
            ("f16", "f32", 48),
            2 * 20 + 4 * 12,
        ),
    ],
)
def test_number_formats(body, kind, moved):
    entry = analyze(body)
    (own,) = entry["flops_by_kind"]
    assert (own["unit"], own["type"], own["accumulator"], own["flops"]) == ("matrix", *kind)
    assert (entry["bytes"], entry["uncounted"]) == (moved, [])


def test_assumptions_are_noted():
    entry = analyze("GEMM(2, 3, 4, 1, s); cblas_dtrsm(102, n, 122, 111, 131, 5, 3, 1, x, 5, y, 5);")
    assert (entry["flops"], entry["bytes"]) == (48 + 45, 8 * (26 + 6 + 30))
    assert [note["message"].split()[0] for note in entry["notes"]] == ["'beta'", "'side'"]


def test_one_call_may_have_several_notes():
    entry = analyze("cblas_dtrsm(102, n, 122, 111, n + 1, 5, 3, 1, x, 5, y, 5);")
    assert [note["message"].split()[0] for note in entry["notes"]] == ["'diag'", "'side'"]


def test_bound_beta():
    entry = analyze("GEMM(2, 3, 4, 1, s);", "--bind=arg5=1")
    assert (entry["bytes"], entry["notes"]) == (8 * 32, [])


def test_formulas():
    entry = analyze("for (int i = 0; i < n; i++) AXPY(n);")
    assert entry["flops_formula"].replace(" ", "") in ("2*arg0^2", "2*arg0*arg0")


def test_fused_bytes():
    # The second product reads what the first wrote, and panels of one matrix add up to it.
    assert analyze("GEMM(2, 3, 4, 1, 0); GEMM(2, 3, 4, 1, 1);")["fused_bytes"] == 8 * 26
    panels = "cblas_dgemm(102, 111, 111, 6, 5, 4, 1, x + 6 * k, 6, y + k, 40, 1, z, 6);"
    entry = analyze("for (int k = 0; k < 40; k += 4)" + panels)
    assert (entry["fused_bytes"], entry["fused_approximate"]) == (8 * (240 + 200 + 60), False)


@pytest.mark.parametrize(
    ("after", "moved"), [("", 20), ("*(P *)h = z;", 26), ("touch((int *)z);", 26)]
)
def test_an_allocation_is_a_temporary_unless_it_escapes(after, moved):
    entry = analyze("z = malloc(48); GEMM(2, 3, 4, 1, 0);" + after)
    assert entry["fused_bytes"] == 8 * moved


def test_a_returned_allocation_is_a_result():
    source = "P work(D x, D y) { double *z = calloc(6, 8); GEMM(2, 3, 4, 1, 1); return z; }"
    assert report(import_c(PRELUDE + source, "-w"))["functions"][0]["fused_bytes"] == 8 * 26


def test_pointers_that_swap_make_fused_bytes_approximate():
    entry = analyze("for (int i = 0; i < 9; i++) { AXPY(5); z = x; x = y; y = z; }")
    assert (entry["bytes"], entry["fused_approximate"]) == (9 * 24 * 5, True)


def test_calls_that_may_throw():
    """With a destructor in scope, C++ calls through `llvm.invoke`."""
    source = """extern "C" { void cblas_dscal(int, double, double *, int); void done() noexcept; }
    struct Guard { ~Guard() { done(); } };
    void work(double *x) { Guard g; for (int i = 0; i < 9; i++) cblas_dscal(i, 2, x, 1); }"""
    ir = import_c(source, "-xc++")
    assert "llvm.invoke" in ir
    (entry,) = report(ir)["functions"]
    assert (entry["flops"], entry["bytes"], entry["uncounted"]) == (36, 16 * 36, [])


def test_slots_reach_a_callee():
    wrapper = """__attribute__((noinline)) static void add(I n, D alpha, double *x, double *y) {
      int one = 1; daxpy_(n, alpha, x, &one, y, &one); }
    void work(int n, double *x, double *y) {
      if (n > 2) { int m = 7; double a = 2; for (int i = 0; i < n; i++) add(&m, &a, x, y); } }"""
    (entry,) = report(import_c(PRELUDE + wrapper, "-w"), "--bind=arg0=10")["functions"]
    assert (entry["flops"], entry["uncounted"]) == (140, [])


def test_whole_gpu_program():
    entry = analyze(
        """P handle; double *a, *b, two = 2;
        if (cublasCreate_v2(&handle) || cudaMalloc(&a, 800) || cudaMalloc(&b, 800)) return;
        if (cublasSetMatrix(10, 10, 8, x, 10, a, 10)) return;
        if (cublasDaxpy_v2(handle, 100, &two, a, 1, b, 1)) return;
        cublasGetVector(30, 8, b, 1, y, 1);
        cudaFree(a); cudaFree(b); cublasDestroy_v2(handle);"""
    )
    assert (entry["flops"], entry["bytes"], entry["host_link_bytes"]) == (200, 2400, 8 * 130)
    assert entry["uncounted"] == entry["notes"] == []
    # What is copied to and from the device is as good as an argument.
    assert entry["fused_bytes"] == 2400


@pytest.mark.parametrize("n", [64, 1000, 4096])
def test_cholesky(n):
    ir = import_c((ROOT / "examples/blas/cholesky.c").read_text())
    (entry,) = report(ir, f"--bind=arg0={n}")["functions"]
    flops = 0
    for k in range(0, n, 128):
        size = min(128, n - k)
        rest = n - k - size
        for j in range(size):
            below = size - j - 1
            flops += 2 + below + below * below + 2 * below  # sqrt and 1 / d, scal, syr
        flops += size * size * rest + size * rest * rest  # trsm, syrk
    assert (entry["flops"], entry["uncounted"]) == (flops, [])
    assert entry["flops"] == pytest.approx(n**3 / 3, rel=4 / n)


def test_a_long_formula_is_shown_by_its_growth():
    ir = import_c((ROOT / "examples/blas/cholesky.c").read_text())
    table = run("perf-report", "-", "--target=h100", text=ir)
    assert re.search(r"as written +- +~0.3333\*arg0\*\*3", table)
    assert "--bind=arg0=N" in table
