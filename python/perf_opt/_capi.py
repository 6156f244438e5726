"""The C API of include/perf-c/Perf.h, through ctypes, which serves every Python version."""

import ctypes
import os
from array import array
from collections.abc import Callable, Iterable, Mapping
from ctypes import POINTER, c_bool, c_char_p, c_double, c_int64, c_size_t, c_void_p
from operator import index, itemgetter
from pathlib import Path
from typing import Any


class PerfError(ValueError):
    """Input that perf-opt cannot use. The text is the diagnostic."""


class MissingFileError(PerfError, FileNotFoundError):
    """Callers may catch either."""


class Gemm(ctypes.Structure):
    _fields_ = [
        *((size, c_int64) for size in ("m", "n", "k", "batch")),
        *((name, c_char_p) for name in ("type", "layout", "rhs_type")),
        ("has_runtime_sizes", c_bool),
    ]


class Arguments(ctypes.Structure):
    _fields_ = [
        ("grid", c_int64 * 3),
        ("bindings", c_char_p),
        ("values", POINTER(c_void_p)),
        ("num_values", c_size_t),
        ("assumed_length", c_int64),
    ]


library = ctypes.CDLL(str(Path(__file__).with_name("libPerfCAPI.so")))
_HANDLES = "Target", "Kernel", "Values", "Launch", "Lowerings", "Plan", "Run"
for _name in ("StringFree", *(f"{handle}Destroy" for handle in _HANDLES)):
    _release = getattr(library, f"perf{_name}")
    _release.argtypes, _release.restype = [c_void_p], None


def take_string(address: int) -> str:
    """The text of a string that the library returned, which is then freed."""
    try:
        return ctypes.string_at(address).decode(errors="replace")
    finally:
        library.perfStringFree(address)


def encode(text: object) -> bytes:
    """A name for the library, which reports one that it does not know."""
    return str(text).replace("\0", "\\0").encode(errors="backslashreplace")


def encode_path(path: str | os.PathLike[str]) -> bytes:
    try:
        if b"\0" not in (encoded := os.fsencode(path)):
            return encoded
    except UnicodeEncodeError:
        pass
    raise PerfError(f"{os.fspath(path)!a} cannot be the name of a file or of a chip")


def encode_type(dtype: object) -> bytes:
    """Takes a name, or a type of NumPy, JAX, PyTorch or Triton."""
    return encode(dtype.__name__ if isinstance(dtype, type) else dtype)


def to_integers(*values: int) -> tuple[int, ...]:
    """ctypes would cut a larger one short in silence."""
    integers = tuple(map(index, values))
    if any(abs(each) >> 63 for each in integers):
        raise PerfError(f"{max(integers, key=abs)} does not fit in 64 bits")
    return integers


def declare(name: str, result: type, *parameters: type) -> Callable[..., Any]:
    """A function of the library, which raises in place of its last parameter."""
    function = library[name]
    function.argtypes, function.restype = [*parameters, POINTER(c_void_p)], result

    def call(*arguments: object) -> Any:
        error = c_void_p()
        value = function(*arguments, error)
        if error.value:
            raise PerfError(take_string(error.value))
        return value

    return call


def declare_query(name: str, result: type, *parameters: type) -> Callable[..., Any]:
    """A function of the library that cannot fail."""
    function = library[name]
    function.argtypes, function.restype = list(parameters), result
    return function


