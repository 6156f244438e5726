"""Small programs whose totals are worked out by hand in their first two lines."""

import re
from pathlib import Path

import pytest
from harness import import_c, report

CASES = sorted((Path(__file__).parent / "Inputs/cases").iterdir())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.stem)
def test_totals(case):
    source = case.read_text()
    expected = {key: int(n) for key, n in re.findall(r"(\w+)=(\d+)", source.splitlines()[0])}
    binds = [f"--bind={bind}" for bind in re.findall(r"^// bind: (\S+)", source, re.M)]
    (entry,) = report(import_c(source) if case.suffix == ".c" else source, *binds)["functions"]
    assert entry["uncounted"] == []
    assert {key: entry[key] for key in expected} == expected
    assert sum(op["flops"] for op in entry["ops"]) == entry["flops"]
    assert sum(op["bytes"] for op in entry["ops"]) == entry["bytes"]
    assert entry["fused_time_s"] <= entry["time_s"]
