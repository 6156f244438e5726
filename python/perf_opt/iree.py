"""From a model to its report for each dispatch, and a tuning spec, by running iree-compile."""

import argparse
import itertools
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ._assembly import Figures, assemble_ptx, read_amdgcn
from ._capi import PerfError
from ._report import Bindings, Report, analyze, find_file, read_source, render
from ._target import Target, TargetLike, as_target

_ROCM_PRODUCTS = (
    *("mi100", "mi210", "mi250", "mi250x", "mi300a", "mi300x", "mi308x", "mi325x", "mi350x"),
    *("mi355x", "mi455x", "r9700", "rx7800xt", "rx7900xtx", "rx9060xt", "rx9070xt", "w7900"),
)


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
        # With only the architecture, IREE lacks the number of units.
        product = chip.name.replace("-", "")
        name = product if product in _ROCM_PRODUCTS else chip.arch
        return ["--iree-hal-target-device=hip", f"--iree-rocm-target={name}"]
    if match := re.match(r"sm_(\d+)", chip.arch):
        # IREE has no target for Hopper or data-centre Blackwell, which run sm_80 code.
        arch = "sm_80" if 90 <= int(match[1]) < 120 else match[0].replace("121", "120")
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

    if b"dialect_resources" in text:
        return text
    return re.sub(rb'arith\.constant dense_resource<"?([^>"]+)"?>', replace, text)


def run_compiler(model: str | Path, flags: Iterable[str], threads: bool = False) -> bytes:
    """The output of iree-compile on a file, or on MLIR text. Weights may have been stripped.

    With `threads` it is faster, and now and then it hangs.
    """
    compiler = shutil.which("iree-compile", path=Path(sys.executable).parent)
    compiler = compiler or shutil.which("iree-compile")
    if not compiler:
        raise PerfError("iree-compile is not installed; pip install 'perf-opt[iree]'")
    text = read_source(model)
    if re.search(rb'= "aten\.\w+"\(', text):
        raise PerfError("IREE does not read perf_opt.torch's ops; export the module to linalg")
    named = _name_missing_weights(text)
    # A file is passed by its name where it can be, so that locations have that name.
    is_file = find_file(model) is not None and named == text
    done = subprocess.run(
        [
            compiler,
            str(model) if is_file else "-",
            *flags,
            *["--mlir-disable-threading"] * (not threads),
        ],
        input=b"" if is_file else named,
        capture_output=True,
    )
    if done.returncode != 0:
        raise PerfError("iree-compile failed:\n" + done.stderr.decode(errors="replace")[:4000])
    return done.stdout


def dump(model: str | Path, phase: str, flags: Iterable[str]) -> bytes:
    """A model after the `flow` or `executable-sources` phase, in the form that we read."""
    flags = list(flags)
    for flag in flags:
        if re.match(r"--?(o|compile-to)(=|$)", flag):
            raise PerfError(f"{flag} cannot be passed on, since iree-compile's output is read")
    printing = ["--mlir-print-op-generic", "--mlir-print-debuginfo", "--mlir-print-local-scope"]
    return run_compiler(model, [*flags, f"--compile-to={phase}", *printing])


def _get_kernel_name(function: str) -> str:
    return re.sub(rb"\W", b"_", function.encode()).decode()


def _compile_kernels(
    model: str | Path, chip: Target, flags: list[str], names: Collection[str], folder: Path
) -> dict[str, Figures]:
    """The figures of the named kernels. IREE's files for each dispatch stay in `folder`."""
    kinds = "configurations", "intermediates", "binaries"
    dumps = [f"--iree-hal-dump-executable-{kind}-to={folder}" for kind in kinds]
    run_compiler(model, [*flags, *dumps, "--iree-hal-link-executables=false", "-o", os.devnull])
    figures: dict[str, Figures] = {}
    for path in folder.glob("*.rocmasm"):
        for name, found in read_amdgcn(path.read_text(encoding="utf-8")).items():
            figures[_get_kernel_name(name)] = found
    for path in folder.glob("*.ptx"):
        ptx = path.read_text(encoding="utf-8")
        if (name := re.findall(r"\.entry ([^(\s]+)", ptx)[0]) in names:
            figures[name] = assemble_ptx(ptx, chip.arch)
    return figures


