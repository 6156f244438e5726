"""Calls of public libraries' Triton kernels. Each case runs at a small scale and at a large one."""

from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any

import torch

Case = Callable[[int], object]
CASES: dict[str, Case] = {}
SCALES = 1, 4
F8, F16, F32, I8, I32 = torch.float8_e4m3fn, torch.float16, torch.float32, torch.int8, torch.int32


def case(function: Case) -> Case:
    CASES[function.__name__] = function
    return function


def draw(*shape: int, dtype: Any = torch.bfloat16, grad: bool = False) -> Any:
    if dtype.is_floating_point:
        return torch.randn(shape, device="cuda").to(dtype).requires_grad_(grad)
    return torch.randint(torch.iinfo(dtype).min, torch.iinfo(dtype).max, shape, dtype=dtype).cuda()


def count_up(count: int) -> Any:
    return torch.arange(count, dtype=I32, device="cuda")


def train(results: Any) -> None:
    results = results if isinstance(results, tuple) else (results,)
    torch.autograd.backward(results, [torch.randn_like(each) for each in results])


def _liger() -> Any:
    return import_module("liger_kernel.transformers.functional")


@case
def liger_norms(scale: int) -> None:
    rows, width = 2048 * scale, 1024 * scale
    x, (weight, bias) = draw(rows, width, grad=True), draw(2, width, grad=True)
    train(_liger().liger_rms_norm(x, weight, 1e-6))
    train(_liger().liger_layer_norm(x, weight, bias, 1e-6))
    train(_liger().liger_poly_norm(x, draw(3, grad=True), draw(grad=True), 1e-6))
    images, (weight, bias) = draw(8 * scale, 128, 1024, grad=True), draw(2, 128, grad=True)
    train(_liger().liger_group_norm(images, weight, bias, 128, 32, 1e-6))


@case
def liger_activations(scale: int) -> None:
    a, b = (draw(1024 * scale, 2816 * scale, grad=True) for _ in "ab")
    train(_liger().liger_softmax(a))
    train(_liger().liger_relu_squared(a))
    train(_liger().liger_geglu(a, b))
    q, k = (draw(2, 1024 * scale, heads, 128, grad=True).transpose(1, 2) for heads in (32, 8))
    train(_liger().liger_rope(q, k, *draw(2, 1, 1024 * scale, 128)))


@case
def liger_losses(scale: int) -> None:
    logits, labels = draw(1024, 8000 * scale, grad=True), count_up(1024).long()
    train(_liger().liger_cross_entropy(logits, labels))
    train(_liger().liger_sparsemax(draw(2048, 1024 * scale, dtype=F32, grad=True)))


@case
def liger_neighborhood_attention(scale: int) -> None:
    q, k, v = (draw(2, 8, 256 * scale, 64, dtype=F32, grad=True) for _ in "qkv")
    train(_liger().liger_fused_neighborhood_attention(q, k, v, 7))


@case
def liger_hyper_connections(scale: int) -> None:
    x, phi = draw(2, 1024 * scale, 4, 1024, grad=True), draw(4096, 24, grad=True)
    gains = (draw(1, dtype=F32, grad=True)[0] for _ in range(3))
    train(_liger().liger_mhc_forward(x, torch.relu, phi, draw(24, dtype=F32, grad=True), *gains))


@case
def liger_residuals(scale: int) -> None:
    weights = draw(2, 2048, grad=True)
    train(_liger().liger_attn_res(draw(8, 2, 512 * scale, 2048, grad=True), *weights))


def _gems() -> Any:
    return import_module("flag_gems")


@case
def gems_products(scale: int) -> None:
    a, b = draw(384 * scale, 1536), draw(1536, 640 * scale)
    _gems().addmm(draw(640 * scale), a, b)
    _gems().bmm(draw(24, 192 * scale, 256), draw(24, 256, 320))


@case
def gems_batched_products(scale: int) -> None:
    _gems().baddbmm(draw(8, 256 * scale, 512), draw(8, 256 * scale, 384), draw(8, 384, 512))


