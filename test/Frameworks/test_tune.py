"""`tune` and its table, on a GPU if there is one, and otherwise on a stand-in."""

import gzip
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import torch

INPUTS = Path(__file__).with_name("Inputs")
SCRIPT = INPUTS / "tuned_script.py"
HAS_GPU = torch.cuda.is_available()
PATHS = [os.path.abspath(each) for each in os.environ.get("PYTHONPATH", "").split(os.pathsep)]
PATHS += [] if HAS_GPU else [str(INPUTS / "stand_in_gpu")]


def start(*arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "perf_opt.triton", *arguments],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(PATHS)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    )


def call(*arguments, status=0):
    process = start(*arguments)
    output, progress = process.communicate()
    assert process.returncode == status, progress
    return output, progress


def run(table, *cases, script=SCRIPT):
    output, warnings = call("run", "--table", table, script, *cases)
    assert "perf_opt" not in warnings
    return json.loads(output)


def read_entries(table):
    return json.loads(table.read_text())["entries"]


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    """The table, what the command printed, and its timings."""
    folder = tmp_path_factory.mktemp("tuned")
    table, timings = folder / "tuned.json", folder / "timings.json.gz"
    output, _ = call("tune", "-o", table, "--timings", timings, SCRIPT, "worker", "increment")
    return table, output, json.loads(gzip.decompress(timings.read_bytes()))["launches"]


def test_the_script_runs_as_written_and_the_report_says_what_to_change(tuned):
    table, output, _ = tuned
    assert output.splitlines()[0] == "[1, 1]"
    lines = SCRIPT.read_text().splitlines()
    launch = next(i for i, line in enumerate(lines, 1) if line.endswith("# The launch."))
    assert re.search(rf"3 launches\n  \S+script.py:{launch}: launch with num_warps=\d+", output)
    decorator = lines.index("@triton.autotune(") + 1
    assert f"script.py:{decorator}: add the config BLOCK=" in output
    before, after = (
        sum(
            each["warm_us"][whose] * (1 if each["autotuned"] else 3) for each in read_entries(table)
        )
        for whose in ("library", "config")
    )
    assert f"warm cache, the tuned launches are {before / after:.2f}x as fast" in output


def test_the_library_s_pruning_holds(tuned):
    (launch,) = (each for each in tuned[2] if each["kernel"].endswith("increment"))
    configs = [run["config"] for run in launch["runs"]]
    assert max(each["num_warps"] for each in configs) == 8
    assert max(each["BLOCK"] for each in configs) == (4096 if HAS_GPU else 1024)


def test_an_entry_holds_only_for_launches_like_the_one_that_was_checked(tuned):
    alike = "double", "nearby size", "increment", "worker"
    others = "odd size", "large size", "other type", "other key", "another constexpr"
    warps = run(tuned[0], *alike, *others)
    assert [each > 1 for each in warps] == [True] * len(alike) + [False] * len(others)


def test_a_launch_after_a_graph_break_is_right(tuned):
    assert run(tuned[0], "graph break") != [1]


@pytest.mark.parametrize("key", ["triton", "chip"])
def test_an_entry_holds_only_for_its_release_and_chip(tuned, tmp_path, key):
    entries = [each | {key: "another"} for each in read_entries(tuned[0])]
    (table := tmp_path / "t.json").write_text(json.dumps({"version": 1, "entries": entries}))
    assert run(table, "double", "increment") == [1, 1]


def test_an_entry_lapses_with_a_called_function_or_with_the_pruning(tuned, tmp_path):
    text = SCRIPT.read_text().replace("value * FACTOR", "value + value").replace("<= 8", "<= 1")
    (script := tmp_path / "edited.py").write_text(text)
    assert run(tuned[0], "double", "increment", script=script) == [1, 1]


def test_a_config_that_is_wrong_faults_or_hangs_costs_only_itself(tmp_path):
    reasons = {
        "one element": "other values in y",
        "missing store": "other values in y",
        "input": "other values in x",
        "past the end": "out of bounds",
        "far past the end": "out of bounds",
        "wild address": "illegal|ends its process",
        "hang": "hangs",
    }
    table = tmp_path / "tuned.json"
    output, progress = call("tune", "-o", table, SCRIPT, *reasons)
    # The script has asserted its own results.
    assert json.loads(output.splitlines()[0]) == [1] * len(reasons)
    entries = read_entries(table)
    assert len(entries) == len(reasons)
    for entry, text in zip(entries, re.split(r"\[\d/\d\]", progress)[1:], strict=True):
        fault = entry["arguments"]["FAULT"]
        assert re.search(rf"left out num_warps=8,.*({reasons[fault]})", text), (fault, text)
        assert entry["config"]["num_warps"] in ((16, 32) if fault == "hang" else (2, 4))


def test_a_second_run_goes_on_after_an_interrupt(tmp_path):
    arguments = "tune", "-o", (table := tmp_path / "tuned.json"), SCRIPT, "double", "hang"
    process = start(*arguments, "double")
    next(line for line in process.stderr if "[1/2]" in line)
    process.send_signal(signal.SIGINT)
    assert "run again to go on" in process.communicate()[0]
    assert process.returncode == 130
    (first,) = read_entries(table)
    output, progress = call(*arguments)
    assert "2 distinct launches, of which 1 are to be tuned" in progress
    assert "2 of 2 tuned launches are faster" in output
    assert read_entries(table)[0] == first


def test_an_option_that_is_given_by_position_is_tuned_too(tmp_path):
    output, _ = call("tune", "-o", (table := tmp_path / "tuned.json"), SCRIPT, "by position")
    assert output.splitlines()[0] == "[4]"
    assert run(table, "by position")[0] > 4


def test_blocks_hold_only_for_their_list_and_new_ones_for_their_sizes(tmp_path):
    call("tune", "-o", (table := tmp_path / "t.json"), SCRIPT, "two lists", "half of the blocks")
    assert len(entries := read_entries(table)) == 3
    (mixed,) = (each for each in entries if each["library"]["TRIPS"] > 1)
    covered = mixed["config"]["BLOCK"] * mixed["config"]["TRIPS"]
    assert covered == 1024 or mixed["sizes"]["shape"] == [512]
    assert run(table, "two lists", "all of the blocks") == [[256, 512], [1008]]


@pytest.mark.skipif(not HAS_GPU, reason="it needs a GPU")
def test_a_graph_counts_its_replays_and_takes_the_table(tmp_path):
    output, _ = call("tune", "-o", (table := tmp_path / "tuned.json"), SCRIPT, "graph")
    assert "13 launches" in output
    assert run(table, "graph") != [1]


def test_a_file_that_is_no_table_is_left_alone(tmp_path):
    (other := tmp_path / "results.json").write_text('{"loss": 1}')
    assert "no table of `tune`" in call("tune", "-o", other, SCRIPT, status=2)[1]
    assert other.read_text() == '{"loss": 1}'


def test_a_script_that_fails_is_not_tuned(tmp_path):
    (script := tmp_path / "fails.py").write_text("raise SystemExit(7)")
    assert "nothing is tuned" in call("tune", "-o", tmp_path / "t.json", script, status=7)[1]
