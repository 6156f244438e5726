"""Plain C keeps its counts however clang unrolls and vectorises it."""

import pytest
from harness import import_c, report

PRELUDE = """
void *malloc(unsigned long);
void cblas_daxpy(int, double, const double *, int, double *, int);
#define EACH(i, end) for (int i = 0; i < end; i++)
"""

# The body, then its flops and the doubles that it moves, in terms of n.
PROGRAMS = {
    "scale": ("EACH(i, n) y[i] = 2 * x[i];", lambda n: (n, 2 * n)),
    "rows": ("EACH(i, n) EACH(j, n) y[i * n + j] = 2 * x[i * n + j];", lambda n: (n**2, 2 * n**2)),
    "strided": ("EACH(i, n) y[3 * i] += x[2 * i];", lambda n: (n, 3 * n)),
    "stencil": ("EACH(i, n) y[i] = x[i] + x[i + 1] + x[i + 2];", lambda n: (2 * n, 2 * n + 2)),
    "triangle": (
        "EACH(i, n) EACH(j, i) y[i * n + j] = 2 * x[i * n + j];",
        lambda n: (n * (n - 1) // 2, n * (n - 1)),
    ),
    "product": (
        "EACH(i, n) EACH(k, n) EACH(j, n) z[i * n + j] += x[i * n + k] * y[k * n + j];",
        lambda n: (2 * n**3, 4 * n**2),
    ),
    "checked-allocations": (
        """double *a = malloc(8 * n), *b = malloc(8 * n), *c = malloc(8 * n), *d = malloc(8 * n);
        if (!a || !b || !c || !d) return;
        cblas_daxpy(n, 2, a, 1, b, 1); cblas_daxpy(n, 2, c, 1, d, 1);""",
        lambda n: (4 * n, 6 * n),
    ),
}


@pytest.mark.parametrize("level", ["-O0", "-O1", "-O2", "-O3"])
@pytest.mark.parametrize("name", PROGRAMS)
def test_counts(name, level):
    body, expect = PROGRAMS[name]
    ir = import_c(f"{PRELUDE} void f(int n, double *x, double *y, double *z) {{ {body} }}", level)
    (unbound,) = report(ir)["functions"]
    for n in [3, 64, 103]:
        (entry,) = report(ir, "--strict", f"--bind=arg0={n}")["functions"]
        flops, moved = expect(n)
        # A trip that is peeled off a loop is scalar code outside any kernel, which moves nothing.
        peeled = 3 if n % 2 and level > "-O1" else 0
        assert entry["flops"] == flops and 0 <= moved - entry["bytes"] / 8 <= peeled, n
        assert unbound["partial"] or eval(unbound["flops_formula"], {"arg0": n}) == flops, n
