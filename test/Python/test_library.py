"""Single calls of libraries, and the links between chips."""

import json
import re

import pytest
from perf_opt import PerfError, Target, analyze, library

H100, PEAK, BANDWIDTH = "h100-sxm", 989.4e12, 3352e9
GIB = 1 << 30


def test_a_product_is_priced_as_its_planned_kernel():
    ir = """func.func @main(%a: tensor<512x4096xbf16>, %b: tensor<4096x1024xbf16>)
        -> tensor<512x1024xbf16> {
      %c = "aten.mm"(%a, %b) : (tensor<512x4096xbf16>, tensor<4096x1024xbf16>)
          -> tensor<512x1024xbf16>
      return %c : tensor<512x1024xbf16>
    }"""
    for chip in H100, "b200", "mi355x":
        planned = analyze(ir, chip).functions[0].predicted_s
        assert library.matmul_time(512, 1024, 4096, "bf16", chip, copies=1) == pytest.approx(
            planned
        )


def test_calls_lie_between_their_bound_and_twice_that():
    assert 1 < library.matmul_time(8192, 8192, 8192, "bf16", H100) / (2 * 8192**3 / PEAK) < 2
    assert 1 < library.matmul_time(1, 32768, 16384, "bf16", H100) / (GIB / BANDWIDTH) < 2
    causal = library.attention_time(4, 32, 8, 8192, 8192, 128, "bf16", H100, causal=True)
    assert 1 < causal / (4 * 32 * 2 * 8192**2 * 128 / PEAK) < 2
    # Keys and values of 32 x 8 heads, 8192 x 128 halves each.
    assert 1 < library.attention_time(32, 32, 8, 1, 8192, 128, "bf16", H100) / (GIB / BANDWIDTH) < 2


def test_either_8_bit_float_runs_at_the_chips_own_rate():
    times = [library.matmul_time(4096, 4096, 4096, each, "mi300x") for each in ("fp8", "f8E4M3FN")]
    assert times[0] == times[1] < library.matmul_time(4096, 4096, 4096, "bf16", "mi300x")


@pytest.mark.parametrize(
    ("chip", "devices", "gb_per_s"),
    [(H100, 4, 450), ("mi300x", 2, 64), ("mi300x", 8, 448), ("l40s", 2, 32), ("gb200", 16, 900)],
)
def test_a_gather_is_held_to_the_links_that_it_can_use(chip, devices, gb_per_s):
    wire = GIB * (devices - 1) / devices / (gb_per_s * 1e9)
    assert 1 < library.collective_time("all_gather", GIB, devices, chip) / wire < 2.5


@pytest.mark.parametrize("chip", ["a100", "a100-pcie-80gb", H100, "b200", "rtx-pro-6000-server"])
@pytest.mark.parametrize("devices", [2, 8])
def test_a_long_gather_comes_near_the_rate_of_its_link(chip, devices):
    fields = Target(chip).to_dict()
    link = "link_gb_per_s" if fields.get("link", "").endswith("switch") else "pcie_gb_per_s"
    floor_s = GIB * (devices - 1) / devices / (fields[link] * 1e9)
    assert 1 < library.collective_time("all_gather", GIB, devices, chip) / floor_s < 4


def test_a_bridge_serves_only_where_it_is_fitted():
    plain, bridged = Target("a100-pcie-80gb"), Target("a100-pcie-80gb", bridges=1)
    two, four = (
        [library.collective_time("all_reduce", GIB, n, each) for each in (plain, bridged)]
        for n in (2, 4)
    )
    assert two[0] > 5 * two[1] and four[0] == four[1]


def test_past_a_node_the_network_must_be_given():
    with pytest.raises(PerfError, match="network_gb_per_s"):
        library.collective_time("all_to_all", GIB, 16, H100)
    # Half of the buffer leaves the node.
    seconds = library.collective_time("all_to_all", GIB, 16, Target(H100, network_gb_per_s=50))
    assert 1 < seconds / (GIB / 2 / 50e9) < 2
    assert library.collective_time("all_reduce", GIB, 1, H100) == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: library.matmul_time(0, 1, 1, "bf16", H100), "from 1"),
        (lambda: library.matmul_time(1 << 64, 1, 1, "bf16", H100), "64 bits"),
        (lambda: library.attention_time(1, 6, 4, 1, 1, 64, "bf16", H100), "evenly"),
        (lambda: library.collective_time("scatter", 1, 2, H100), "all_reduce"),
        (lambda: library.collective_time("all_reduce", 1, 2, "radeon-780m"), "network_gb_per_s"),
    ],
)
def test_bad_calls(call, message):
    with pytest.raises(PerfError, match=message):
        call()


def test_each_part_says_whose_timings_it_rests_on():
    def describe(chip):
        fitted = analyze("", chip).to_dict()["target"]["fitted"]
        return {part: each["summary"] for part, each in fitted.items()}

    assert re.fullmatch(
        r"fitted to b200 \(.*aiconfigurator\), error \d+%", describe("b200")["matmul"]
    )
    assert describe("b200")["triton"] == "borrowed from h100-sxm, error unknown"
    assert describe("mi300x")["matmul"].startswith("borrowed from mi308x")


def test_links_and_fits_survive_a_chip_file():
    chip = json.loads(json.dumps(Target("mi300x", network_gb_per_s=50).to_dict()))
    assert Target.from_dict(chip).to_dict() == chip
    assert (chip["link"], chip["link_gb_per_s"], chip["network_gb_per_s"]) == ("mesh", 448, 50)
