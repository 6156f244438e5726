"""Every use of PyTorch's private interfaces, so that a new release is checked in one place.

Importing this file imports none of PyTorch.
"""

import importlib
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any, NamedTuple
from unittest.mock import patch

from ._capi import PerfError

OLDEST, NEWEST = (2, 10), (2, 16)

# These are used as they are, and imported on first use.
_NAMES_BY_MODULE = {
    "torch._decomp": "decomposition_table",
    "torch._dynamo.source": "ConstantSource",
    "torch._inductor.choices": "InductorChoices",
    "torch._subclasses.fake_tensor": "FakeTensor FakeTensorMode UnsupportedOperatorException",
    "torch.utils._python_dispatch": "TorchDispatchMode is_traceable_wrapper_subclass "
    "is_traceable_wrapper_subclass_type transform_subclass",
    "torch.utils._pytree": "tree_leaves tree_map_only",
}


def __getattr__(name: str) -> Any:
    for module, names in _NAMES_BY_MODULE.items():
        if name in names.split():
            return globals().setdefault(name, getattr(importlib.import_module(module), name))
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _load(module: str = "") -> Any:
    name = f"torch.{module}".rstrip(".")
    return sys.modules.get(name) or importlib.import_module(name)


def check_version() -> None:
    version = _load().__version__
    if not OLDEST <= tuple(map(int, re.findall(r"\d+", version)[:2])) <= NEWEST:
        raise PerfError(
            "perf_opt works with PyTorch {}.{} to {}.{}, ".format(*OLDEST, *NEWEST)
            + f"and this is PyTorch {version}"
        )


# The dispatcher and autograd.


def get_schema(op: Any) -> Any:
    return op._schema


def is_always_decomposed(op: Any) -> bool:
    return bool(op.has_kernel_for_dispatch_key(_load("_C").DispatchKey.CompositeImplicitAutograd))


def without_dispatch_modes() -> AbstractContextManager[Any]:
    return _load("utils._python_dispatch")._disable_current_modes()  # type: ignore[no-any-return]


@contextmanager
def without_modes() -> Iterator[None]:
    with without_dispatch_modes(), _load("_C").DisableTorchFunction():
        yield


def only_fake_mode() -> AbstractContextManager[Any]:
    """Leaves out the modes above the fake tensors' own."""
    return _keep_mode(_load("_guards").active_fake_mode())


@contextmanager
def _keep_mode(mode: Any) -> Iterator[None]:
    with without_modes(), mode:
        yield


@contextmanager
def temporary_kernels() -> Iterator[Callable[..., None]]:
    """Gives what registers a kernel by its op's full name, until the context ends."""
    with ExitStack() as stack:
        open_library = cache(
            lambda space: stack.enter_context(_load("library")._scoped_library(space, "IMPL"))
        )

        def register(name: str, *args: Any, **options: Any) -> None:
            open_library(name.partition("::")[0]).impl(name, *args, **options)

        yield register


def list_autocast_ops() -> list[str]:
    """Those that CUDA's autocast has a rule for. It lets some through, which counts as none."""
    state = _load("_C")
    return [
        name
        for name in state._dispatch_get_registrations_for_dispatch_key("AutocastCUDA")
        if not state._dispatch_kernel_for_dispatch_key_is_fallthrough(name, "AutocastCUDA")
    ]


def is_autocast_on(context: Any) -> bool:
    return bool(context._enabled)


def with_autocast_key() -> AbstractContextManager[Any]:
    """Brings each op to CUDA's autocast while that is on, whatever device its tensors name."""
    state = _load("_C")
    return state._IncludeDispatchKeyGuard(state.DispatchKey.AutocastCUDA)  # type: ignore[no-any-return]


def below_autograd() -> AbstractContextManager[Any]:
    return _load("_C")._AutoDispatchBelowADInplaceOrView()  # type: ignore[no-any-return]


def save_dispatch_state(autocasts: bool) -> Callable[[], AbstractContextManager[Any]]:
    """Returns what brings back this thread's dispatch keys for a while."""
    state = _load("_C")
    left_out = state._dispatch_tls_local_exclude_set()
    left_out = left_out if autocasts else left_out.add(state.DispatchKey.AutocastCUDA)
    return partial(state._ForceDispatchKeyGuard, state._dispatch_tls_local_include_set(), left_out)


def run_backward(loss: Any) -> None:
    """As `loss.backward()`, which would turn function modes off."""
    ones = _load().ones_like(loss)
    _load("autograd.graph")._engine_run_backward(
        (loss,), (ones,), False, False, (), allow_unreachable=True, accumulate_grad=True
    )


def call_after_backward(function: Callable[[], None]) -> None:
    _load("autograd").Variable._execution_engine.queue_callback(function)


def suggest_memory_format(tensor: Any) -> Any:
    return _load("_prims_common").suggest_memory_format(tensor)


