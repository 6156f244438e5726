"""What a kernel takes, read off its assembly with no GPU."""

import re
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

from ._capi import PerfError


class Figures(NamedTuple):
    """Of one thread. The stack holds what is spilled too."""

    registers: int
    spilled_bytes: int
    stack_bytes: int
    #: How often a trip of the loop around the products stops for the loads that it has issued.
    load_waits: int = 0


def read_amdgcn(text: str) -> dict[str, Figures]:
    """By kernel."""
    keys = "name", "vgpr_count", "vgpr_spill_count", "private_segment_fixed_size"
    # A kernel's own keys are indented by four, and its arguments' by more.
    columns = (re.findall(rf"^    \.{key}:\s+(\S+)", text, re.MULTILINE) for key in keys)
    return {
        name.strip("'\""): Figures(int(registers), 4 * int(spills), int(stack))
        for name, registers, spills, stack in zip(*columns, strict=True)
    }


def _count_load_waits(sass: str) -> int:
    """A store to shared memory waits for the loads before it."""
    loops = [
        sass[start : branch.start()]
        for branch in re.finditer(r"BRA.*\((\.L_x_\d+)\)", sass)
        if (start := sass.find(f"{branch[1]}:", 0, branch.start())) >= 0
    ]
    innermost = min((each for each in loops if "MMA" in each), key=len, default=sass)
    return "".join(re.findall(r"\b(LDG|STS)\b", innermost)).count("LDGSTS")


def _run(*command: str | Path) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode != 0:
        raise PerfError(f"{Path(command[0]).name} failed:\n{done.stdout[:4000]}")
    return done.stdout


def read_cubin(cubin: bytes) -> tuple[int, int]:
    """The registers and the stack bytes of a thread of its kernel."""
    from triton import knobs

    with tempfile.NamedTemporaryFile(suffix=".cubin") as file:
        Path(file.name).write_bytes(cubin)
        usage = _run(knobs.nvidia.cuobjdump.path, "--dump-resource-usage", file.name)
    # The functions that it calls are listed too, with no registers of their own.
    return max(
        (int(registers), int(stack))
        for registers, stack in re.findall(r"REG:(\d+) STACK:(\d+)", usage)
    )


def assemble_ptx(ptx: str, arch: str) -> Figures:
    """Of the one kernel in `ptx`, by the assembler in Triton's wheel."""
    try:
        from triton import knobs
    except ImportError as error:
        raise PerfError("Triton's ptxas is needed; pip install 'perf-opt[iree]'") from error
    # The newer assembler is for Blackwell, and for PTX from release 9 on.
    is_new = int(re.findall(r"\d+", arch)[0]) >= 100 or ".version 9." in ptx
    ptxas = knobs.nvidia.ptxas_blackwell if is_new else knobs.nvidia.ptxas
    with tempfile.TemporaryDirectory() as folder:
        source, cubin = Path(folder, "kernel.ptx"), Path(folder, "kernel.cubin")
        source.write_text(ptx, encoding="utf-8")
        log = _run(ptxas.path, "--verbose", f"--gpu-name={arch}", source, "-o", cubin)
        sass = _run(knobs.nvidia.nvdisasm.path, "--print-code", cubin)
    registers, spilled_bytes, stack_bytes = (
        int(re.findall(rf"(\d+) {each}", log)[0])
        for each in ("registers", "bytes spill stores", "bytes stack frame")
    )
    return Figures(registers, spilled_bytes, stack_bytes, _count_load_waits(sass))
