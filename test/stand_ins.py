"""What stands in for a GPU in the tests of perf_opt.triton."""

import itertools
from types import SimpleNamespace

import numpy
import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.runtime.jit import MockTensor

F16, F32, I32 = MockTensor(tl.float16), MockTensor(tl.float32), MockTensor(tl.int32)
H100 = "h100-sxm"
_devices = itertools.count(1)


class Known(MockTensor):
    def __init__(self, values, dtype=tl.int32):
        self.values = numpy.array(values, dtype.name)
        super().__init__(dtype, list(self.values.shape))

    def __array__(self):
        return self.values


def attach(monkeypatch, arch=90, card=None, **reported):
    """Replaces Triton's driver. `card` is what PyTorch says of the device, and the rest Triton."""
    gpu = GPUTarget("cuda", arch, 32) if isinstance(arch, int) else GPUTarget("hip", arch, 64)
    device = next(_devices)
    driver = SimpleNamespace(
        get_current_device=lambda: device,
        get_current_stream=lambda device: 0,
        get_current_target=lambda: gpu,
        utils=SimpleNamespace(get_device_properties=lambda device: reported),
    )
    if card:
        interface = SimpleNamespace(get_device_properties=lambda device: SimpleNamespace(**card))
        driver.get_device_interface = lambda: interface
    monkeypatch.setattr(triton.runtime.driver, "_active", driver)
    # With these on, Triton 3.6 imports PyTorch.
    monkeypatch.setenv("AMDGCN_USE_BUFFER_OPS", "0")


class Recorded:
    """A copy of a kernel whose launches only note their configs, with a timer for it."""

    def __init__(self, kernel, get_ms=lambda options: 1.0):
        self.kernel, self.get_ms = type(kernel)(kernel.fn), get_ms
        self.kernel.run = self._run
        self.launched, self.timed = [], []
        self.compiles, self.fails = lambda options: True, lambda options: None

    def _run(self, *args, warmup, **options):
        if not self.compiles(options):
            raise triton.runtime.errors.PTXASError("too many registers")
        if not warmup:
            if error := self.fails(options):
                raise error
            self.launched.append(options)

    def bench(self, launch, quantiles):
        launch()
        self.timed.append(self.launched.pop())
        return [self.get_ms(self.timed[-1])] * 3

    def tune(self, configs, key=(), decorator=triton.autotune, **options):
        return decorator(configs, list(key), do_bench=self.bench, **options)(self.kernel)


def tile(m, n, k, warps=4, stages=2, **options):
    return triton.Config(dict(BLOCK_M=m, BLOCK_N=n, BLOCK_K=k), warps, stages, **options)


def tiles(args):
    return (triton.cdiv(args["M"], args["BLOCK_M"]) * triton.cdiv(args["N"], args["BLOCK_N"]),)


def blocks(args):
    return (triton.cdiv(args["n"], args["BLOCK"]),)


def get_tile(options):
    return options["BLOCK_M"], options["BLOCK_N"], options["BLOCK_K"]


SQUARE = dict(a=F16, b=F16, c=F16, M=4096, N=4096, K=4096)
