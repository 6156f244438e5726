"""Predictions that ask the compiler about the leaders."""

import math

import pytest
from perf_opt import PerfError
from perf_opt._assembly import assemble_ptx
from perf_opt.triton import _candidates, explain, predict
from perf_opt.triton._compiler import Resources
from stand_ins import H100, SQUARE, attach, tile, tiles

from examples.triton import kernels

CONFIGS = [tile(64, 64, 32, 4, 3), tile(128, 128, 64, 8, 3), tile(32, 32, 32, 4, 3)]


def test_a_leader_has_the_assemblers_figures(monkeypatch):
    capped = tile(128, 128, 32, 4, 3, maxnreg=160)
    (ours,) = explain(kernels.matmul, tiles, SQUARE, [capped], H100, compile=1)
    attach(monkeypatch)
    compiled = kernels.matmul.warmup(**SQUARE, **capped.all_kwargs(), grid=(1,))
    figures = assemble_ptx(compiled.asm["ptx"], "sm_90a")
    assert ours.is_compiled and ours.shared_bytes == compiled.metadata.shared
    # Triton's own flags for ptxas move the stack by a few words.
    assert ours.registers == figures.registers == 160
    assert ours.spills == pytest.approx(figures.stack_bytes / 4, abs=4)


def test_only_the_leaders_are_compiled_and_a_later_call_is_as_before():
    guesses = predict(kernels.matmul, tiles, SQUARE, CONFIGS, "mi300x")
    explained = explain(kernels.matmul, tiles, SQUARE, CONFIGS, "mi300x", compile=1)
    assert [each.is_compiled for each in explained] == [each == min(guesses) for each in guesses]
    assert predict(kernels.matmul, tiles, SQUARE, CONFIGS, "mi300x") == guesses


@pytest.mark.parametrize("leader", [None, Resources(98304, 255, 600)], ids=["fails", "spills"])
def test_the_next_is_taken_in_where_a_leader_falls_back(monkeypatch, leader):
    asked = []

    def ask(kernel, options):
        asked.append(options["num_warps"])
        return leader if options["num_warps"] == 8 else Resources(24576, 80, 0)

    monkeypatch.setattr(_candidates, "ask_resources", ask)
    seconds = predict(kernels.matmul, tiles, SQUARE, CONFIGS, H100, compile=1)
    assert asked == [8, 4] and min(seconds) == seconds[0]
    assert (seconds[1] == math.inf) == (leader is None)


def test_an_empty_grid_and_a_negative_count():
    assert predict(kernels.matmul, (0,), SQUARE, CONFIGS[2:], H100, compile=1) == [0]
    with pytest.raises(PerfError, match="0 or more"):
        predict(kernels.matmul, tiles, SQUARE, CONFIGS, H100, compile=-1)
