"""Asks the installed Triton what a kernel takes. It needs no GPU."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import triton

from .._assembly import read_amdgcn, read_cubin
from ._ttir import KernelIR

MOST_TENSOR_COLUMNS = 512


class Resources(NamedTuple):
    """Of a compiled kernel, as Triton reports them once it is loaded."""

    shared_bytes: int
    registers: int
    spills: int
    """The words of a thread's stack."""


def _add_allocation(manager: Any, backend: Any, options: Any) -> None:
    """The passes of the lowering to LLVM that come before its allocation of memory."""
    libtriton = triton._C.libtriton
    passes = libtriton.passes
    if backend.target.backend == "cuda":
        from triton.backends.nvidia.compiler import get_ptx_version_from_options

        nvidia, arch = libtriton.nvidia.passes, backend.target.arch
        passes.ttgpuir.add_combine_tensor_select_and_if(manager)
        passes.convert.add_scf_to_cf(manager)
        version = get_ptx_version_from_options(options, arch)
        nvidia.ttgpuir.add_allocate_shared_memory_nv(manager, arch, version)
        nvidia.ttnvgpuir.add_allocate_tensor_memory(manager)
        return
    amd = libtriton.amd.passes.ttgpuir
    if hasattr(amd, "add_optimize_lds_usage"):
        amd.add_optimize_lds_usage(manager, options.arch, 0)
    passes.convert.add_scf_to_cf(manager)
    try:
        amd.add_allocate_shared_memory(manager, options.arch)
    except TypeError:
        # In older releases it takes no architecture.
        amd.add_allocate_shared_memory(manager)


def _compile(kernel: KernelIR, given: Mapping[str, Any]) -> int | None:
    options, stages = kernel.backend.parse_options(dict(given)), dict[str, Any]()
    kernel.backend.add_stages(stages, options, triton.backends.compiler.Language.TRITON)
    module, context = kernel.build(options)
    module.context, metadata = context, dict(vars(options))
    try:
        module = stages["ttgir"](stages["ttir"](module, metadata), metadata)
        manager = triton._C.libtriton.ir.pass_manager(context)
        _add_allocation(manager, kernel.backend, options)
        manager.run(module, "perf_opt")
    except RuntimeError:
        return None
    if (module.get_int_attr("ttg.tensor_memory_size") or 0) > MOST_TENSOR_COLUMNS:
        return None
    return int(module.get_int_attr("ttg.shared"))


def ask_shared_bytes(kernel: KernelIR, options: Mapping[str, Any]) -> int | None:
    """Returns None if the kernel does not compile, or needs too much tensor memory.

    It stops before LLVM, and its answer serves every shape.
    """
    key = tuple(options.items())
    if key not in kernel.shared_bytes:
        kernel.shared_bytes[key] = _compile(kernel, options)
    return kernel.shared_bytes[key]


def read_resources(compiled: Any) -> Resources:
    if compiled.metadata.target.backend == "hip":
        registers, _, stack_bytes, _ = read_amdgcn(compiled.asm["amdgcn"])[compiled.name]
    else:
        registers, stack_bytes = read_cubin(compiled.kernel)
    return Resources(compiled.metadata.shared, registers, stack_bytes // 4)


def ask_resources(kernel: KernelIR, options: Mapping[str, Any]) -> Resources | None:
    """Compiles in full, into Triton's cache on disk. Returns None as `ask_shared_bytes` does."""
    try:
        compiled = triton.compile(kernel.source, kernel.backend.target, dict(options))
    except (RuntimeError, triton.TritonError):
        return None
    if (getattr(compiled.metadata, "tmem_size", 0) or 0) > MOST_TENSOR_COLUMNS:
        return None
    return read_resources(compiled)
