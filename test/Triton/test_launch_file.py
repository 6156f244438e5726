"""Files of launches are checked before they are fitted, and added to without loss."""

import gzip
import json
import subprocess
import sys

import pytest
from perf_opt import Target
from perf_opt.calibration.launches import TimedLaunch
from perf_opt.triton import install, uninstall
from stand_ins import F32, Recorded, attach, blocks
from triton import Config

from examples.triton import kernels


@pytest.fixture
def record(monkeypatch):
    attach(monkeypatch)

    def record(path, n=1 << 24):
        install(check=path)
        tuner = Recorded(kernels.vector_add).tune([Config({"BLOCK": 256}), Config({"BLOCK": 512})])
        tuner[blocks](x=F32, y=F32, out=F32, n=n)
        return json.loads(gzip.decompress(path.read_bytes()))

    yield record
    uninstall()


CHANGES = {
    "runs[0] has no grid": lambda launch: launch["runs"][0].pop("grid"),
    "runs[0].time_us must be a positive": lambda launch: launch["runs"][0].update(time_us=0),
    "runs[1].program must be the index": lambda launch: launch["runs"][1].update(program=9),
    "runs[0] has no time_us": lambda launch: launch["runs"][0].update(
        time_ms=launch["runs"][0].pop("time_us")
    ),
    "args.x has no shape": lambda launch: launch["args"]["x"].pop("shape"),
    "has no run with a time_us": lambda launch: launch["runs"].clear(),
    # 192 MiB take 60 us.
    "the bandwidth of h100-sxm": lambda launch: launch["runs"][0].update(time_us=20),
}


@pytest.mark.parametrize("message", CHANGES)
def test_calibration_names_what_is_wrong(record, tmp_path, message):
    path, chip = tmp_path / "launches.json.gz", tmp_path / "chip.json"
    stored = record(path)
    CHANGES[message](stored["launches"][0])
    path.write_bytes(gzip.compress(json.dumps(stored).encode()))
    command = [sys.executable, "-m", "perf_opt.calibration", "--timings", path, "-o", chip]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stderr.startswith("error: ") and message in done.stderr and not chip.exists()


def test_launches_are_added_behind_a_link_and_to_a_file_that_was_saved_again(record, tmp_path):
    path, link = tmp_path / "launches.json.gz", tmp_path / "link.json.gz"
    path.write_bytes(gzip.compress(json.dumps(record(path, 1024), indent=2).encode()))
    link.symlink_to(path)
    record(link, 2048)
    assert [each["args"]["n"] for each in record(path, 4096)["launches"]] == [1024, 2048, 4096]


def test_a_grid_of_one_size_is_that_of_three(record, tmp_path):
    (launch,) = record(tmp_path / "launches.json.gz")["launches"]
    short = launch | {"runs": [run | {"grid": run["grid"][:1]} for run in launch["runs"]]}
    first, second = (
        TimedLaunch(each, Target("h100-sxm")).candidates[0] for each in (launch, short)
    )
    assert first.seconds == second.seconds > 0


def test_a_file_of_something_else_is_left_as_it_is(record, tmp_path):
    path = tmp_path / "notes.json.gz"
    path.write_bytes(gzip.compress(b"[1, 2]"))
    with pytest.warns(UserWarning, match="must be an object"):
        assert record(path) == [1, 2]
