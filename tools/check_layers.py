"""Fails on an include that the layer table forbids, and on files that include one another.

The table is the one in docs/architecture.md. A header and the source of its name count as one.
It also fails on two headers that define a type of one name, whose code the linker would mix up.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

# Any other layer knows no IR, so of MLIR it may include only the names of LLVM's types.
IR = "MLIR"
ALLOWED_WITHOUT_IR = "mlir/Support/LLVM.h"


def read_layers(root: Path) -> dict[str, set[str]]:
    """What each layer may include: itself, those in its row, and whatever they may."""
    text = (root / "docs/architecture.md").read_text(encoding="utf-8")
    layers: dict[str, set[str]] = {IR: {IR}}
    for name, uses in re.findall(r"^\| `(\w+)` \|[^|]*\|([^|]*)\|$", text, re.M):
        layers[name] = {name}.union(*(layers[used] for used in re.findall(r"\w+", uses)))
    return layers


def get_unit(path: Path) -> tuple[str, ...]:
    """The layer, folders and stem of a file under `lib` or `include/perf`."""
    parts = path.with_suffix("").parts
    return parts[2:] if parts[0] == "include" else parts[1:]


def find_includes(root: Path, path: Path) -> Iterator[tuple[int, str]]:
    for number, line in enumerate((root / path).read_text(encoding="utf-8").splitlines(), 1):
        if found := re.match(r'\s*#\s*include\s*["<](.*\.h)[">]', line):
            yield number, found[1]


def resolve(root: Path, path: Path, name: str) -> Path | None:
    for folder in (path.parent, Path("lib", get_unit(path)[0]), Path("include")):
        if name.split("/")[0] != "perf-c" and (root / folder / name).is_file():
            return (root / folder / name).resolve().relative_to(root)
    return None


def judge(unit: tuple[str, ...], used: tuple[str, ...], allowed: set[str]) -> str | None:
    """Why one unit may not include another, if it may not."""
    if used[0] not in allowed:
        return f"{unit[0]} may not use {used[0]}"
    if unit[0] == used[0] == "Model" and len(unit) > 2:
        # A folder includes only itself and the folders above it.
        folder, other = "/".join(unit[:-1]), "/".join(used[:-1])
        return None if folder.startswith(other) else f"{folder} may not use {other}"
    if used[1] != "Sources":
        return None
    if unit[1] == "Core":
        return "the core of Analysis may not use a source"
    if unit[1] == "Sources" and len(used) > 3 and unit[2] != used[2]:
        return f"the source {unit[2]} may not use its sibling {used[2]}"
    return None


def check_includes(root: Path) -> Iterator[str]:
    layers = read_layers(root)
    graph: dict[str, set[str]] = {}
    for file in sorted([*root.glob("lib/*/**/*"), *root.glob("include/perf/*/**/*")]):
        if file.suffix not in (".h", ".cpp"):
            continue
        path = file.relative_to(root)
        unit = get_unit(path)
        if unit[0] not in layers:
            yield f"{path}: {unit[0]} is not in the layer table"
            continue
        for number, name in find_includes(root, path):
            fault = None
            if header := resolve(root, path, name):
                fault = judge(unit, get_unit(header), layers[unit[0]])
                if get_unit(header) != unit:
                    graph.setdefault("/".join(unit), set()).add("/".join(get_unit(header)))
            elif name.startswith("mlir") and name != ALLOWED_WITHOUT_IR:
                fault = None if IR in layers[unit[0]] else f"{unit[0]} may not use {IR}"
            if fault:
                yield f"{path}:{number}: {fault}"
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        yield "a circle of includes: " + " -> ".join(reversed(error.args[1]))


def check_types(root: Path) -> Iterator[str]:
    owners: dict[str, Path] = {}
    for file in sorted([*root.glob("lib/**/*.h"), *root.glob("include/perf/**/*.h")]):
        path, namespace = file.relative_to(root), ""
        for line in file.read_text(encoding="utf-8").splitlines():
            if found := re.match(r"namespace (\S+) \{", line):
                namespace = found[1]
            elif found := re.match(r"(?:struct|class|enum class) (\w+)[^;]*\{", line):
                name = f"{namespace}::{found[1]}"
                if owners.setdefault(name, path) != path:
                    yield f"{path}: {name} is also defined in {owners[name]}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", nargs="?", type=Path, default=Path(__file__).parent.parent)
    root = parser.parse_args().root.resolve()
    faults = [*check_includes(root), *check_types(root)]
    for fault in faults:
        print(fault, file=sys.stderr)
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
