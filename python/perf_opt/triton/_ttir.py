"""TTIR in generic form, from the stock Triton package."""

import tempfile
import threading
import weakref
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property, lru_cache
from typing import Any, NamedTuple

import triton

from .. import _capi
from .._capi import PerfError
from .._target import Target, TargetLike, as_target
from ._fallback import check_version
from ._recent import RecentValues

MOST_KERNELS = 1024
"""The TTIR of so many specialisations is kept, and serves every shape."""

_kernels: "RecentValues[KernelIR]" = RecentValues(MOST_KERNELS)
# Triton's front end parses Python, which Python 3.11 cannot do on two threads at once.
_front_end_lock = threading.RLock()

# Triton's internals are looked up when they are used, so that any version can import this file.


@cache
def _backend(arch: str, wave_size: int) -> Any:
    make_target = triton.backends.compiler.GPUTarget
    if arch.startswith("sm_"):
        return triton.compiler.make_backend(make_target("cuda", int(arch[3:]), wave_size))
    if arch.startswith("gfx"):
        return triton.compiler.make_backend(make_target("hip", arch, wave_size))
    raise PerfError(f"Triton has no back end for the architecture '{arch}'")


def backend_of(target: Target) -> Any:
    check_version()
    return _backend(target.arch, target._fields.get("wave_size", 32))


def new_context(backend: Any) -> Any:
    ir = triton._C.libtriton.ir
    context = ir.context()
    ir.load_dialects(context)
    backend.load_dialects(context)
    return context


def _print_generic(module: Any, context: Any) -> str:
    # The bindings have no generic printer. But MLIR falls back to one for IR that does not
    # verify, and a module's attribute with no dialect prefix does not.
    module.set_attr("unprefixed", triton._C.libtriton.ir.builder(context).get_bool_attr(True))
    text = str(module)
    if '"builtin.module"' not in text:
        raise PerfError(f"Triton {triton.__version__} did not print generic form")
    return text.replace("unprefixed = true", "perf.generic = true")


def to_generic(ttir: str, target: TargetLike | None = None) -> str:
    """Converts TTIR as Triton saves it. With a `target`, the result names that chip."""
    chip, ir = as_target(target or "sm_90"), triton._C.libtriton.ir
    context = new_context(backend_of(chip))
    with tempfile.NamedTemporaryFile("w", suffix=".ttir", encoding="utf-8") as file:
        file.write(ttir)
        file.flush()
        try:
            module = ir.parse_mlir_module(file.name, context)
        except RuntimeError:
            raise PerfError(f"Triton {triton.__version__} cannot parse this as TTIR") from None
    if target is not None:
        module.set_attr("perf.target", ir.builder(context).get_string_attr(chip.name))
    return _print_generic(module, context)


class ParsedIR:
    """TTIR in generic form, which the library has read."""

    def __init__(self, text: bytes) -> None:
        self.text = text
        self._as_parameter_ = _capi.kernel_create(text, len(text))
        weakref.finalize(self, _capi.library.perfKernelDestroy, self._as_parameter_)


def _hold_front_end(make_ir: Callable[..., Any]) -> Callable[..., Any]:
    def make_ir_alone(*args: Any) -> Any:
        with _front_end_lock:
            return make_ir(*args)

    return make_ir_alone


