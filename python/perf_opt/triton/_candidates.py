"""A launch under each config, with its time as far as the model and the compiler know it."""

import ctypes
import json
import math
import weakref
from array import array
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import triton

from .. import _capi
from .._target import Target, TargetLike, as_target
from ._call import Binding, Grid, bind, check_config, make_call
from ._compiler import Resources, ask_resources, ask_shared_bytes
from ._ttir import KernelIR, ParsedIR
from ._values import ValueReader

OPTIONS = ("num_warps", "num_stages", "num_ctas", "maxnreg")
DOUBTFUL_SHARES = 0.45, 2.1
"""Where the model's shared memory is within these shares of the limit, the compiler decides."""
DOES_NOT_COMPILE = "it does not compile, or needs too much tensor memory"


class Launch:
    """A kernel with its grid and arguments, which configs that differ in options share."""

    def __init__(self, ir: ParsedIR, binding: Binding, arguments: Mapping[str, Any]) -> None:
        self.ir, self.binding, self.arguments = ir, binding, arguments
        self._as_parameter_ = _capi.launch_create(ir, binding.pack())
        weakref.finalize(self, _capi.library.perfLaunchDestroy, self._as_parameter_)


class _Config(ctypes.Structure):
    """A PerfConfig."""

    _fields_ = [
        (name, ctypes.c_int64)
        for name in ("warps", "stages", "ctas", "maxnreg", "shared_bytes", "registers", "spills")
    ]


class Candidate:
    """One config of a launch. Until `settle`, one that may fit is taken to."""

    def __init__(self, launch: Launch | None, config: Any, chip: Target) -> None:
        self.launch, self.config, self.chip = launch, config, chip
        self.seconds, self.is_doubtful, self.is_compiled = math.inf, False, False
        self.share = 0.0
        """What the model needs of the shared or tensor memory that a block may have."""
        self._obstacle = "" if launch else "a static assertion fails"
        default_stages = 2 if chip.arch.startswith("gfx") else 3
        stages = default_stages if config.num_stages is None else config.num_stages
        warps = 4 if config.num_warps is None else config.num_warps
        counts = _capi.to_integers(warps, stages, config.num_ctas or 1, config.maxnreg or 0)
        self.fields = _Config(*counts, shared_bytes=-1)
        if launch:
            self.seconds, self.share = self._predict(chip)
            self.is_doubtful = DOUBTFUL_SHARES[0] < self.share < DOUBTFUL_SHARES[1]
            if self.is_doubtful and self.share > 1:
                self.fields.shared_bytes = chip._fields["shared_kib_per_block"] * 1024
                self.seconds = self.predict_on(chip)

    def _predict(self, chip: Target) -> Sequence[float]:
        """A PerfPrediction."""
        result = array("d", [0.0, 0.0])
        config = ctypes.byref(self.fields)
        _capi.launch_predict(self.launch, chip, config, 1, result.buffer_info()[0])
        return result

    def predict_on(self, chip: Target) -> float:
        """The seconds on a chip of the same architecture."""
        return math.inf if self._obstacle else self._predict(chip)[0]

    def accept(self, shared_bytes: int) -> None:
        """Takes the compiler's figure in place of the model's."""
        self.fields.shared_bytes, self.is_doubtful = shared_bytes, False
        self.seconds = self.predict_on(self.chip)

    def accept_compiled(self, resources: Resources) -> None:
        self.fields.registers, self.fields.spills = resources.registers, resources.spills
        self.is_compiled = True
        self.accept(resources.shared_bytes)

    def reject(self, obstacle: str) -> None:
        self.seconds, self._obstacle, self.is_doubtful = math.inf, obstacle, False

    def _get_request(self) -> tuple[KernelIR, dict[str, Any]]:
        """What the compiler is given."""
        assert self.launch and isinstance(self.launch.ir, KernelIR), "it has its source"
        return self.launch.ir, {
            name: value
            for name, value in self.config.all_kwargs().items()
            if name in OPTIONS or name not in self.launch.arguments
        }

    def ask_compiler(self) -> int | None:
        """The shared memory that the kernel takes, or None if it fails for another reason."""
        return ask_shared_bytes(*self._get_request())

    def settle(self) -> float:
        """The seconds, after asking the compiler if there is doubt."""
        if self.is_doubtful and self.seconds < math.inf:
            if (shared_bytes := self.ask_compiler()) is None:
                self.reject(DOES_NOT_COMPILE)
            else:
                self.accept(shared_bytes)
        self.is_doubtful = False
        return self.seconds

    def compile(self) -> None:
        """Prices it again from the binary. That needs no GPU."""
        if resources := ask_resources(*self._get_request()):
            self.accept_compiled(resources)
        else:
            self.reject(DOES_NOT_COMPILE)

    def describe(self, chip: Target | None = None) -> dict[str, Any]:
        self.settle()
        if self._obstacle:
            return {"time_s": None, "obstacle": self._obstacle, "assumptions": []}
        text = _capi.launch_explain(self.launch, chip or self.chip, ctypes.byref(self.fields))
        return dict(json.loads(_capi.take_string(text)))


def _sees_options(kernel: Any) -> bool:
    """Whether the kernel, or a heuristic around it, may read a config's options."""
    while not isinstance(kernel, triton.JITFunction):
        if not hasattr(kernel, "fn") or hasattr(kernel, "values"):
            return True
        kernel = kernel.fn
    return any(name in OPTIONS for name in kernel.arg_names)


def _is_failed_assertion(error: BaseException | None) -> bool:
    """Triton wraps the error of a called function in one of the call."""
    failure = triton.compiler.errors.CompileTimeAssertionFailure
    while error and not isinstance(error, failure):
        error = error.__cause__
    return error is not None


def make_candidates(
    kernel: Any,
    grid: Grid,
    args: Mapping[str, Any],
    configs: Iterable[Any],
    target: TargetLike,
    assumed_length: int | None = None,
    reader: ValueReader | None = None,
    *,
    skips_errors: bool = False,
) -> list[Candidate]:
    """With `skips_errors`, a config whose source does not compile is one that cannot launch."""
    chip, reader, sees_options = as_target(target), reader or ValueReader(), _sees_options(kernel)
    launches: dict[Any, Launch | None] = {}
    candidates = []
    for config in configs:
        check_config(config)
        seen = config.all_kwargs() if sees_options else config.kwargs
        key = (*seen.items(), *map(type, seen.values()), config.pre_hook)
        if key not in launches:
            try:
                call = make_call(kernel, args, config, chip)
                binding = bind(call, grid, reader, assumed_length)
                launches[key] = Launch(call.ir, binding, call.arguments)
            except triton.CompilationError as error:
                if not skips_errors and not _is_failed_assertion(error):
                    raise
                launches[key] = None
        candidates.append(Candidate(launches[key], config, chip))
    return candidates
