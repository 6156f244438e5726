"""A table of `tune` is checked when it is installed."""

import json

import perf_opt.triton
import pytest
from perf_opt import PerfError
from perf_opt.triton._table_file import add_entries, read_table

ENTRY = {
    **dict(kernel="a:b", place="a.py:1", source="0", triton="3.6.0", chip="h100-sxm"),
    **dict(autotuned=False, arguments={}, library={"num_warps": 4}, config={"num_warps": 8}),
    **dict(cold_us={"library": 2, "config": 1}, warm_us={"library": 2, "config": 1}),
}
FAULTS = {
    "expected JSON": '{"version": 1, "entr',
    "the latest that this release reads, not 2": json.dumps({"version": 2}),
    "the file has no version": json.dumps({"64": {"num_warps": 4}}),
    r"entries\[0\].config.num_warps must be an integer": json.dumps(
        {"version": 1, "entries": [ENTRY | {"config": {"num_warps": "8"}}]}
    ),
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named(message, tmp_path):
    (tmp_path / "table.json").write_text(FAULTS[message])
    with pytest.raises(PerfError, match=message):
        perf_opt.triton.install(table=tmp_path / "table.json")


def test_a_missing_table_is_an_error(tmp_path):
    with pytest.raises(PerfError, match="cannot read"):
        perf_opt.triton.install(table=tmp_path / "table.json")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_entries_of_other_chips_stay_in_a_file_that_an_editor_saved(encoding, tmp_path):
    text = json.dumps({"version": 1, "entries": [ENTRY]}, indent=2).replace("\n", "\r\n")
    (path := tmp_path / "table.json").write_bytes(text.encode(encoding))
    add_entries(path, other := ENTRY | {"chip": "h200"})
    assert list(read_table(path).values()) == [ENTRY, other]
