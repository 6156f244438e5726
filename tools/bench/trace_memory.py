"""The time and memory of a report on ever longer traces, made of copies of a real step."""

import gzip
import json
import os
import subprocess
import tempfile
import time
from pathlib import Path

SOURCE = Path(__file__).parents[2] / "examples/traces/llama-prefill-h200.json.gz"


def write_trace(path: Path, num_bytes: float, varies: bool) -> None:
    """If it `varies`, no two steps have the same shapes, which is the worst case."""
    trace = json.loads(gzip.decompress(SOURCE.read_bytes()))
    events = [each for each in trace["traceEvents"] if each["ph"] != "M"]
    with path.open("w") as file:
        file.write(
            f'{{"deviceProperties": {json.dumps(trace["deviceProperties"])}, "traceEvents": ['
        )
        step = 0
        while file.tell() < num_bytes:
            text = json.dumps(events)[1:-1]
            file.write("," * (step > 0) + text.replace("2048,", f"{2048 - step * varies},"))
            for event in events:
                event["ts"] += 1e5
                for key in event.get("args", {}).keys() & {"External id", "correlation"}:
                    event["args"][key] += 10**6
            step += 1
        file.write("]}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "trace.json")
        for megabytes, varies in (
            (125, False),
            (250, False),
            (500, False),
            (1000, False),
            (1000, True),
        ):
            write_trace(path, megabytes * 1e6, varies)
            start = time.perf_counter()
            command = ["build/bin/perf-report", str(path), "-o", os.devnull]
            _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
            assert status == 0
            print(
                f"{megabytes} MB{', new shapes in each step' * varies}: "
                f"{time.perf_counter() - start:.1f} s, {usage.ru_maxrss / 1e3:.0f} MB"
            )


if __name__ == "__main__":
    main()
