"""From a model to its report for each dispatch, and a tuning spec, by running iree-compile."""

import argparse
import itertools
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from . import _capi
from ._capi import PerfError
from ._report import Report, analyze
from ._target import Target, TargetLike, as_target

_REMARK = "// remark: "


@dataclass(frozen=True)
class Tuning:
    report: Report
    #: The text of the file that `get_spec_flag` passes to iree-compile.
    spec: str = field(repr=False)
    #: The contractions that are left to IREE, each with its place and the reason.
    remarks: list[str]
    #: The options of iree-compile that the spec is for.
    flags: list[str]


def get_target_flags(target: TargetLike) -> list[str]:
    """The options that make iree-compile generate code for a chip."""
    chip = as_target(target)
    if chip.arch.startswith("gfx"):
        return ["--iree-hal-target-device=hip", f"--iree-rocm-target={chip.arch}"]
    if match := re.match(r"sm_(\d+)", chip.arch):
        # IREE has no target for Hopper or data-centre Blackwell, which run sm_80 code.
        arch = "sm_80" if 90 <= int(match[1]) < 120 else match[0]
        return ["--iree-hal-target-device=cuda", f"--iree-cuda-target={arch}"]
    raise PerfError(f"IREE is tuned for NVIDIA and AMD GPUs, and {chip.name} is neither")


def get_spec_flag(target: TargetLike, spec: Path) -> str:
    """The option that makes iree-compile apply a spec. CUDA ignores ROCm's, in silence."""
    is_amd = as_target(target).arch.startswith("gfx")
    return f"--iree-codegen-{'tuning-spec-path' if is_amd else 'transform-dialect-library'}={spec}"


def _name_missing_weights(text: bytes) -> bytes:
    """IREE refuses a constant whose data was stripped, but takes a parameter that it lacks."""
    numbers = itertools.count()

    def replace(match: re.Match[bytes]) -> bytes:
        name = b"elided%d" % next(numbers) if match[1] == b"__elided__" else match[1]
        return b'flow.tensor.constant #flow.parameter.named<"model"::"%s">' % name

    return re.sub(rb'arith\.constant dense_resource<"?([^>"]+)"?>', replace, text)


def run_compiler(model: str | Path, flags: Iterable[str]) -> bytes:
    """The output of iree-compile on a file, or on MLIR text. Weights may have been stripped."""
    compiler = shutil.which("iree-compile", path=Path(sys.executable).parent)
    compiler = compiler or shutil.which("iree-compile")
    if not compiler:
        raise PerfError("iree-compile is not installed; pip install 'perf-opt[iree]'")
    text = model.read_bytes() if isinstance(model, Path) else model.encode()
    named = text if b"dialect_resources" in text else _name_missing_weights(text)
    # A file is passed by its name where it can be, so that locations have that name.
    is_file = isinstance(model, Path) and named == text
    done = subprocess.run(
        [compiler, str(model) if is_file else "-", *flags],
        input=b"" if is_file else named,
        capture_output=True,
    )
    if done.returncode != 0:
        raise PerfError("iree-compile failed:\n" + done.stderr.decode(errors="replace")[:4000])
    return done.stdout


def dump(model: str | Path, phase: str, flags: Iterable[str]) -> bytes:
    """A model after the `flow` or `executable-sources` phase, in the form that we read."""
    printing = ["--mlir-print-op-generic", "--mlir-print-debuginfo"]
    return run_compiler(model, [*flags, f"--compile-to={phase}", *printing])


def _render(ir: bytes, chip: Target, **options: object) -> str:
    return _capi.take_string(_capi.analyze(ir, len(ir), chip, json.dumps(options).encode()))


def _get_remarks(spec: str) -> list[str]:
    return [line.removeprefix(_REMARK) for line in spec.splitlines() if line.startswith(_REMARK)]


def tune(
    model: str | Path,
    target: TargetLike,
    bind: Mapping[str, int] | Iterable[str] | str | None = None,
    flags: Sequence[str] = (),
) -> Tuning:
    """Reports on the dispatches that IREE makes of a model, and chooses their tiles.

    `model` is MLIR text, or the `Path` of any file that iree-compile reads. `flags` are further
    options of iree-compile. Those that change fusion must be the same in the final compile.
    """
    chip = as_target(target)
    flags = [*get_target_flags(chip), *flags]
    report = analyze(dump(model, "flow", flags), chip, bind)
    spec = _render(dump(model, "executable-sources", flags), chip, format="iree-spec")
    return Tuning(report, spec, _get_remarks(spec), flags)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m perf_opt.iree",
        description=__doc__,
        epilog="Other options go to iree-compile.",
        allow_abbrev=False,
    )
    parser.add_argument("model", type=Path, help="a file that iree-compile reads")
    parser.add_argument("--target", required=True, help="a chip, such as mi300x")
    parser.add_argument("--bind", default="", help="dynamic sizes, such as arg0.d0=128")
    parser.add_argument("--format", default="table", help="of the report, as in perf-report")
    parser.add_argument("--spec", type=Path, help="where to write the tuning spec")
    options, flags = parser.parse_known_args()
    try:
        chip = as_target(options.target)
        flags = [*get_target_flags(chip), *flags]
        bind = options.bind.split(",") if options.bind else []
        flow = dump(options.model, "flow", flags)
        print(_render(flow, chip, format=options.format, bind=bind), end="")
        if options.spec:
            sources = dump(options.model, "executable-sources", flags)
            spec = _render(sources, chip, format="iree-spec")
            options.spec.write_text(spec)
            for remark in _get_remarks(spec):
                print(remark, file=sys.stderr)
            flags.append(get_spec_flag(chip, options.spec))
            print("Compile with: iree-compile", options.model, *flags, file=sys.stderr)
    except (PerfError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
