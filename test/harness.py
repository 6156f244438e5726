"""What the Python tests share: the built tools, and ways to run them."""

import json
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).parent.parent
BUILD = Path(os.environ.get("PERF_BUILD_DIR", ROOT / "build"))
LLVM_TOOLS = Path(
    re.search(r'llvm_tools_dir = "(.*)"', (BUILD / "test/lit.site.cfg.py").read_text())[1]
)


def tool(name):
    """The path of one of our tools, or else of LLVM's."""
    ours = BUILD / "bin" / name
    return str(ours if ours.exists() else LLVM_TOOLS / name)


def run(name, *arguments, text=""):
    """The output of a tool that must succeed."""
    done = subprocess.run(
        [tool(name), *map(str, arguments)], input=text, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def report(ir, *options, target="h100-sxm"):
    """The JSON report on some IR."""
    return json.loads(
        run("perf-report", "-", f"--target={target}", "--format=json", *options, text=ir)
    )


def import_c(source, *flags):
    """C as the LLVM dialect, by the route that the docs give."""
    llvm_ir = run("clang", "-xc", "-O1", "-S", "-emit-llvm", *flags, "-o", "-", "-", text=source)
    return run("mlir-translate", "--import-llvm", text=llvm_ir)