target_create = declare("perfTargetCreate", c_void_p, c_char_p, c_char_p)
target_from_json = declare("perfTargetCreateFromJson", c_void_p, c_char_p)
target_to_json = declare("perfTargetToJson", c_void_p, c_void_p)
target_peak = declare("perfTargetGetPeakFlops", c_bool, c_void_p, c_char_p, POINTER(c_double))
analyze = declare("perfAnalyze", c_void_p, c_char_p, c_size_t, c_void_p, c_char_p)
run_create = declare("perfRunCreate", c_void_p, c_char_p, c_void_p, c_int64)
run_get_report = declare("perfRunGetReport", c_void_p, c_void_p, c_char_p)
run_predict = declare("perfRunPredict", c_bool, c_void_p, c_void_p, c_size_t, c_void_p)
translate_to_triton = declare(
    "perfTranslateToTriton", c_void_p, c_char_p, c_size_t, c_void_p, c_char_p
)
gemm_predict = declare(
    "perfGemmPredict", c_bool, c_void_p, POINTER(Gemm), c_void_p, c_size_t, c_void_p
)
gemm_select = declare(
    "perfGemmSelect", c_bool, c_void_p, POINTER(Gemm), c_bool, c_void_p, POINTER(c_size_t)
)
tiling_resources = declare("perfTilingGetResources", c_void_p, c_void_p, c_char_p, c_void_p)

kernel_create = declare("perfKernelCreate", c_void_p, c_char_p, c_size_t)
kernel_count = declare("perfKernelCount", c_void_p, c_void_p, c_void_p, POINTER(Arguments))
kernel_needs_values = declare_query("perfKernelNeedsValues", c_bool, c_void_p, c_size_t)
kernel_writes = declare_query("perfKernelWrites", c_bool, c_void_p, c_size_t)
values_create = declare("perfValuesCreate", c_void_p, c_void_p, c_size_t)
launch_create = declare("perfLaunchCreate", c_void_p, c_void_p, POINTER(Arguments))
launch_predict = declare(
    "perfLaunchPredict", c_bool, c_void_p, c_void_p, c_void_p, c_size_t, c_void_p
)
launch_explain = declare("perfLaunchExplain", c_void_p, c_void_p, c_void_p, c_void_p)

has_model = declare_query("perfHasOpModel", c_bool, c_char_p)
lowerings_create = declare("perfLoweringsCreate", c_void_p, c_char_p, c_size_t)
lowerings_predict = declare("perfLoweringsPredict", c_bool, c_void_p, c_void_p, c_size_t, c_void_p)
plan_create = declare("perfPlanCreate", c_void_p, c_char_p, c_size_t, c_void_p, c_char_p)
plan_num_kernels = declare_query("perfPlanGetNumKernels", c_size_t, c_void_p)
plan_predict = declare("perfPlanPredict", c_bool, c_void_p, c_void_p, c_void_p)
plan_predict_wall = declare("perfPlanPredictWall", c_bool, c_void_p, c_void_p, c_void_p)
plan_estimate = declare("perfPlanEstimate", c_bool, c_void_p, c_void_p, c_void_p)
plan_predict_iree = declare(
    "perfPlanPredictIree",
    c_bool,
    c_void_p,
    c_size_t,
    c_void_p,
    c_void_p,
    c_size_t,
    c_void_p,
    c_void_p,
)

TILING_KEYS = ("block_m", "block_n", "block_k", "num_warps", "num_stages", "group_m", "split_k")
_get_required = itemgetter(*TILING_KEYS[:5])
# With the rest of perf.tiling, and Triton's own options.
_KNOWN_KEYS = {
    *(*TILING_KEYS, "instruction", "predicted_ns", "matrix_instr_nonkdim", "kpack", "waves_per_eu"),
    *("num_ctas", "maxnreg", "pre_hook", "ir_override", "schedule_hint", "enable_fp_fusion"),
}


def pack_tilings(configs: Iterable[Mapping[str, int]]) -> "array[int]":
    """An array of PerfTiling."""
    fields: list[int] = []
    try:
        for config in configs:
            fields += _get_required(config)
            fields += config.get("group_m", 8), config.get("split_k", 1)
            if not _KNOWN_KEYS.issuperset(config):
                unknown = min(set(config) - _KNOWN_KEYS, key=str)
                raise PerfError(f"a config has no key {unknown!r}; there are {TILING_KEYS}")
        return array("q", fields)
    except KeyError as missing:
        raise PerfError(f"a config has no {missing}; it needs {TILING_KEYS[:5]}") from None
    except (AttributeError, LookupError, OverflowError, TypeError) as error:
        raise PerfError(f"a config must map its keys to 64-bit integers: {error}") from None
