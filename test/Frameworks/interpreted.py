"""Kernels that Triton and Inductor take for a GPU's, and that run in Triton's interpreter."""

import ast
import re
import threading
from types import SimpleNamespace

import triton
from triton.runtime.interpreter import InterpretedFunction

# The interpreter patches Triton's language while it runs.
_lock = threading.Lock()


def interpret(function, grid, arguments):
    with _lock:
        InterpretedFunction(function).run(grid=grid, warmup=False, **arguments)


def make_kernel(function, on_launch=lambda arguments: None, can_load=lambda arguments: True):
    """A @triton.jit function whose launches work on CPU tensors."""
    kernel = triton.jit(function)

    class Compiled(SimpleNamespace):
        @property
        def run(self):
            if not can_load(vars(self)):
                raise triton.OutOfResources(2, 1, "shared memory")

    def run(*values, grid, warmup, **keywords):
        arguments = dict(zip(kernel.arg_names, values, strict=False)) | keywords
        compiled = Compiled(**arguments)
        if not warmup:
            _ = compiled.run
            on_launch(arguments)
            interpret(function, grid, {name: arguments[name] for name in kernel.arg_names})
        return compiled

    kernel.run = run
    return kernel


class InductorKernel:
    """Takes the place of what Inductor compiles from the `source` that it wrote for `function`."""

    def __init__(self, function, source, choose):
        self.function, self.choose = function, choose
        self.configs = ast.literal_eval(re.search(r"configs=(\[.*\]),\n", source)[1])
        self.meta = eval(re.search(r"inductor_meta=(\{.*\}),\n", source)[1], {"set": set})
        constants = re.search(r"'constants': (\{.*?\})", source)[1]
        self.constants = ast.literal_eval(constants)

    def _get_grid(self, config, extras):
        if self.meta["grid_type"] == "FixedGrid":
            formulas = self.meta["fixed_grid"]
        else:
            grids = self.meta["precomputed_grids"]
            formulas = next(each["python"] for each in grids if each["config"] == config)
        return tuple(eval(str(each), {}, extras) for each in formulas)

    def run(self, *values, stream=None):
        config = self.choose(self.configs)
        parameters = triton.jit(self.function).params
        names = [each.name for each in parameters if not each.is_constexpr]
        extras = dict(zip(self.meta["extra_launcher_args"], values[len(names) :], strict=True))
        arguments = self.constants | config | dict(zip(names, values, strict=False))
        own = {each.name: arguments[each.name] for each in parameters}
        interpret(self.function, self._get_grid(config, extras), own)
