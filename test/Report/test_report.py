"""The views of a report, and the files that it reads beside the IR."""

import csv
import html
import io
import json
import re
import subprocess

import pytest
from harness import ROOT, report, run, tool
from traces import Trace, tensor

# It does 16 f32 flops and moves 8 bytes in a nanosecond.
CHIP = ROOT / "test/Transforms/Inputs/round-chip.json"

# The sum and the product each move 80000 bytes, in 10 us. The matmul is 2e6 flops, in 125 us.
LAYER = """
!t = tensor<100x100xf32>
func.func @main(%x: !t, %w: !t, %c: !t) -> !t {
  %s = arith.addf %x, %x : !t loc("a.py":1:1)
  %p = arith.mulf %s, %s : !t loc("a.py":1:9)
  %m = linalg.matmul ins(%p, %w : !t, !t) outs(%c : !t) -> !t loc("proj"("a.py":2:1))
  return %m : !t
}
"""


def attempt(*options, ir=LAYER):
    command = [tool("perf-report"), "-", f"--target={CHIP}", *map(str, options)]
    return subprocess.run(command, input=ir, capture_output=True, text=True)


def view(name, *options, ir=LAYER):
    return run("perf-report", "-", f"--target={CHIP}", f"--format={name}", *options, text=ir)


@pytest.fixture
def write(tmp_path):
    def write_file(text):
        path = tmp_path / "file"
        path.write_bytes(text.encode())
        return path

    return write_file


def test_compare():
    options = ["perf-report", "-", f"--compare={CHIP},h100-sxm"]
    table = run(*options, text=LAYER)
    assert re.search(r"round +h100-sxm\n.* predicted\n +145 us .* as written", table)
    reports = json.loads(run(*options, "--format=json", text=LAYER))["reports"]
    assert reports == [report(LAYER, target=CHIP), report(LAYER)]
    assert len(run(*options, "--format=csv", text=LAYER).splitlines()) == 7
    assert "do not go with --compare" in attempt("--compare=b200").stderr


def test_every_view_says_which_estimates_are_not_calibrated(tmp_path):
    options = ["perf-report", "-", "--compare=h100-sxm,mi300x"]
    assert run(*options, text=LAYER).count("borrowed from") == 2
    rows = csv.DictReader(io.StringIO(run(*options, "--format=csv", text=LAYER)))
    assert [row["calibrated"] for row in rows] == ["true"] * 3 + ["false"] * 3
    title, totals, cells = browse(
        tmp_path,
        run(*options, "--format=html", text=LAYER),
        """byId("view").selectedIndex = 1;
        byId("view").dispatchEvent(new Event("change"));
        return [document.title, byId("totals").textContent,
                all("#chips tr:nth-child(3) td").map((cell) => cell.textContent)];""",
    )
    assert title == "@main on mi300x" and "borrowed from" in totals
    assert ["borrowed from" in cell for cell in cells] == [False, True]


def test_slips_in_options(tmp_path):
    assert "--format=html would suit" in attempt("-o", tmp_path / "report.html").stderr
    assert attempt("--entry=f").stderr == (
        "perf-report: error: no function with a body is named 'f'; there are: main\n"
    )
    assert run("perf-report", "--version").startswith("perf-opt ")


def test_csv_keeps_names_as_text():
    ir = LAYER.replace("@main", '@"=SUM(1,\\222\\22)"').replace('"a.py":2', '" +a.py":2')
    row = list(csv.DictReader(io.StringIO(view("csv", ir=ir))))[2]
    assert (row["function"], row["loc"]) == ('\'=SUM(1,"2")', "' +a.py:2:1")
    assert (row["flops"], row["bytes"], row["time_s"]) == ("2000000", "160000", "0.000125")


def proton_node(name, metrics, *children):
    return {"frame": {"name": name, "type": "function"}, "metrics": metrics, "children": children}


