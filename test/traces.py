"""Writes traces as PyTorch's profiler does."""

import itertools
import json
import subprocess
from contextlib import contextmanager

from harness import tool

H100 = {"name": "NVIDIA H100 80GB HBM3", "numSms": 132}


def tensor(*sizes, type="c10::BFloat16", strides=None):
    if strides is None:
        strides = [*itertools.accumulate([1, *sizes[:0:-1]], int.__mul__)][::-1][: len(sizes)]
    return list(sizes), list(strides), type, ""


def tensors(*shapes):
    return [list(each) for each in shapes], [tensor(*each)[1] for each in shapes], "TensorList", ""


def describe(value):
    if isinstance(value, tuple):
        return value
    kind = "" if value is None else "ScalarList" if isinstance(value, list) else "Scalar"
    return [], [], kind, "" if value is None else str(value)


class Trace:
    """Times are in microseconds. The host takes one for each event."""

    def __init__(self, *devices, launch="cudaLaunchKernel"):
        self.devices, self.launch = devices or [H100], launch
        self.events, self.more, self.thread = [], {}, 1
        self._ids, self._open, self.now, self.gpu_now = itertools.count(1), [], 0, 1000

    def _add(self, category, name, args, **fields):
        event = dict(ph="X", cat=category, name=name, pid=7, tid=self.thread, ts=self.now, dur=1)
        self.events.append(event | {"args": args} | fields)
        self.now += 1
        return self.events[-1]

    @contextmanager
    def range(self, category, name, **args):
        event = self._add(category, name, {"External id": next(self._ids)} | args)
        self._open += [event] * (category == "cpu_op")
        yield
        self._open = [each for each in self._open if each is not event]
        self.now += 1
        event["dur"] = self.now - event["ts"]

    def op(self, name, *inputs, **args):
        keys = "Input Dims", "Input Strides", "Input type", "Concrete Inputs"
        recorded = dict(zip(keys, zip(*map(describe, inputs), strict=True), strict=False))
        return self.range("cpu_op", name, **recorded, **args)

    def call(self, name):
        """A call of the runtime. Returns the ids that its events have."""
        ids = {"correlation": next(self._ids)}
        ids |= {"External id": self._open[-1]["args"]["External id"]} if self._open else {}
        self._add("cuda_runtime", name, dict(ids))
        return ids

    def kernel(self, us, name="kernel", category="kernel", at=None, ids=None, **args):
        args = (ids or self.call(self.launch)) | {"device": 0, "stream": 7} | args
        start = self.gpu_now if at is None else at
        self._add(category, name, args, pid=args["device"], tid=args["stream"], ts=start, dur=us)
        self.gpu_now = start + us

    def run(self, us, name, *inputs, kernel="kernel", **args):
        """An op with one kernel."""
        with self.op(name, *inputs):
            self.kernel(us, kernel, **args)
        return self

    def to_json(self):
        devices = [{"id": number} | each for number, each in enumerate(self.devices)]
        members = {"schemaVersion": 1, "deviceProperties": devices, "traceEvents": self.events}
        return json.dumps(self.more | members)

    def report(self, *options):
        done = attempt(self.to_json().encode(), "--format=json", *options)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)["functions"][0]


def attempt(data, *options):
    command = [tool("perf-report"), "-", *map(str, options)]
    done = subprocess.run(command, input=data, capture_output=True)
    done.stdout, done.stderr = (
        each.decode(errors="replace") for each in (done.stdout, done.stderr)
    )
    return done
