"""The manual's examples do what it says."""

import re
import shlex

from harness import ROOT, run


def test_the_python_example_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)
    names = {}
    exec(code, names)
    assert names["main"].time_s < names["main"].estimate_s and names["best"]["split_k"] == 1


def test_the_readme_shows_real_output(monkeypatch):
    monkeypatch.chdir(ROOT)
    command, shown = re.search(
        r"\$ (.*?)\n(.*?)```", (ROOT / "README.md").read_text(), re.S
    ).groups()
    assert command in (ROOT / "tools/demo.sh").read_text()
    printed = run("perf-report", *shlex.split(command)[1:])
    assert shown == printed.partition("\nAdvice:")[0]


def test_links_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
