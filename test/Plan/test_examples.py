"""Predictions for the example exports, against their models' times on an H100."""

import gzip
import json

import pytest
from harness import ROOT, report

CASES = {
    "llama-prefill": "llama-prefill-1x2048-plain-attention",
    "llama-decode": "llama-decode-1x2048-plain-attention",
    "gpt2": "gpt2-1x128-f32-plain-attention",
    "resnet50": "resnet50-1-f32",
}


def predict(name):
    # PyTorch runs f32 convolutions as tf32, and the export does not say so.
    options = ["--allow-tf32"] if name == "resnet50" else []
    return report((ROOT / f"examples/models/{name}.mlir").read_text(), *options)["functions"][0]


@pytest.mark.parametrize("name", CASES)
def test_within_a_fifth_of_the_measured_time(name):
    with gzip.open(ROOT / "tools/calibrate/data/h100-programs.jsonl.gz", "rt") as lines:
        timed = {(each["case"], each["suite"]): each for each in map(json.loads, lines)}
    main = predict(name)
    measured_s = timed[CASES[name], "torch-compile"]["time_us"] * 1e-6
    assert main["predicted_s"] == pytest.approx(measured_s, rel=0.2)
    assert sum(each["predicted_s"] for each in main["kernels"]) == pytest.approx(
        main["predicted_s"]
    )


def test_stored_scores_earn_the_advice_to_fuse_attention():
    assert predict("llama-prefill")["advice"][0]["kind"] == "fused-attention"