def get_packing_functions() -> tuple[Any, Any]:
    """What pack_padded_sequence and pad_packed_sequence call."""
    return _load()._pack_padded_sequence, _load()._pad_packed_sequence


def get_copy_op() -> Any:
    """What `to` calls."""
    return _load().ops.aten._to_copy.default


def get_math_attention() -> Any:
    return _load().ops.aten._scaled_dot_product_attention_math.default


def get_attention_order() -> list[int]:
    """The back ends by their priority."""
    return list(_load("_C")._get_sdp_priority_order())


def is_attention_fused(query: Any) -> bool:
    torch = _load()
    with torch.nn.attention.sdpa_kernel([*map(torch.nn.attention.SDPBackend, (0, 1))]):
        return bool(torch._fused_sdp_choice(query, query, query) != 0)


def get_next_node_number() -> int:
    """Autograd numbers its nodes in the order of the forward pass."""
    return int(_load("autograd")._get_sequence_nr())


def get_running_node_number() -> int | None:
    node = _load("_C")._current_autograd_node()
    return None if node is None else int(node._sequence_nr())


def unwrap_transforms(tensor: Any) -> Any:
    """The tensor within those that vmap and torch.func make."""
    transforms = _load("_C")._functorch
    while transforms.is_functorch_wrapped_tensor(tensor):
        tensor = transforms.get_unwrapped(tensor)
    return tensor


def has_hooks(tensor: Any) -> bool:
    return bool(tensor._backward_hooks or tensor._post_accumulate_grad_hooks)


def mark_as_parameter(tensor: Any) -> None:
    """It then is an instance of torch.nn.Parameter."""
    tensor._is_param = True


def is_fixed_since_creation(size: Any) -> bool:
    return bool(size.node.expr != size.node._expr)


def list_triton_ops() -> Iterator[tuple[Any, Callable[..., Any]]]:
    """Each torch.library.triton_op, and a function that launches its kernels directly."""
    for definition in list(_load("_library.custom_ops").OPDEFS.values()):
        # Such an op's function is its shape rule too.
        if definition._abstract_fn is definition._init_fn:
            untraced = _load("_library.triton").set_wrap_triton_enabled(False)
            yield definition._opoverload, untraced(definition._init_fn)


# torch.distributed.


def find_process_group(name: str) -> Any:
    return _load("distributed.distributed_c10d")._resolve_process_group(name)


def has_communication_hook(replica: Any) -> bool:
    return bool(replica._comm_hooks)


def restart_sharding(modules: list[Any]) -> bool:
    """Does again what fully_shard sets up in its first step, unless it offloads, which it says."""
    states = [each._get_fsdp_state() for each in modules]
    for state in states:
        state._is_root, state._state_ctx = None, type(state._state_ctx)()
        groups = getattr(state, "_fsdp_param_groups", None) or [state._fsdp_param_group]
        for group in filter(None, groups):
            group._reset_sharded_params = False
            for parameter in group.fsdp_params:
                if parameter.offload_to_cpu:
                    return True
                parameter.all_gather_outputs, parameter._sharded_param_data = [], None
                vars(parameter).pop("_unsharded_param", None)
    for state in states:
        state._lazy_init()
    return False


def add_collective_shape_rules() -> None:
    """PyTorch 2.10 has them for its collectives in place only once this module is imported."""
    if not _load().ops.c10d.allreduce_.default.has_kernel_for_dispatch_key("Meta"):
        _load("distributed._tools.fake_collectives")


@contextmanager
def hidden_shape_propagation() -> Iterator[None]:
    """DTensor learns a result's shape by running the op on whole tensors, which is no work."""
    module = sys.modules.get("torch.distributed.tensor._sharding_prop")
    if not module:
        yield
        return
    owner, name = module.ShardingPropagator, "_propagate_tensor_meta_non_cached"
    with patch.object(owner, name, without_modes()(getattr(owner, name))):
        yield


# torch.compile.


def get_uncompiled(module: Any) -> Any:
    return getattr(module, "_orig_mod", module)


def as_if_compiling() -> AbstractContextManager[Any]:
    """Makes torch.compiler.is_compiling() true."""
    compiler = _load("compiler")
    if hasattr(compiler, "_compile_session_context"):
        return compiler._compile_session_context()  # type: ignore[no-any-return]
    return patch.object(compiler, "_is_compiling_flag", True)


def is_traced_by_dynamo() -> bool:
    return "torch._dynamo" in sys.modules and sys.modules["torch"].compiler.is_dynamo_compiling()


def hide_from_dynamo(function: Callable[..., Any]) -> Any:
    """After a graph break, torch.compile would try to compile each frame of ours."""
    is_in_use = hasattr(sys.modules.get("torch._dynamo"), "disable")
    return _load("compiler").disable(function) if is_in_use else function


