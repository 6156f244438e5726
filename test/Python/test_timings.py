"""Tables of timings, as spreadsheets save them."""

import pytest
from perf_opt import PerfError, Target
from perf_opt.calibration.floors import check_gemm
from perf_opt.calibration.timings import Gemm, read_sweep

PLAIN = "m,n,k,block_m,time_us\n64,32,16,16,2.5\n"
SWEEP = {Gemm(64, 32, 16): [({"block_m": 16}, pytest.approx(2.5e-6))]}
TABLES = {
    "plain": PLAIN,
    "mark and line ends": "\ufeff" + PLAIN.replace("\n", "\r\n"),
    "semicolons and decimal commas": PLAIN.replace(",", ";").replace(".", ","),
    "tabs": PLAIN.replace(",", "\t"),
    "capitals and spaces": PLAIN.upper().replace(",", " , "),
    "empty rows and columns": "\n" + PLAIN.replace("\n", ",,\n") + ",,,,,,\n",
    "whole numbers with a point": "m,n,k,block_m,time_us\n64.0,32.0,16.00,16.0,2.5\n",
    "quotes": '"m","n","k","block_m","time_us"\n"64","32","16","16","2.5"',
}


@pytest.mark.parametrize("name", TABLES)
def test_a_spreadsheets_table_reads_as_a_plain_one(name, tmp_path):
    (tmp_path / "table.csv").write_bytes(TABLES[name].encode())
    assert read_sweep(tmp_path / "table.csv") == SWEEP


def test_a_point_that_may_mark_thousands_is_refused(tmp_path):
    (tmp_path / "table.csv").write_text(PLAIN.replace("64", "4.000"))
    with pytest.raises(ValueError, match="table.csv:2"):
        read_sweep(tmp_path / "table.csv")


@pytest.mark.parametrize(
    "shape, limit, floor_s",
    [
        ((8192, 8192, 8192), "peak", 2 * 8192**3 / 989.4e12),
        # All but the 50 MiB that the L2 holds must come from DRAM.
        ((1, 16384, 16384), "bandwidth", (2 * 16384**2 - 50 * 2**20) / 3352e9),
        # These fit the cache, from which 132 units take 128 bytes a cycle at most.
        ((1, 2048, 2048), "bandwidth", 2 * 2048**2 / (132 * 128 * 1980e6)),
    ],
)
def test_timings_that_beat_the_chip_are_refused(shape, limit, floor_s):
    chip = Target("h100-sxm")
    check_gemm(Gemm(*shape), floor_s, chip)
    with pytest.raises(PerfError, match=f"the {limit} of h100-sxm"):
        check_gemm(Gemm(*shape), floor_s / 2, chip)