PROTON = proton_node(
    "ROOT",
    {"count": 0, "time (ns)": 0},
    proton_node("scope", {}, proton_node("proj", {"count": 3, "time (ns)": 900_000})),
    proton_node("proj", {"count": 1, "time (ns)": 100_000}),
)


@pytest.mark.parametrize(
    "text",
    [
        "name,time_us\nproj,250\n",
        '\ufeff Time (MS) , Name\r\n0.25, "PROJ"\r\n\r\n',
        "a.py:2,250 us",
        "name,time_us\rproj,250\r",
        "name;time\nlinalg.matmul;2.5e-4",
        json.dumps([PROTON, {"CUDA": {}}]),
    ],
)
def test_measured(write, text):
    option = f"--measured={write(text)}"
    op = json.loads(view("json", option))["functions"][0]["ops"][2]
    assert op["achieved_flops_per_s"] == pytest.approx(8e9)
    assert op["achieved_bytes_per_s"] == pytest.approx(0.64e9)
    assert op["roof_share"] == pytest.approx(0.5)
    assert re.search(r"250 us +125 us +0.008 +0.64 +50.0% +linalg.matmul", view("table", option))


@pytest.mark.parametrize(
    ("text", "status", "message"),
    [
        ("proj,1s\nother,1s", 0, "'other' matches no op"),
        ("proj,1ns", 0, "less than its bound"),
        ("proj,1", 0, "read as seconds"),
        ("a.py:1,1s", 1, "'a.py:1' is left out: it is ambiguous"),
        ("name,time_s\nproj,-1", 1, "line 2: the time of 'proj' must be a positive"),
        ("name,cost\nproj,1", 1, "line 1: the header"),
        ("My timings,\nname,time\nproj,1", 1, "line 1: the header 'My timings,'"),
        (
            "name;time\r\nproj;1,5",
            1,
            "line 2: the time of 'proj' must be a positive number, not '1,5'; write",
        ),
        ("[1]", 1, "not Proton's output"),
        ("", 1, "no timing matches"),
    ],
)
def test_doubtful_timings(write, text, status, message):
    done = attempt(f"--measured={write(text)}")
    assert done.returncode == status
    assert message in done.stderr


def test_baseline(write):
    option = f"--baseline={write(view('json'))}"
    assert attempt(option).returncode == 0
    assert attempt(option, ir=LAYER.replace("100x100", "90x90")).returncode == 0
    # Bytes grow by 1.1^2, and flops from 2020000 to 2686200.
    larger = LAYER.replace("100x100", "110x110")
    done = attempt(option, "--threshold=21", ir=larger)
    assert done.returncode == 1
    assert "@main: flops grew by 32.98%" in done.stderr
    assert "bytes grew" not in done.stderr
    assert attempt(option, "--threshold=33", ir=larger).returncode == 0
    assert "@main is in the baseline" in attempt(option, ir=LAYER.replace("main", "f")).stderr
    assert "cannot be compared" in attempt(option, ir=LAYER.replace("100x100", "?x?")).stderr
    assert "is for h100-sxm" in attempt(f"--baseline={write(json.dumps(report(LAYER)))}").stderr


def browse(tmp_path, page, script):
    """What `script` returns when Chromium runs it on the page."""
    probe = f"""<script>
      const all = (selector) => [...document.querySelectorAll(selector)];
      document.body.textContent = JSON.stringify((() => {{ {script} }})());
    </script></body>"""
    path = tmp_path / "report.html"
    path.write_text(page.replace("</body>", probe))
    command = ["chromium", "--headless", "--no-sandbox", "--disable-background-networking"]
    command += [f"--user-data-dir={tmp_path / 'profile'}", "--dump-dom", path.as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=60).stdout
    return json.loads(html.unescape(re.search(r"<body>(.*)</body>", dom, re.S)[1]))