@case
def gems_convolution(scale: int) -> None:
    images = draw(8, 32 * scale, 96 // scale, 96 // scale, dtype=F16)
    _gems().conv2d(images, draw(96, 32 * scale, 3, 3, dtype=F16), None, 1, 1, 1, 1)


@case
def gems_pooling(scale: int) -> None:
    images = draw(8 * scale, 64, 56, 56)
    _gems().max_pool2d_with_indices(images, [3, 3], [2, 2], [1, 1])
    _gems().avg_pool2d(images, [2, 2], [2, 2])


@case
def gems_reductions(scale: int) -> None:
    x = draw(1536 * scale, 3072)
    _gems().argmax(x, 1)
    _gems().sum_dim(x, [0])
    _gems().cumsum(x.float(), 1)
    _gems().softmax(x, 0)
    _gems().prod_dim(x.tanh(), 1)
    _gems().max_dim(x, 1)


@case
def gems_norms(scale: int) -> None:
    x, weight = draw(1536 * scale, 3072), draw(3072)
    _gems().rms_norm(x, [3072], weight)
    _gems().skip_layer_norm(x, x.clone(), [3072], weight, weight)
    _gems().embedding(x, count_up(1536 * scale).long().flip(0))
    images, channels = draw(8 * scale, 64, 32, 32), draw(64).abs()
    _gems().batch_norm(images, channels, channels, channels.clone(), channels.clone(), True)


@case
def conch(scale: int) -> None:
    x, weight = draw(1024 * scale, 4096), draw(4096)
    import_module("conch.ops.activation.gelu_tanh_and_mul").gelu_tanh_and_mul(x.float())
    import_module("conch.ops.normalization.gemma_rms_norm").gemma_rms_norm(x, weight, 1e-6)
    import_module("conch.ops.normalization.rms_norm").fused_add_rms_norm(x, x + 1, weight, 1e-6)
    import_module("conch.ops.quantization.int8").scaled_int8_quant(x, draw(1, dtype=F32))
    blocks = import_module("conch.ops.quantization.bitsandbytes.functional")
    options = {"blocksize": 64 * scale, "quant_type": "nf4"}
    blocks.dequantize_4bit(*blocks.quantize_4bit(x.half().flatten(), **options), **options)


@case
def torchao_casts(scale: int) -> None:
    kernels, x = import_module("torchao.kernel.blockwise_quantization"), draw(1024 * scale, 4096)
    kernels.fp8_blockwise_act_quant(x)
    kernels.fp8_blockwise_weight_dequant(*kernels.fp8_blockwise_weight_quant(x))


@case
def torchao_products(scale: int) -> None:
    kernels, rows = import_module("torchao.kernel.intmm_triton"), 512 * scale
    a, b = draw(rows, 2048, dtype=I8), draw(3072, 2048, dtype=I8).T
    config = kernels.int8_mm_kernel_configs[0]
    kernels.int_matmul_kernel(a, b, draw(rows, 3072, dtype=I32), config)
    scales = draw(rows, 1).expand(rows, 3072)
    kernels.int_scaled_matmul_kernel(a, b, scales, draw(rows, 3072), config)


@case
def torch_block_sparse(scale: int) -> None:
    block = 16 * scale
    is_kept = (draw(2048 // block, 2048 // block) > 0.5).repeat_interleave(block, 0)
    weights = draw(2048, 2048, dtype=F16) * is_kept.repeat_interleave(block, 1)
    kernels = import_module("torch.sparse._triton_ops")
    kernels.bsr_dense_mm(weights.to_sparse_bsr(block), draw(2048, 1024, dtype=F16))


@case
def bitsandbytes(scale: int) -> None:
    x, block = draw(1024 * scale, 4096), 64 * scale
    narrow, wide = (
        import_module(f"bitsandbytes.backends.triton.kernels_{name}")
        for name in ("4bit", "8bit_quant")
    )
    count, code = x.numel(), torch.linspace(-1, 1, 256, device="cuda")
    packed, scales = draw(count // 2, dtype=torch.uint8), draw(count // block, dtype=F32)
    for kind in "nf4", "fp4":
        narrow.quantize_4bit_blockwise_triton(x, block, kind, len(scales), scales, count, packed)
        narrow.dequantize_4bit_impl(packed, scales, block, kind, x.dtype, torch.empty_like(x))
    wide.dequant_8bit_blockwise(*wide.quantize_blockwise_triton(x, code, block), code, block, F16)


@case
def awq(scale: int) -> None:
    kernels = import_module("awq.modules.triton.gemm")
    weights, zeros = draw(4096, 512, dtype=I32), draw(32, 512, dtype=I32)
    scales = draw(32, 4096, dtype=F16) / 100
    kernels.awq_dequantize_triton(weights, scales, zeros, 32, 32 * scale)
    x = draw(16 * scale**2, 4096, dtype=F16)
    kernels.awq_gemm_triton(x, weights, scales, zeros, 1, 32 if scale == 1 else 64, 32 * scale)


def _lightllm(name: str, family: str = "models.llama") -> Any:
    return import_module(f"lightllm.{family}.triton_kernel.{name}")


def _draw_requests(batch: int, longest: int) -> tuple[Any, Any, Any]:
    """The lengths of some requests, where each starts, and where their tokens are in a cache."""
    lengths = torch.randint(longest // 2, longest, (batch,), dtype=I32).cuda()
    places = torch.randperm(batch * longest, dtype=I32).view(batch, longest).cuda()
    return lengths, (lengths.cumsum(0) - lengths).int(), places


@case
def lightllm_prefill(scale: int) -> None:
    lengths, starts, places = _draw_requests(4, longest := 512 * scale)
    q, (k, v) = draw(4 * longest, 32, 128, dtype=F16), draw(2, 4 * longest, 8, 128, dtype=F16)
    attention, out = _lightllm("context_flashattention_nopad"), torch.zeros_like(q)
    attention.context_attention_fwd_no_prompt_cache(q, k, v, out, starts, lengths, longest)
    attention.context_attention_fwd(
        q, k, v, out, count_up(4), starts, lengths, 0 * lengths, longest, places
    )
    _lightllm("rotary_emb").rotary_emb_fwd(q, k, *draw(2, len(q), 64, dtype=F16))
    _lightllm("rmsnorm").rmsnorm_forward(q.flatten(1), draw(4096, dtype=F16), 1e-6)
    _lightllm("silu_and_mul").silu_and_mul_fwd(q.flatten(1))


@case
def lightllm_decode(scale: int) -> None:
    lengths, starts, places = _draw_requests(batch := 8 * scale, longest := 2048)
    q, (k, v) = draw(batch, 32, 128, dtype=F16), draw(2, batch * longest, 8, 128, dtype=F16)
    out, requests = torch.zeros_like(q), count_up(batch)
    sums, logs = draw(batch, 32, 8, 128, dtype=F32), draw(batch, 32, 8, dtype=F32)
    _lightllm("flash_decoding_stage1").flash_decode_stage1(
        q, k, v, places, requests, lengths, longest, sums, logs, 256
    )
    _lightllm("flash_decoding_stage2").flash_decode_stage2(sums, logs, lengths, out, 256)
    _lightllm("gqa_decode_flashattention_nopad").gqa_decode_attention_fwd(
        q, k, v, out, places, requests, lengths
    )
    scores = draw(32, batch * longest, dtype=F32)
    _lightllm("token_attention_nopad_att1").token_att_fwd(
        q, k, scores, places, requests, starts, lengths, longest
    )
    _lightllm("token_attention_softmax_and_reducev").token_softmax_reducev_fwd(
        scores, v, out, places, requests, starts, lengths, 0
    )


@case
def lightllm_int4(scale: int) -> None:
    kernels = _lightllm("dequantize_gemm_int4", "common.basemodel")
    weights, zeros = draw(512, 4096, dtype=I32), draw(32, 512, dtype=I32)
    x, scales = draw(16 * scale**3, 4096, dtype=F16), draw(32, 4096, dtype=F16) / 100
    kernels.matmul_dequantize_int4_gptq(x, weights, scales, zeros, 128)
    if scale == 1:
        kernels.dequantize_int4(weights, scales, zeros, "cuda", F16, 128)


@case
def lightllm_int8(scale: int) -> None:
    kernels = _lightllm("quantize_gemm_int8", "common.basemodel")
    kernels.quantize_int8_perrow(draw(1024 * scale, 2048 * scale, dtype=F16))


def _sglang(name: str) -> Any:
    return import_module(f"sglang.kernels.ops.{name}")


@case
def sglang_linear_attention(scale: int) -> None:
    kernels, width = _sglang("attention.linear.lightning_attn"), 64 if scale == 1 else 128
    q, k, v = draw(3, 2, 16, 1024 * scale, width, dtype=F32) / 4
    decays = torch.linspace(0.01, 0.5, 16, device="cuda")
    kernels.lightning_attention(q, k, v, decays.view(16, 1, 1))
    states = draw(batch := 16 * scale, 16, width, width, dtype=F32)
    kernels.linear_decode_forward_triton(
        *draw(3, batch, 16, 1, width), states, decays, count_up(batch)
    )


@case
def sglang_sparse_attention(scale: int) -> None:
    kernels = _sglang("diffusion.attention.sparse_linear_attn_triton")
    q, k, v = draw(3, 1, 16, length := 2048 * scale, 128)
    blocks, table, count = kernels.get_block_map(q, k, 0.2, 128, 64)
    out, logs = torch.empty_like(q), draw(1, 16, length, dtype=F32)
    kernels._attn_fwd[length // 128, 16](
        q, k, v, 128**-0.5, count, table, logs, out, length, length // 128, 128, 128, 64
    )


@case
def sglang_products(scale: int) -> None:
    packed = draw(6144, 512, dtype=I32)
    _sglang("quantization.gptq_triton").gptq_w4a16_skinny_gemm(
        draw(4 * scale**3, 4096), packed, draw(6144, 32) / 100, 128
    )
    _sglang("quantization.gptq_triton").repack_gptq_w4_to_skinny(packed[:512].contiguous(), 4096)


@case
def xformers(scale: int) -> None:
    norms, x = import_module("xformers.ops._triton.rmsnorm_kernels"), draw(2048, 2048 * scale)
    norms._rms_norm_forward(x, x[0].clone(), 1e-6)
    norms._rms_norm_add_forward(x, x + 1, x[0].clone(), 1e-6)


def list_jobs(only: list[str]) -> Iterator[tuple[str, int]]:
    """The cases whose names hold a part of `only`, or all, at each scale."""
    names = (name for name in CASES if not only or any(part in name for part in only))
    return ((name, scale) for name in names for scale in SCALES)


def run_case(name: str, scale: int) -> None:
    torch.manual_seed(0)
    CASES[name](scale)