class Seam(NamedTuple):
    """A method of PyTorch's that we wrap."""

    module: str
    owner: str
    method: str

    def find(self, module: ModuleType) -> tuple[Any, str]:
        return getattr(module, self.owner) if self.owner else module, self.method

    def load(self) -> tuple[Any, str]:
        return self.find(importlib.import_module(self.module))


LAUNCH_TRACING = Seam(
    "torch._higher_order_ops.triton_kernel_wrap", "TritonHOPifier", "call_triton_kernel"
)
LAUNCH_LOWERING = Seam("torch._inductor.ir", "UserDefinedTritonKernel", "__init__")
GRAPH_CACHE_KEY = Seam("torch._inductor.codecache", "FxGraphHashDetails", "__init__")
SEAMS = LAUNCH_TRACING, LAUNCH_LOWERING, GRAPH_CACHE_KEY

HIGHER_ORDER_CALL = Seam("torch._ops", "HigherOrderOperator", "__call__")
WRAPPER_CREATION = Seam("torch", "Tensor", "_make_wrapper_subclass")
CONTEXT_CREATION = Seam("torch._subclasses.fake_tensor", "", "init_gpu_context")


def get_traced_kernels() -> Any:
    """The table through which a graph refers to users' Triton kernels."""
    return sys.modules[LAUNCH_TRACING.module].kernel_side_table


def get_inductor_state() -> Any:
    """What this thread is lowering, as `graph`, and its `choices`."""
    return _load("_inductor.virtualized").V


def get_size_hint(size: Any) -> int:
    """The value that a symbolic size had when it was traced."""
    sizes = get_inductor_state().graph.sizevars
    return int((getattr(sizes, "optimization_hint", None) or sizes.size_hint)(size))


def is_known_multiple(size: Any, factor: int) -> bool:
    return bool(get_inductor_state().graph.sizevars.statically_known_multiple_of(size, factor))


def get_inductor_config() -> Any:
    return _load("_inductor.config")


def find_choices_registry() -> Callable[[str, Any], None] | None:
    """Older releases have none."""
    return getattr(_load("_inductor.choices"), "register_inductor_choices", None)


# Profiling.

CUDA_START = Seam("torch.cuda", "", "_lazy_init")
PROFILER_START = Seam("torch.autograd.profiler", "profile", "_prepare_trace")
_AUTOTUNER = "torch._inductor.runtime.triton_heuristics", "CachingAutotuner"
INDUCTOR_LAUNCH = Seam(*_AUTOTUNER, "run")
INDUCTOR_TUNING = [
    Seam(*_AUTOTUNER, method) for method in ("autotune_to_one_config", "coordinate_descent_tuning")
]


def is_profiling() -> bool:
    return bool(_load("autograd.profiler")._is_profiler_enabled)


def record_range(name: str) -> AbstractContextManager[Any]:
    """As `record_function`, at a tenth of its cost."""
    return _load("_C")._profiler._RecordFunctionFast(name)  # type: ignore[no-any-return]


def list_ops_with_kernel(key: str) -> list[str]:
    return list(_load("_C")._dispatch_get_registrations_for_dispatch_key(key))


class InductorLaunch:
    """What an autotuner of Inductor's hands to the kernel that it has chosen."""

    def __init__(self, tuner: Any, args: Any, kwargs: dict[str, Any]) -> None:
        (self._launcher,) = tuner.launchers
        self._tuner, scope = tuner, self._launcher.__globals__
        self.name: str = tuner.fn.__name__
        self.key: str = self._launcher.cache_hash
        self.compiled = scope.get("bin")
        """Triton's compiled kernel. Inductor's own static launcher has none."""
        self.args: tuple[Any, ...] = ()
        """Those of Triton's launcher, or else the grid, the stream and those of the TTIR."""
        # The launcher works out the grid, and here it calls us in place of the kernel.
        scope = scope | {"runner": lambda *given: setattr(self, "args", given)}
        keywords = {key: value for key, value in kwargs.items() if key != "benchmark_run"}
        FunctionType(self._launcher.__code__, scope)(*args, **keywords)

    def read_static(self) -> tuple[str, dict[str, Any]]:
        """The TTIR from Triton's cache, and the schedule."""
        launcher = self._launcher
        get_folder = _load("_inductor.runtime.runtime_utils").triton_cache_dir
        folder = Path(get_folder(self._tuner.device_props.index or 0), self.key)
        return next(folder.glob("*.ttir"), folder / f"{self.name}.ttir").read_text("utf-8"), {
            "num_warps": launcher.config.num_warps,
            "num_stages": launcher.config.num_stages,
            "shared_bytes": launcher.shared,
            "registers": launcher.n_regs,
            "spills": launcher.n_spills,
            "generated": True,
        }
