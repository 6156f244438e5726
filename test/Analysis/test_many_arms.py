"""Branches on a loop's counter have as many cases as arms, not as combinations of them."""

import pytest
from harness import import_c, report

NUM_ARMS = 40
ADD = "linalg.add ins(%a, %a : memref<8xf32>, memref<8xf32>) outs(%a : memref<8xf32>)\n"


def write_switch():
    arms = "".join(f"case {case} {{ {ADD} scf.yield }}\n" for case in range(NUM_ARMS))
    return f"scf.index_switch %i {arms} default {{ scf.yield }}"


def compare(predicate, case):
    return f"""%k{case} = arith.constant {case} : i32
      %is{case} = arith.cmpi {predicate}, %narrow, %k{case} : i32\n"""


def write_chain(predicate):
    body = ""
    for case in reversed(range(NUM_ARMS)):
        arms = (body, ADD) if predicate == "ne" else (ADD, body)
        body = compare(predicate, case) + "scf.if %is{} {{ {} }} else {{ {} }}".format(case, *arms)
    return body


def write_conjunction():
    body = "%all0 = arith.constant true\n"
    for case in range(NUM_ARMS):
        body += compare("ne", case) + f"%all{case + 1} = arith.andi %all{case}, %is{case} : i1\n"
    return body + f"scf.if %all{NUM_ARMS} {{ }} else {{ {ADD} }}"


BODIES = {"switch": write_switch(), "and": write_conjunction()}
BODIES |= {predicate: write_chain(predicate) for predicate in ("eq", "ne", "sle")}


@pytest.mark.parametrize("name", BODIES)
def test_each_arm_runs_once(name):
    ir = f"""func.func @main(%a: memref<8xf32>) {{
      %c0 = arith.constant 0 : index
      %c1 = arith.constant 1 : index
      %c64 = arith.constant 64 : index
      scf.for %i = %c0 to %c64 step %c1 {{
        %narrow = arith.index_cast %i : index to i32
        {BODIES[name]}
      }}
      return
    }}"""
    (function,) = report(ir)["functions"]
    assert (function["flops"], function["uncounted"]) == (8 * NUM_ARMS, [])


def write_call(case):
    return f"cblas_{'ds'[case % 2]}scal({case + 1}, 2, x, 1);"


def write_c_switch(num_arms, call=write_call, default=""):
    arms = "".join(f"case {case}: {call(case)} break;" for case in range(num_arms))
    return f"switch (i) {{ {arms} default: {default}; }}"


# Arm number i scales i + 1 elements, and there are 256 trips.
C_BODIES = {
    "switch": (write_c_switch(40), 40 * 41 // 2),
    "default": (write_c_switch(40, default="cblas_dscal(1, 3, x, 2)"), 40 * 41 // 2 + 216),
    # The compiler narrows the counter to a byte, in which the later cases are negative.
    "byte": (write_c_switch(200), 200 * 201 // 2),
    # The compiler makes one call of these, whose size is merged from all arms.
    "merged": (
        write_c_switch(20, lambda case: f"cblas_sscal({case**2}, 2, x, 1);"),
        19 * 20 * 39 // 6,
    ),
    "chain": ("".join(f"if (i <= {i}) {write_call(i)} else " for i in range(40)) + ";", 820),
    "unequal": ("".join(f"if (i != {3 * i}) " for i in range(40)) + write_call(0), 256 - 40),
}


@pytest.mark.parametrize("name", C_BODIES)
def test_each_arm_in_c_runs_once(name):
    body, flops = C_BODIES[name]
    source = f"""void cblas_sscal(int, float, void *, int), cblas_dscal(int, double, void *, int);
      void work(void *x) {{ for (int i = 0; i < 256; ++i) {{ {body} }} }}"""
    (function,) = report(import_c(source, "-fno-jump-tables"))["functions"]
    assert (function["flops"], function["uncounted"]) == (flops, [])
