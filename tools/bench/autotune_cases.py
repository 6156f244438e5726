"""Programs that autotune on their first step. Each function returns that step."""

# mypy: disable-error-code="misc, no-untyped-def"
import os
from collections.abc import Callable
from typing import Any

import torch
import triton
import triton.language as tl

from examples.triton import kernels

Step = Callable[[], list[Any]]


def _draw(device: str, *shape: int, scale: float = 1) -> Any:
    return (scale * torch.randn(shape, device=device)).bfloat16().requires_grad_()


def _train(forward: Callable[[], Any], inputs: list[Any]) -> Step:
    def step() -> list[Any]:
        result = forward()
        return [result, *torch.autograd.grad(result, inputs, result.detach())]

    return step


def chunk_gla(device: str) -> Step:
    """flash-linear-attention 0.6.2, forward and backward."""
    from fla.ops.gla import chunk_gla

    q, k, v, g = (_draw(device, 4, 2048, 16, 128) for _ in range(4))
    g = torch.nn.functional.logsigmoid(g).detach().requires_grad_()
    return _train(lambda: chunk_gla(q, k, v, g)[0], [q, k, v, g])


def fused_moe(device: str) -> Step:
    """Liger Kernel 0.8.7, forward and backward: 4096 tokens, each for 4 of 32 experts."""
    from liger_kernel.ops.fused_moe import LigerFusedMoEFunction

    x = _draw(device, 4096, 2048)
    up, down = _draw(device, 32, 2048, 2048, scale=0.02), _draw(device, 32, 2048, 1024, scale=0.02)
    weights, experts = torch.rand(4096, 32, device=device).topk(4)
    weights, experts = weights.bfloat16().requires_grad_(), experts.int()
    apply = LigerFusedMoEFunction.apply
    return _train(lambda: apply(x, up, down, experts, weights), [x, up, down, weights])


def compiled_matmul(device: str) -> Step:
    """A user's kernel with 108 configs, under torch.compile."""
    configs = [
        triton.Config({"BLOCK_M": m, "BLOCK_N": n, "BLOCK_K": k}, warps, stages)
        for m in (64, 128, 256)
        for n in (64, 128, 256)
        for k in (32, 64, 128)
        for warps in (4, 8)
        for stages in (3, 4)
    ]
    kernel = triton.autotune(configs, ["M", "N", "K"])(kernels.matmul)
    m, n, k = 3000, 5120, 2048

    def grid(meta: dict[str, int]) -> tuple[int]:
        return (triton.cdiv(m, meta["BLOCK_M"]) * triton.cdiv(n, meta["BLOCK_N"]),)

    def multiply(a: Any, b: Any) -> Any:
        c = a.new_empty(m, n)
        kernel[grid](a, b, c, m, n, k)
        return c

    a, b, compiled = (
        _draw(device, m, k).detach(),
        _draw(device, k, n).detach(),
        torch.compile(multiply),
    )
    return lambda: [compiled(a, b)]


def flag_gems(device: str) -> Step:
    """FlagGems 5.0.2, whose autotuner has a loop, keys and a database of its own."""
    import flag_gems

    a, b, bias = (_draw(device, *shape).detach() for shape in ((1500, 2048), (2048, 3072), (3072,)))

    def step() -> list[Any]:
        products = [flag_gems.addmm(bias, rows, b) for rows in (a, a[:1400])]
        return [*products, flag_gems.mm(a, b), flag_gems.softmax(a, 0)]

    return step


def torchao(device: str) -> Step:
    """torchao 0.18: a scaled product of int8, and casts to fp8 that reduce by atomics."""
    from torchao.prototype.moe_training.kernels import float8_rowwise
    from torchao.prototype.quantized_training.int8_mm import scaled_int8_mm

    a, b = (torch.randint(-99, 99, (4096, 2048), dtype=torch.int8, device=device) for _ in "ab")
    scales, weights = _draw(device, 4096).detach(), _draw(device, 8, 2048, 1024).detach().mT
    return lambda: [
        scaled_int8_mm(a, b.T, scales, scales),
        *float8_rowwise.triton_fp8_rowwise_3d_transpose_rhs(weights),
    ]


def cut_cross_entropy(device: str) -> Step:
    """cut-cross-entropy 25.1.1, forward and backward. Its kernels add to their results."""
    os.environ["CCE_AUTOTUNE"] = "1"
    from cut_cross_entropy import linear_cross_entropy

    x, classes = _draw(device, 2048, 1024), _draw(device, 16384, 1024, scale=0.05)
    labels = torch.randint(16384, (2048,), device=device)
    return _train(lambda: linear_cross_entropy(x, classes, labels), [x, classes])


@triton.jit
def _square_matmuls(a, b, c, N: tl.constexpr, BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr):
    rows = tl.program_id(0) * BLOCK_M + tl.arange(0, BLOCK_M)[:, None]
    columns = tl.program_id(1) * BLOCK_N + tl.arange(0, BLOCK_N)[None, :]
    first, total = tl.program_id(2) * N * N, tl.zeros((BLOCK_M, BLOCK_N), tl.float32)
    for start in range(0, N, 64):
        depth = start + tl.arange(0, 64)
        left = tl.load(a + first + rows * N + depth[None, :])
        total = tl.dot(left, tl.load(b + first + depth[:, None] * N + columns), total)
    tl.store(c + first + rows * N + columns, total)


def compiled_batches(device: str) -> Step:
    """One graph with two launches that differ in their grids alone, and so in their best config."""
    sides = (16, 32), (32, 32), (64, 64), (128, 128), (128, 256)
    configs = [triton.Config({"BLOCK_M": m, "BLOCK_N": n}, 8 if m > 64 else 4) for m, n in sides]
    kernel = triton.autotune(configs, ["N"])(_square_matmuls)

    def multiply(a: Any) -> Any:
        c = torch.empty_like(a)
        kernel[lambda meta: (256 // meta["BLOCK_M"], 256 // meta["BLOCK_N"], len(a))](a, a, c, 256)
        return c

    batches = [_draw(device, count, 256, 256).detach() for count in (1, 512)]
    compiled = torch.compile(lambda: [multiply(each) for each in batches])
    return lambda: compiled()
