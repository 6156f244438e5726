"""The manual's examples that need PyTorch or JAX."""

import re

import pytest
from harness import ROOT, report

PAGES = "".join((ROOT / name).read_text() for name in ("README.md", "docs/models.md"))
BLOCKS = [each for each in re.findall(r"```python\n(.*?)```", PAGES, re.S) if "save=" in each]


@pytest.mark.parametrize("code", BLOCKS, ids=range(len(BLOCKS)))
def test_examples_save_a_model_that_is_counted_in_full(code, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    (main,) = report((tmp_path / "model.mlir").read_text(), "--strict")["functions"]
    assert main["predicted_s"] > main["fused_time_s"] > 0
