"""Times GEMM tilings on the current GPU."""

from collections.abc import Iterable, Iterator
from functools import partial

import torch
from tqdm import tqdm
from triton.runtime.errors import OutOfResources

from .gemm_kernel import run_gemm
from .plan import Plan
from .timing import Launch, compile_in_parallel, time_launches
from .timings import LIBRARY, Gemm, Sweep


def get_device_name() -> str:
    if not torch.cuda.is_available():
        raise RuntimeError(
            "PyTorch finds no GPU; to fit timings from another machine, pass --timings"
        )
    return str(torch.cuda.get_device_name())


_TYPES = {"bf16": torch.bfloat16, "f8E4M3FN": torch.float8_e4m3fn, "i8": torch.int8}
_TYPES["tf32"] = torch.float32


def _draw(rows: int, columns: int, dtype: str, order: str = "n") -> torch.Tensor:
    if order == "t":
        return _draw(columns, rows, dtype).T
    return (torch.randn(rows, columns, device="cuda") * (9 if dtype == "i8" else 1)).to(
        _TYPES[dtype]
    )


def _make_operands(gemm: Gemm) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
    a = _draw(gemm.m, gemm.k, gemm.dtype, gemm.layout[0])
    b = _draw(gemm.k, gemm.n, gemm.rhs_dtype or gemm.dtype, gemm.layout[1])
    return a, b, _draw(gemm.m, gemm.n, "tf32" if gemm.dtype == "tf32" else "bf16")


def _keep_working(
    a: torch.Tensor,
    b: torch.Tensor,
    c: torch.Tensor,
    tilings: Iterable[dict[str, int]],
    runtime_sizes: bool,
) -> list[dict[str, int]]:
    """The tilings that launch. Raises if one gives a wrong result."""
    expected = a[-64:].double() @ b.double()
    working = []
    for tiling in tilings:
        c.fill_(torch.nan)
        try:
            run_gemm(a, b, c, tiling, False, runtime_sizes)
        except OutOfResources:
            continue
        if not (c[-64:] - expected).norm() < 1e-2 * expected.norm():
            raise RuntimeError(f"{tiling} gives a wrong result for {tuple(c.shape)}")
        working.append(tiling)
    return working


def run_sweep(plan: Plan, with_library: bool = False) -> Sweep:
    """Times each product with each of its tilings."""

    def list_warmups() -> Iterator[Launch]:
        for gemm, tilings in plan.items():
            # Triton compiles for the powers of two that divide a size, and not for the size.
            m, n, k = (16 + size % 16 for size in gemm[:3])
            small = _make_operands(gemm._replace(m=m, n=n, k=k))
            yield from (
                partial(run_gemm, *small, tiling, True, gemm.runtime_sizes) for tiling in tilings
            )

    compile_in_parallel(list_warmups())
    sweep: Sweep = {}
    for gemm, tilings in tqdm(plan.items(), desc="timing", unit="shape", mininterval=2):
        a, b, c = _make_operands(gemm)
        working = _keep_working(a, b, c, tilings, gemm.runtime_sizes)
        seconds = time_launches(
            [partial(run_gemm, a, b, c, tiling, False, gemm.runtime_sizes) for tiling in working]
        )
        sweep[gemm] = list(zip(working, seconds, strict=True))
        if with_library:
            launch = partial(torch.matmul, a, b, out=c)
            launch()
            sweep[gemm].append((LIBRARY, time_launches([launch])[0]))
    return sweep
