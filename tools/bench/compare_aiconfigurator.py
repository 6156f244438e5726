"""Llama 3 70B's decode step under tensor parallelism, beside NVIDIA's aiconfigurator.

    python -m tools.bench.compare_aiconfigurator [PATH_TO_AICONFIGURATOR]

It needs the packages of test/Frameworks, and `pip install aiconfigurator` in any environment.
"""

import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import perf_opt
import transformers

from examples.models import across_chips

CONFIG = Path(across_chips.__file__).with_name("llama-3-70b.json")
SYSTEMS = {"h100-sxm": "h100_sxm", "b200": "b200_sxm"}
BATCH, CONTEXT = 8, 2048
PARTS = "matmul", "attention", "collective", "other"


def ask_theirs(program: str, folder: str, system: str, devices: int) -> dict[str, float]:
    options = f"--estimate-mode static_gen --backend sglang --isl {CONTEXT - 1} --osl 2 --no-color"
    options += f" --system {system} --batch-size {BATCH} --tp-size {devices} --detail time"
    command = [program, "cli", "estimate", "--model-path", folder, *options.split()]
    text = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    total = float(re.findall(r"TPOT: +([\d.]+)", text)[0])
    ops = {name: float(ms) for name, ms in re.findall(r"generation_(\w+) +([\d.]+) ms", text)}
    # The table is cut short, and a layer's two reductions are alike.
    parts = {
        "matmul": sum(ms for name, ms in ops.items() if name.endswith("gemm")),
        "attention": ops["attention"],
        "collective": 2 * ops["ar_1"],
    }
    return parts | {"other": total - sum(parts.values())}


def ask_ours(text: str, chip: str) -> dict[str, float]:
    parts: dict[str, float] = defaultdict(float)
    for kernel in perf_opt.analyze(text, chip).functions[0].kernels:
        parts[kernel.kind if kernel.kind in PARTS else "other"] += kernel.predicted_s * 1e3
    return parts


def main() -> None:
    program = sys.argv[1] if sys.argv[1:] else "aiconfigurator"
    config = transformers.AutoConfig.from_pretrained(CONFIG, architectures=["LlamaForCausalLM"])
    with tempfile.TemporaryDirectory() as folder:
        config.save_pretrained(folder)
        for devices in 2, 4, 8:
            text = across_chips.export(config, devices, BATCH, 1, CONTEXT - 1)
            for chip, system in SYSTEMS.items():
                both = ask_ours(text, chip), ask_theirs(program, folder, system, devices)
                cells = [" / ".join(f"{sum(each.values()):.1f}" for each in both)]
                cells += (" / ".join(f"{each[part]:.1f}" for each in both) for part in PARTS)
                print(f"| {devices} x `{chip}` |", " | ".join(cells), "|")


if __name__ == "__main__":
    main()
