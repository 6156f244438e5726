"""The chip of the current device."""

from functools import cache

import triton

from .._capi import PerfError
from .._target import Target


def current_target() -> Target:
    """The product that the current device is, or else its architecture with its own figures."""
    driver = triton.runtime.driver.active
    gpu = driver.get_current_target()
    arch = f"sm_{gpu.arch}" if gpu.backend == "cuda" else str(gpu.arch)
    return _find(arch, driver.get_current_device())


@cache
def _find(arch: str, device: int) -> Target:
    driver = triton.runtime.driver.active
    if not hasattr(driver, "get_device_interface"):
        return Target(arch)
    properties = driver.get_device_interface().get_device_properties(device)
    # A partitioned device has its product's name, and fewer units.
    units = properties.multi_processor_count
    try:
        product = Target(properties.name)
        fields = product.to_dict()
        if fields["units"] == units * fields["units_per_multiprocessor"]:
            return product
        return Target(properties.name, multiprocessors=units)
    except PerfError:
        figures = driver.utils.get_device_properties(device)
        return Target(
            arch,
            multiprocessors=units,
            clock_khz=figures["sm_clock_rate"],
            memory_clock_khz=figures["mem_clock_rate"],
            bus_width_bits=figures["mem_bus_width"],
        )