class KernelIR(ParsedIR):
    """The TTIR of a kernel for one set of constexprs, types and alignments."""

    def __init__(self, source: Any, backend: Any, options: Any, num_arguments: int) -> None:
        self.source, self.backend, self._num_arguments = source, backend, num_arguments
        source.make_ir = _hold_front_end(source.make_ir)
        self.shared_bytes: dict[Any, int | None] = {}
        """What the compiler has answered, by its options."""
        module, context = self.build(options)
        # Not the back end's own pipeline, which on some chips rewrites descriptors away.
        manager, passes = triton._C.libtriton.ir.pass_manager(context), triton._C.libtriton.passes
        passes.common.add_inliner(manager)
        if hasattr(passes.ttir, "add_rewrite_tensor_pointer"):
            passes.ttir.add_rewrite_tensor_pointer(manager)
        passes.common.add_canonicalizer(manager)
        passes.ttir.add_combine(manager)
        passes.common.add_cse(manager)
        passes.common.add_licm(manager)
        passes.ttir.add_loop_unroll(manager)
        passes.common.add_symbol_dce(manager)
        manager.run(module, "perf_opt")
        super().__init__(_print_generic(module, context).encode())

    def build(self, options: Any) -> tuple[Any, Any]:
        """A module straight from the source, and the context that owns it."""
        backend, context = self.backend, new_context(self.backend)
        codegen, modules = backend.get_codegen_implementation(options), backend.get_module_map()
        return self.source.make_ir(backend.target, options, codegen, modules, context), context

    @cached_property
    def data_arguments(self) -> list[int]:
        """The arguments whose values decide trips, branches, addresses or masks."""
        return [i for i in range(self._num_arguments) if _capi.kernel_needs_values(self, i)]

    def writes(self, argument: int) -> bool:
        return bool(_capi.kernel_writes(self, argument))


class Call(NamedTuple):
    """A kernel, specialised for its arguments."""

    ir: KernelIR
    arguments: dict[str, Any]
    """All of them, by name."""
    values: list[Any]
    """Those of the TTIR, in order."""


def flatten_arguments(kinds: Iterable[Any], values: Iterable[Any]) -> list[Any]:
    """The values of the TTIR arguments that some Python arguments become."""
    flat = []
    for kind, value in zip(kinds, values, strict=True):
        if isinstance(kind, tuple):
            flat += flatten_arguments(kind, value)
        elif kind != "constexpr":
            flat += [value, *value.shape, *value.strides] if "tensordesc" in kind else [value]
    return flat


def list_layers(kernel: Any) -> list[Any]:
    """What wraps a @triton.jit function, from the outside in, and then the function."""
    layers = [kernel]
    while not isinstance(kernel, triton.JITFunction):
        if type(kernel).__name__ == "InterpretedFunction":
            raise PerfError("a kernel that Triton's interpreter runs has no IR")
        if not hasattr(kernel, "arg_names") or not hasattr(kernel, "fn"):
            raise PerfError(f"expected a @triton.jit function, not {type(kernel).__name__}")
        layers.append(kernel := kernel.fn)
    return layers


def unwrap(kernel: Any) -> Any:
    return list_layers(kernel)[-1]


@lru_cache(maxsize=MOST_KERNELS)
def _make_binder(function: Any) -> Any:
    # AMD's own traits do not change the TTIR's meaning, and finding them needs PyTorch.
    return triton.runtime.jit.create_function_from_signature(
        function.signature, function.params, triton.backends.compiler.BaseBackend
    )


def specialize(function: Any, keywords: Mapping[str, Any], target: Target) -> Call:
    """Specialises a @triton.jit function as a launch would."""
    backend = backend_of(target)
    if function.is_gluon():
        raise PerfError("a Gluon kernel has no TTIR")
    with _front_end_lock:
        source_hash = function.cache_key
    try:
        bound, traits, _ = _make_binder(function)(**keywords)
    except TypeError as error:
        reason = str(error).removeprefix("dynamic_func() ")
        raise PerfError(f"cannot call {function.__name__}: {reason}") from None
    values = flatten_arguments([trait[0] for trait in traits], bound.values())
    # 1, 1.0 and True are equal as keys, but not as constexprs.
    key = function, source_hash, backend, *traits, *(type(trait[1]) for trait in traits)
    if not (ir := _kernels.get(key)):
        options, *source = function._pack_args(backend, {}, bound, traits, {})
        tree = triton.compiler.ASTSource(function, *source)
        ir = _kernels.put(key, KernelIR(tree, backend, options, len(values)))
    return Call(ir, bound, values)
