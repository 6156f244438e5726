"""The timed programs, each with its plan and with what was measured of its kernels."""

import difflib
import gzip
import itertools
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import perf_opt
from perf_opt import Target

from ..plans import Plan
from ..priors import DATA, H100
from . import exports

TIMINGS = DATA / "h100-programs.jsonl.gz"
_LIBRARY_KINDS = "matmul", "convolution", "attention"
# Kernels that Inductor writes are named so.
_GENERATED = "triton_"


@dataclass
class Observation:
    """The measured time of some of a plan's kernels."""

    label: str
    kernels: list[int]
    seconds: float


def _normalize(op: str) -> str:
    """The same for an op as we record it and as a GPU runs it."""
    op = re.sub(r"^aten\.|_(cudnn|flash|efficient)(?=_attention)", "", op).strip("_")
    return re.sub(r"^(cudnn|native)_", "", op).replace("safe_", "")


def _add_up(kernels: list[Any]) -> float:
    """The profiler lists the kernels of some ops twice."""
    half = len(kernels) // 2
    step = kernels[:half] if kernels[:half] == kernels[half:] else kernels
    return float(sum(time for _, time in step)) * 1e-6


class Program:
    def __init__(self, record: dict[str, Any]) -> None:
        self.case, self.suite, self.record = record["case"], record["suite"], record
        self.runtime = "torch-eager" if self.suite == "layers" else self.suite
        text, target = exports.read(self.case, self.suite), Target(H100)
        report = perf_opt.analyze(text, target, runtime=self.runtime)
        self.report = report.to_dict()["functions"][0]
        self.plan = Plan(text, target, self.runtime)

    @property
    def family(self) -> str:
        return re.sub(r"(?<=resne).*", "t", self.case.partition("-")[0])

    def observe_whole(self) -> Observation | None:
        if "time_us" not in self.record:
            return None
        return Observation(
            self.case, [*range(self.plan.num_kernels)], self.record["time_us"] * 1e-6
        )

    def observe_ops(self) -> Iterator[Observation]:
        """The ops of an eager run, matched with the plan's by their order and names."""
        kernels, ops = self.report["kernels"], self.report["ops"]
        runs = itertools.groupby(range(len(kernels)), lambda i: kernels[i]["main_op"])
        planned = [(_normalize(ops[op]["op"]), list(run)) for op, run in runs]
        timed = self.record.get("ops", [])
        names = [name for name, _ in planned], [_normalize(each["op"]) for each in timed]
        for i, j, size in difflib.SequenceMatcher(None, *names, False).get_matching_blocks():
            for (name, run), call in zip(planned[i : i + size], timed[j : j + size], strict=True):
                # Outside a graph, transformers leaves its masks out.
                if "attention" in name and self.suite != "layers":
                    continue
                seconds = _add_up(call["kernels"])
                yield Observation(f"{name} {call['shapes']}", run, seconds)

    def observe_generated(self) -> Iterator[Observation]:
        """The kernels that torch.compile wrote, together."""
        timed = self.record.get("kernels", []) if self.suite == "torch-compile" else []
        if seconds := sum(time for name, time in timed if name.startswith(_GENERATED)) * 1e-6:
            kinds = [each["kind"] for each in self.report["kernels"]]
            generated = [i for i, kind in enumerate(kinds) if kind not in _LIBRARY_KINDS]
            yield Observation("generated", generated, seconds)


def read_records() -> list[dict[str, Any]]:
    with gzip.open(TIMINGS, "rt") as lines:
        return [each for each in map(json.loads, lines) if "time_us" in each or each.get("ops")]


def load_programs() -> list[Program]:
    return [Program(each) for each in read_records()]
