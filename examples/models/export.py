"""Exports the example models to linalg on tensors, and records their front ends' flop counts.

    pip install -r requirements.txt
    python export.py [--mlir-opt PATH] [NAME ...]

Nothing is downloaded and no weight is stored: counting needs only shapes.
"""

import argparse
import json
import subprocess
from collections.abc import Callable
from pathlib import Path

import jax_models
import torch_models

# Each returns the module in generic form, and its entry in reference.json.
MODELS: dict[str, Callable[[], tuple[str, dict[str, object]]]] = {
    "gpt2": torch_models.export_gpt2,
    "gpt2-dynamic": torch_models.export_gpt2_dynamic,
    "resnet50": torch_models.export_resnet50,
    "llama-prefill": torch_models.export_llama_prefill,
    "llama-decode": torch_models.export_llama_decode,
    "jax-block": jax_models.export_block,
}


def to_custom_form(generic: str, mlir_opt: str) -> str:
    """Verifies and reprints a module. Generic form is what survives a change of MLIR version."""
    result = subprocess.run(
        [mlir_opt], input=generic, stdout=subprocess.PIPE, text=True, check=True
    )
    return result.stdout.rstrip() + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(MODELS)}")
    parser.add_argument("--mlir-opt", default="mlir-opt-22", help="MLIR 22's mlir-opt")
    parser.add_argument("--output-dir", type=Path, default=Path(__file__).parent)
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in MODELS]:
        parser.error(f"unknown model {unknown[0]!r}; the models are {', '.join(MODELS)}")

    options.output_dir.mkdir(parents=True, exist_ok=True)
    reference_path = options.output_dir / "reference.json"
    references = json.loads(reference_path.read_text()) if reference_path.exists() else {}
    for name in options.names or MODELS:
        path = options.output_dir / f"{name}.mlir"
        generic, references[path.name] = MODELS[name]()
        path.write_text(to_custom_form(generic, options.mlir_opt))
        reference_path.write_text(json.dumps(references, indent=2, sort_keys=True) + "\n")
        print(f"wrote {path}")


if __name__ == "__main__":
    main()