def _check_matches(tiles: list[dict[str, str]], folder: Path) -> None:
    configured = [path.read_text(encoding="utf-8") for path in folder.glob("configured_*.mlir")]
    for tile in tiles:
        (sizes,) = re.findall(r"reduction = .*? workgroup = \[.*?]", tile["compilation_info"])
        # The start of a name may be printed with escapes.
        name = re.findall(r"\w*$", tile["function"], re.ASCII)[0]
        if not any(name in text and sizes in text for text in configured):
            raise PerfError(
                f"{tile['loc']}: IREE did not take the spec's tile for {tile['function']}; "
                "an option or this release of IREE changes the op before it is matched"
            )


def _make_spec(model: str | Path, chip: Target, flags: list[str]) -> tuple[str, list[str]]:
    """The spec, less the tiles whose compiled code is doubtful, and remarks on what it leaves."""
    sources = dump(model, "executable-sources", flags)
    tuning = json.loads(render(sources, chip, "iree-tuning"))
    if names := {_get_kernel_name(each["function"]): each["function"] for each in tuning["tiles"]}:
        with tempfile.TemporaryDirectory() as folder:
            spec, tuned, plain = (Path(folder, each) for each in ("spec.mlir", "tuned", "plain"))
            spec.write_text(tuning["spec"], encoding="utf-8")
            chosen = _compile_kernels(
                model, chip, [*flags, get_spec_flag(chip, spec)], names, tuned
            )
            _check_matches(tuning["tiles"], tuned)
            own = _compile_kernels(model, chip, flags, names, plain)
        compiled = {
            function: {"chosen": chosen[name]._asdict(), "own": own[name]._asdict()}
            for name, function in names.items()
        }
        tuning = json.loads(render(sources, chip, "iree-tuning", compiled=compiled))
    return tuning["spec"], ["{loc}: {message}".format(**each) for each in tuning["remarks"]]


def tune(
    model: str | Path,
    target: TargetLike,
    bind: Bindings = None,
    flags: Sequence[str] = (),
) -> Tuning:
    """Reports on the dispatches that IREE makes of a model, and chooses their tiles.

    `model` is MLIR text, or the path of any file that iree-compile reads. `flags` are further
    options of iree-compile. Those that change fusion must be the same in the final compile.
    """
    chip = as_target(target)
    flags = [*get_target_flags(chip), *flags]
    report = analyze(dump(model, "flow", flags), chip, bind)
    return Tuning(report, *_make_spec(model, chip, flags), flags)


def _run(options: argparse.Namespace, flags: list[str]) -> None:
    chip, model = as_target(options.target), options.model
    for output in filter(None, (options.spec, options.output)):
        if output.exists() and output.samefile(model):
            raise PerfError(f"{output} is the model, and would be overwritten")
    flags = [*get_target_flags(chip), *flags]
    flow = dump(model, "flow", flags)
    print(render(flow, chip, options.format, options.bind, allow_tf32=options.allow_tf32), end="")
    if not options.spec and not options.output:
        return
    spec, remarks = _make_spec(model, chip, flags)
    for remark in remarks:
        print(remark, file=sys.stderr)
    text = read_source(model)
    if _name_missing_weights(text) != text:
        print(
            'The weights are stripped. With -o they become parameters of the scope "model"; '
            "iree-compile alone needs the whole model.",
            file=sys.stderr,
        )
    with tempfile.TemporaryDirectory() as folder:
        path = options.spec or Path(folder, "spec.mlir")
        path.write_text(spec, encoding="utf-8")
        flags.append(get_spec_flag(chip, path))
        if options.output:
            options.output.write_bytes(run_compiler(model, flags, threads=True))
        else:
            command = ["iree-compile", str(model), *flags, "-o", str(model.with_suffix(".vmfb"))]
            print("Compile with:", shlex.join(command), file=sys.stderr)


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
    parser.add_argument(
        "--allow-tf32", action="store_true", help="in the report, as in perf-report"
    )
    parser.add_argument("--format", default="table", help="of the report: table, json, csv or html")
    parser.add_argument("--spec", type=Path, help="where to write the tuning spec")
    parser.add_argument("-o", dest="output", type=Path, help="compile with the spec, to this .vmfb")
    try:
        _run(*parser.parse_known_args())
    except (PerfError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
