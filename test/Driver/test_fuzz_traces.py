"""Seeded mutations of profilers' traces. PERF_FUZZ_SCALE multiplies their number."""

import copy
import gzip
import json
import os
import random
import re

import pytest
from harness import ROOT
from traces import Trace, attempt, tensor, tensors

SCALE = int(os.environ.get("PERF_FUZZ_SCALE", "1"))
RECORDED = (ROOT / "test/Profile/Inputs/recorded-h200.json.gz").read_bytes()
NUMBERS = [0, 1, 2, 3, -1, -2, 7, 64, 2**31, 2**47, 2**53, 2**63 - 1, -(2**63), 0.5, 1e300]
VALUES = [*NUMBERS, None, True, "", "text", "perf_opt:call 99", [], [[]], [1, 2], {}]
TYPES = [
    "float",
    "c10::BFloat16",
    "long int",
    "bool",
    "c10::complex<float>",
    "c10::Float4_e2m1fn_x2",
    "?",
]


def check(data, *options):
    """Each gets an error, or rows that add up and stay under their roofs. Returns those."""
    done = attempt(data, "--format=json", *options)
    if done.returncode != 0:
        assert done.returncode == 1 and "error: " in done.stderr, (done.stderr, data)
        return None
    (function,) = json.loads(done.stdout)["functions"]
    rows = function["ops"] + function["uncounted"]
    assert sum(row["measured_s"] for row in rows) == pytest.approx(function["measured_s"])
    assert function["idle_s"] >= 0 and all(row["reason"] for row in function["uncounted"])
    for op in function["ops"]:
        assert 0 <= (op["roof_share"] or 0) <= 1 + 1e-9 and op["lost_s"] >= 0, op
    return function


def list_places(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []
    )
    for key in keys:
        yield value, key
        yield from list_places(value[key])


@pytest.mark.parametrize("seed", range(2 * SCALE))
def test_mutated_values(seed):
    rng, original, num_read = random.Random(seed), json.loads(gzip.decompress(RECORDED)), 0
    original["traceEvents"] = [each for each in original["traceEvents"] if each["ph"] == "X"]
    for _ in range(40):
        run = copy.deepcopy(original)
        places = list(list_places(run[rng.choice(["perf_opt", "traceEvents", "traceEvents"])]))
        for holder, key in rng.sample(places, rng.choice([1, 3, 20])):
            other, other_key = rng.choice(places)
            holder[key] = copy.deepcopy(rng.choice([rng.choice(VALUES), other[other_key]]))
        num_read += bool(check(json.dumps(run).encode()))
    assert num_read >= 15


@pytest.mark.parametrize("seed", range(SCALE))
def test_mutated_bytes(seed):
    rng = random.Random(seed)
    for original in rng.choices([RECORDED, gzip.decompress(RECORDED)], k=40):
        at = rng.randrange(len(original))
        assert check(original[:at].rstrip()[:-1] or b"{") is None
        inserted = rng.choice([b"", b'"', b"\\", b"[", b"}", b"\0", rng.randbytes(3)])
        check(original[:at] + inserted + original[at + rng.choice([0, 1, 50]) :])


def draw_input(rng):
    def draw_sizes():
        sizes = [0, 1, 1, 2, 2, 4, 4, 4, 4, 2**20, 2**47]
        return rng.choices(sizes, k=rng.choice([0, 1, 2, 2, 3, 4, 4, 5]))

    sizes = draw_sizes()
    strides = rng.choice([None, None, rng.choices([0, 1, 4, 2**40], k=len(sizes))])
    array = tensor(*sizes, type=rng.choice(TYPES), strides=strides)
    numbers = rng.choices(NUMBERS, k=rng.randint(0, 4))
    return rng.choice(
        [array] * 5 + [tensors(sizes, draw_sizes()), rng.choice(NUMBERS), numbers, None]
    )


@pytest.mark.parametrize("seed", range(2 * SCALE))
def test_every_op_with_random_inputs(seed):
    rng, trace = random.Random(seed), Trace()
    rules = "".join(path.read_text() for path in sorted(ROOT.glob("lib/Profile/Aten/*Rules.cpp")))
    for name in sorted({*re.findall(r"\w+", " ".join(re.findall(r'"(.*?)"', rules)))}):
        for suffix in "", "", "", "", "_", "_backward":
            inputs = [draw_input(rng) for _ in range(rng.randint(1, 23))]
            # Operands of one shape get past more checks.
            same = rng.choice([0, 2, 3, 6])
            inputs[:same] = [tensor(*rng.choices([1, 4], k=rng.randint(1, 4)))] * same
            with trace.op(f"aten::{name}{suffix}", *inputs):
                with trace.op(rng.choice(["aten::as_strided", "aten::narrow"]), *inputs[::-1]):
                    pass
                trace.kernel(
                    rng.choice([0, 5, 1e6]), "multi_tensor_apply_kernel<Functor<float, 1>>"
                )
    assert len({op["op"] for op in check(trace.to_json().encode())["ops"]}) > 150
