"""Times a model of examples/models, compiled by IREE with and without our tuning spec.

The model's weights are random, and its inputs zero.
"""

import argparse
import math
import re
from functools import partial
from pathlib import Path
from typing import Any

from tools.bench.iree_specs import VARIANTS, write_variants
from tools.calibrate.iree.timing import time_in_turns

TENSOR = r"tensor<((?:\d+x)*)(\w+)>"


def make_array(sizes: str, element: str, scale: float) -> Any:
    import numpy as np

    shape = [int(size) for size in sizes.split("x")[:-1]]
    # A short period is enough to make the multipliers work, and is quick to draw.
    values = np.random.default_rng(0).normal(0, scale, 4099).astype(np.float32)
    if element == "bf16":
        values = (values.view(np.uint32) >> 16).astype(np.uint16)
    else:
        values = values.astype(element.replace("i", "int").replace("f", "float"))
    return np.resize(values, math.prod(shape)).reshape(shape)


def run(model: Path, folder: Path, driver: str) -> None:
    import iree.runtime as runtime

    text, config = model.read_text(), runtime.Config(driver)
    index = runtime.ParameterIndex()
    weights = re.findall(rf'dense_resource<"?([^>"]+)"?> : {TENSOR}', text)
    for name, sizes, element in set(weights):
        index.add_buffer(name, make_array(sizes, element, 0.02))
    provider = index.create_provider(scope="model")
    arguments = [
        runtime.asdevicearray(config.device, make_array(sizes, element, 0))
        for sizes, element in re.findall(
            rf"%arg\d+: {TENSOR}", text[text.index("@main(") :].split(") ->")[0]
        )
    ]
    calls = []
    for variant in VARIANTS:
        code = (folder / f"{variant}.vmfb").read_bytes()
        *_, module = runtime.load_vm_modules(
            runtime.create_io_parameters_module(config.vm_instance, provider),
            runtime.create_hal_module(config.vm_instance, config.device),
            runtime.VmModule.copy_buffer(config.vm_instance, code),
            config=config,
        )
        calls.append(partial(module.main, *arguments))
    for variant, seconds in zip(VARIANTS, time_in_turns([*calls], turns=11), strict=True):
        print(f"{variant}: {seconds * 1e3:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("step", choices=["compile", "run"])
    parser.add_argument("model", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--target", default="h100-sxm")
    parser.add_argument("--driver", default="cuda")
    options = parser.parse_args()
    if options.step == "compile":
        write_variants(options.model, options.folder, options.target, [])
    else:
        run(options.model, options.folder, options.driver)


if __name__ == "__main__":
    main()
