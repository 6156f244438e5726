"""Gives each process a GPU whose kernels are compiled, and then run in Triton's interpreter.

A launch takes 640 us over its number of warps.
"""

from types import SimpleNamespace

from perf_opt._imports import when_imported
from perf_opt._torch_private import hide_from_dynamo

CARD = SimpleNamespace(name="NVIDIA GeForce RTX 3090", multi_processor_count=82)
clock = SimpleNamespace(ms=0.0)


class Event:
    def __init__(self, enable_timing):
        pass

    def record(self):
        self.ms = clock.ms

    def query(self):
        return False

    def elapsed_time(self, end):
        return end.ms - self.ms


def make_launcher(source, metadata):
    from triton.runtime.interpreter import InterpretedFunction

    def launch(x, y, z, stream, function, packed, described, on_enter, on_exit, *args):
        on_enter(described)
        clock.ms += 0.64 / metadata.num_warps
        arguments = dict(zip(source.fn.arg_names, args, strict=True))
        InterpretedFunction(source.fn.fn).run(grid=(x, y, z), warmup=False, **arguments)

    return lambda *args: hide_from_dynamo(launch)(*args)


def bench(launch, quantiles):
    start_ms = clock.ms
    launch()
    return [clock.ms - start_ms] * 3


def attach(triton):
    import torch
    from triton.backends.compiler import GPUTarget
    from triton.runtime.interpreter import InterpretedFunction

    device = SimpleNamespace(
        Event=Event, synchronize=lambda: None, get_device_properties=lambda device: CARD
    )
    driver = SimpleNamespace(
        get_current_device=lambda: 0,
        get_current_stream=lambda device: 0,
        get_current_target=lambda: GPUTarget("cuda", 86, 32),
        get_active_torch_device=lambda: torch.device("cpu"),
        get_device_interface=lambda: device,
        get_benchmarker=lambda: bench,
        launcher_cls=make_launcher,
        utils=SimpleNamespace(
            get_device_properties=lambda device: {"max_shared_mem": 101376},
            load_binary=lambda name, binary, *_: (1, hash(binary), 32, 0, 1024),
            unload_module=lambda module: None,
        ),
    )
    triton.runtime.driver.set_active(driver)
    triton.JITFunction.__call__ = lambda self, *a, **k: InterpretedFunction(self.fn).rewrite()(
        *a, **k
    )


when_imported("triton", attach)
