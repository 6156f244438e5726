"""The manual's examples run as they are typed, and do what it says."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import perf_opt
import pytest
import triton
from harness import BUILD, LLVM_TOOLS, ROOT, report, run
from triton.backends.compiler import GPUTarget

from examples.triton import kernels

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# A block that holds one of these is skipped.
NOT_RUN = {
    "tools/demo.sh": "these are the scripts that run the tests",
    "pip install '.[calibration]'": "it needs a GPU",
    "with perf_opt.profile(": "it needs a GPU",
    "perf_opt.triton.lower": "test/Frameworks runs it in Triton's interpreter",
}
# A block that imports one of these runs only where it is installed.
FRONT_ENDS = ["torch_mlir", "jaxlib", "perf_opt.torch", "perf_opt.jax"]


def find_blocks(*languages):
    return [
        pytest.param(language, textwrap.dedent(code), id=f"{page.stem}-{number}")
        for page in PAGES
        for number, (language, code) in enumerate(
            re.findall(r"^ *```(\S*)\n(.*?)^ *```", page.read_text(), re.S | re.M)
        )
        if language in languages
    ]


def find_block(page, language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "docs" / page).read_text(), re.S)[1]


def run_shell(script, folder):
    path = [BUILD / "bin", Path(sys.executable).parent, os.environ["PATH"]]
    # Debian adds the version to the names of LLVM's tools.
    script = re.sub(r"(clang|mlir-\w+)-22", rf"{LLVM_TOOLS}/\1", script)
    done = subprocess.run(
        ["bash", "-eo", "pipefail", "-c", script],
        cwd=folder,
        env=os.environ | {"PATH": os.pathsep.join(map(str, path))},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0 and "warning: " not in done.stderr, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    """The files that the examples name."""
    folder = tmp_path_factory.mktemp("inputs")
    shutil.copytree(Path(__file__).parent / "Inputs", folder, dirs_exist_ok=True)
    for name, path in {
        "build": ROOT / "build",
        "examples": ROOT / "examples",
        "tools": ROOT / "tools",
    }.items():
        (folder / name).symlink_to(path)
    for name in "trace.json.gz", "before.json.gz":
        shutil.copy(ROOT / "examples/traces/llama-prefill-h200.json.gz", folder / name)
    (folder / "times.csv").write_text(find_block("report.md", "csv"))
    signature = dict(
        x="*fp32", out="*fp32", M="i32", N="i32", BLOCK_M="constexpr", BLOCK_N="constexpr"
    )
    source = triton.compiler.ASTSource(kernels.transpose, signature, dict(BLOCK_M=128, BLOCK_N=128))
    compiled = triton.compile(source, target=GPUTarget("cuda", 90, 32))
    (folder / "kernel.ttir").write_text(compiled.asm["ttir"])
    flags = perf_opt.iree.get_target_flags("mi300x")
    sources = perf_opt.iree.dump(folder / "model.mlir", "executable-sources", flags)
    (folder / "sources.mlir").write_bytes(sources)
    return folder


@pytest.fixture
def folder(inputs, tmp_path):
    return shutil.copytree(inputs, tmp_path / "work", symlinks=True)


@pytest.mark.parametrize(("language", "code"), find_blocks("sh", "python"))
def test_examples_run(language, code, folder):
    for marker, reason in NOT_RUN.items():
        if marker in code:
            pytest.skip(reason)
    front_ends = [
        pytest.importorskip(name, exc_type=ImportError) for name in FRONT_ENDS if name in code
    ]
    if language == "python":
        (folder / "example.py").write_text(code)
    run_shell(code if language == "sh" else "python example.py", folder)
    if front_ends:
        assert report((folder / "model.mlir").read_text(), "--strict")["functions"][0]["ops"]


@pytest.mark.parametrize(("language", "code"), find_blocks("json"))
def test_chip_records_load(language, code):
    record = {"version": 1} | json.loads(code)
    chip = perf_opt.Target.from_dict(record)
    assert (chip.name, chip.to_dict()["clock_mhz"]) == (record["name"], record["clock_mhz"])


@pytest.mark.parametrize(("language", "code"), find_blocks("c++", "cmake"))
def test_quoted_code_is_the_real_code(language, code):
    def squeeze(text):
        return re.sub(r"//.*|\s", "", text)

    files = [*ROOT.glob("lib/**/*.cpp"), ROOT / "examples/outside-project/CMakeLists.txt"]
    sources = "".join(squeeze(file.read_text()) for file in files)
    assert all(squeeze(line) in sources for line in code.splitlines())


@pytest.mark.parametrize(
    ("language", "code"), [b for b in find_blocks("") if b.values[1][0] == "$"]
)
def test_shown_output_is_real(language, code, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, shown = code.removeprefix("$ build/bin/").split("\n", 1)
    # A page may wrap lines, and leave text out with "...".
    pieces = (re.escape("".join(piece.split())) for piece in shown.split("..."))
    assert re.search(".*".join(pieces), "".join(run(*shlex.split(command)).split()))


def test_the_demo_has_the_readmes_commands():
    for command in re.findall(r"^\$ (.*)", PAGES[0].read_text(), re.M):
        assert command in (ROOT / "tools/demo.sh").read_text()


def test_the_blas_page_gives_real_figures(folder):
    script = find_block("blas.md", "sh").rstrip() + " --format=json"
    (entry,) = json.loads(run_shell(script, folder))["functions"]
    page = (ROOT / "docs/blas.md").read_text()
    assert f"{entry['flops']:,} flops" in page and f"{entry['fused_bytes'] / 1e6:.0f} MB" in page
    assert all("cholesky.c:" in op["loc"] for op in entry["ops"])


def test_links_lead_somewhere():
    for page in PAGES:
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            path = page.parent / target if target else page
            assert path.exists(), f"{page.name}: {target}"
            if anchor:
                assert re.search(
                    rf"^#+ {anchor.replace('-', '[^a-z]+')}$", path.read_text(), re.I | re.M
                )
