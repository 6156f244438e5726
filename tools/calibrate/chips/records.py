"""The fitted fields of the built-in chips: their constants, and where those come from."""

from collections import defaultdict
from typing import Any

from perf_opt import Target
from perf_opt.calibration.optimizer import Constants

from ..priors import H100, read_section
from .fit import FAMILIES, HOPPER, LOW_POWER, PREFIX, Fits, find_errors, get_record, list_constants
from .rows import Row, get_part

# The one chip whose collectives were timed on PCIe gives those constants to all.
PCIE_RECORD = "sm_120"
# The records that every AMD chip inherits from.
AMD_RECORDS = "amd-gcn", "amd-rdna", "gfx1030", "gfx1250"
SOURCES = {
    "aiconfigurator": "NVIDIA's aiconfigurator",
    "aiter": "AMD's aiter",
    "neusight": "NeuSight",
}
OWN_TIMINGS = "our own timings"
# Architectures that lack some timings, each with the most alike that has them. Later
# architectures inherit from these.
LENDERS = {
    "sm_70": ("sm_80", "matmul", "attention", "collectives"),
    "sm_75": ("sm_80", "matmul", "attention"),
    "sm_86": ("sm_120", "matmul", "attention", "collectives"),
    "gfx908": ("gfx942", "matmul"),
}
# The best bf16 TFLOP/s over many shapes, from stas00/ml-engineering. They scale the share of the
# peak from a timed product to one that has no rows.
BEST_TFLOPS = {
    **{"a100-sxm-80gb": 271.2, "a100-pcie-40gb": 252.9, "a100-pcie-80gb": 252.9},
    **{H100: 794.5, "gh200-144gb": 828.6, "mi355x": 1565.0, "mi300x": 668.4, "mi325x": 784.9},
}
SCALED_FROM = {
    **dict.fromkeys(["a100-pcie-40gb", "a100-pcie-80gb"], "a100-sxm-80gb"),
    **dict.fromkeys(["mi300x", "mi325x"], "mi355x"),
    "gh200-144gb": H100,
}
MATRIX_SHARES = [f"{PREFIX}{each}_power_share" for each in ("gemm", "narrow_gemm", "attention")]


def _list_prefixes(part: str) -> list[str]:
    return [each for key, family in FAMILIES.items() if get_part(*key) == part for each in family]


def describe_fits(
    predicted: dict[Row, float], h100_errors: dict[str, float]
) -> dict[str, dict[str, Any]]:
    """The `fitted` field of each record, from fits that had not seen what they predict."""
    fitted: dict[str, dict[str, Any]] = defaultdict(dict)
    errors = find_errors(predicted, lambda row: (row.chip, row.part, row.source))
    for (chip, part, source), error in errors.items():
        timings = SOURCES[source] + (f", and {OWN_TIMINGS}" if chip == H100 else "")
        fitted[chip][part] = {"products": chip, "timings": timings, "error": round(error, 3)}
        shared = fitted[get_record(chip)].setdefault(part, {"products": "", "timings": timings})
        shared["products"] = ", ".join(filter(None, [shared["products"], chip]))
    for part, error in h100_errors.items():
        fitted[HOPPER][part] = {"products": H100, "timings": OWN_TIMINGS, "error": round(error, 3)}
    for record, (lender, *parts) in LENDERS.items():
        fitted[record] |= {part: fitted[lender][part] for part in parts}
    return fitted


def _scale_shares(fits: Fits, defaults: Constants) -> None:
    def get_best_share(chip: str) -> float:
        return BEST_TFLOPS[chip] / Target(chip).peak_flops("bf16")

    for chip, timed in SCALED_FROM.items():
        known, ratio = {**defaults, **fits[timed]}, get_best_share(chip) / get_best_share(timed)
        fits[chip] |= {name: min(round(known[name] * ratio, 3), 1) for name in MATRIX_SHARES}
    # These are timed in f32 alone, and their clock falls in any type.
    for chip in LOW_POWER:
        fits[chip] |= dict.fromkeys(MATRIX_SHARES, fits[chip][f"{PREFIX}vector_gemm_power_share"])


def list_calibrations(found: Fits, defaults: Constants) -> Fits:
    """The `calibration` field of each record, and of the default one."""
    fits = defaultdict(dict, found)
    for record, (lender, *parts) in LENDERS.items():
        for part in parts:
            names = list_constants(fits[lender], _list_prefixes(part))
            fits[record] |= {name: fits[lender][name] for name in names}
    _scale_shares(fits, defaults)
    for record in AMD_RECORDS:
        fits[record] |= read_section("iree_on_rocm")
    names = list_constants(defaults, ["pcie_direct_", "pcie_ring_"])
    pcie = {name: fits[PCIE_RECORD][name] for name in names}
    return {**fits, "default": {**defaults, **pcie}}