def test_page_keeps_names_as_text(tmp_path, write):
    name = "</script><b id=bold><!--"
    ir = LAYER.replace("@main", f'@"{name}"').replace("a.py", name)
    page = view("html", f"--measured={write('proj,250us')}", ir=ir)
    assert not re.search(r"https?:|src=|href=", page)
    title, marks, details, has_markup = browse(
        tmp_path,
        page,
        """all("circle.compute")[0].dispatchEvent(new MouseEvent("mousemove"));
        return [document.title, ["circle.op", "path.roof", "path.measured"].map(s => all(s).length),
                byId("details").textContent, !!byId("bold")];""",
    )
    assert title.startswith(f"@{name} on round")
    assert marks == [3, 1, 1]
    assert f"{name}:2:1" in details and "time: 125 µs" in details and "of roof: 50.0%" in details
    assert not has_markup


def test_page_of_a_run(tmp_path):
    """The product reaches half of its roof, which on a log scale is a little under it."""
    square = tensor(4096, 4096)
    trace = Trace().run(278, "aten::mm", square, square)
    trace.kernel(5, "</script><img src=x>")
    (path := tmp_path / "trace.json").write_text(trace.to_json())
    page = run("perf-report", path, "--format=html", f"--baseline={path}")
    script = """
        const text = (id) => document.getElementById(id).textContent;
        const roof = document.querySelector("path.roof").getBBox().y;
        const [low, high] = [...document.querySelectorAll("line.grid")].slice(-2);
        const decade = low.y2.baseVal.value - high.y2.baseVal.value;
        return [(document.querySelector("circle.op").cy.baseVal.value - roof) / decade,
                document.images.length, text("uncounted"), text("totals"), text("baseline")];"""
    decades, num_images, uncounted, totals, baseline = browse(tmp_path, page, script)
    assert 10**decades == pytest.approx(2, rel=0.01) and num_images == 0
    assert (
        "</script><img src=x>" in uncounted
        and "Busy283 \u00b5s" in totals
        and "aten.mm" in baseline
    )


def test_page_with_ten_thousand_ops(tmp_path):
    types = [f"tensor<{size}xf32>" for size in range(1, 10_001)]
    arguments = ", ".join(f"%a{i}: {t}" for i, t in enumerate(types))
    body = "\n".join(f"%r{i} = arith.addf %a{i}, %a{i} : {t}" for i, t in enumerate(types))
    page = view("html", ir=f"func.func @main({arguments}) {{\n{body}\nreturn\n}}")
    seen = browse(
        tmp_path,
        page,
        """const cell = (row) => all(row)[0].cells[4].textContent;
        const seen = [all("circle.op").length, cell("#ops tbody tr")];
        all("#ops th")[1].click();
        seen.push(cell("#ops tbody tr"));
        all("circle.op")[0].dispatchEvent(new MouseEvent("click"));
        return [...seen, cell("tr.picked"), byId("range").textContent];""",
    )
    assert seen == [10_000, "80 kB", "8 B", "80 kB", "9901 to 10000 of 10000"]


def test_page_without_a_prediction(tmp_path):
    # A block with two products has no model.
    ir = """!a = tensor<512x512xf16>
    func.func @main(%a: !a, %b: !a) -> !a {
      %r = scf.forall (%i) in (2) shared_outs(%o = %b) -> !a {
        %0 = linalg.matmul ins(%a, %b : !a, !a) outs(%b : !a) -> !a
        %1 = linalg.matmul ins(%0, %b : !a, !a) outs(%b : !a) -> !a
        scf.forall.in_parallel {
          tensor.parallel_insert_slice %1 into %o[0, 0] [512, 512] [1, 1] : !a into !a
        }
      }
      %e = linalg.exp ins(%r : !a) outs(%b : !a) -> !a
      return %e : !a
    }"""
    script = 'return all("#totals, svg").map((each) => each.innerHTML).join();'
    page = run("perf-report", "-", "--target=h100-sxm", "--format=html", text=ir)
    shown = browse(tmp_path, page, script)
    assert "have no price" in shown and not re.search("null|NaN", shown)
