"""One small program for each counting rule, with figures worked out by hand.

Programs are separated by `// ----- name`. Their comments hold the expectations:

    // options: --bind=arg0.d0=8    for perf-report
    // expect: flops == 2*8*8       Python, over the keys of the entry function's JSON
    // uncounted: text              part of a reason; without one, all must be counted
    // note: text                   part of a note
    // error: text                  part of the message of a failed run
"""

import re
import subprocess
from pathlib import Path

import pytest
from harness import report, tool


def load():
    for path in sorted((Path(__file__).parent / "Inputs/rules").iterdir()):
        prelude, *parts = re.split(r"^// ----- (.*)\n", path.read_text(), flags=re.M)
        for name, ir in zip(parts[::2], parts[1::2], strict=True):
            yield pytest.param(prelude + ir, id=f"{path.stem}: {name}")


@pytest.mark.parametrize("ir", load())
def test_rule(ir):
    def find(key):
        return re.findall(rf"^// {key}: (.*)", ir, re.M)

    if find("error"):
        command = [tool("perf-report"), "-", "--target=h100-sxm", *find("options")]
        done = subprocess.run(command, input=ir, capture_output=True, text=True)
        assert done.returncode == 1 and find("error")[0] in done.stderr, done.stderr
        return

    (entry,) = report(ir, *find("options"))["functions"]
    units = {"matrix": 0, "vector": 0, "special": 0}
    for kind in entry["flops_by_kind"]:
        units[kind["unit"]] += kind["flops"] or 0
    types = [kind["type"] for kind in entry["flops_by_kind"]]
    names = {**entry, **units, "types": types, "approx": pytest.approx}
    for expectation in find("expect"):
        actual, expected = (eval(side, names) for side in expectation.split(" == "))
        assert actual == expected, expectation
    assert entry["partial"] == bool(find("uncounted")), entry["uncounted"]
    for key, field, found in [("uncounted", "reason", "uncounted"), ("note", "message", "notes")]:
        for text in find(key):
            assert any(text in item[field] for item in entry[found]), entry[found]
