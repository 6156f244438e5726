"""Models from transformers and torchvision, lowered by torch-mlir.

An export has these pitfalls, each with its remedy:

- Weights that all read `dense_resource<__elided__>` are merged by any pass that merges constants.
  Give each its own name.
- Fused attention is decomposed into f32 products, whatever the input type.
  Use `attn_implementation="eager"`.
- With neither cache nor mask, transformers emits `tm_tensor.scan`, which stock MLIR does not know.
  Use `use_cache=True`.
- A view from `?x?xN` to `?xN` is lowered through a cast to `?x1xN`, which describes too little
  work. Decompose it through one dimension.
- A graph on the meta device cannot be lowered. Use `to_empty(device="cpu")`, then tie the weights
  again.
"""

from collections.abc import Callable, Sequence
from typing import Any

import torch
import torchvision
import transformers
from torch._subclasses import FakeTensorMode
from torch.utils.flop_counter import FlopCounterMode
from torch_mlir import fx, ir
from torch_mlir.extras import fx_decomp_util, fx_importer

LLAMA_LAYERS, LLAMA_KV_HEADS, LLAMA_HEAD_SIZE = 4, 8, 128


class NamedWeights(fx_importer.FxImporterHooks):  # type: ignore[misc, unused-ignore]
    """Imports each weight as a `dense_resource` that has a name and no data.

    The names matter. Constants that all read `dense_resource<__elided__>` are equal where their
    types are, so any pass that merges constants would make the layers share their weights.
    """

    def __init__(self, model: torch.nn.Module) -> None:
        tensors = [*model.named_parameters(), *model.named_buffers()]
        self.names = {id(t): name.removeprefix("model.") for name, t in tensors if t.numel() > 1}
        self.values: dict[str, ir.Value] = {}

    def resolve_literal(self, importer: Any, literal: object, info: object) -> ir.Value | None:
        name = self.names.get(id(literal))
        if name is None:
            return None
        if name not in self.values:
            tensor_type = fx_importer.create_mlir_tensor_type(literal)
            self.values[name] = ir.Operation.create(
                "torch.vtensor.literal",
                results=[importer._cc.tensor_to_vtensor_type(literal)],
                attributes={"value": ir.Attribute.parse(f"dense_resource<{name}> : {tensor_type}")},
            ).result
        return self.values[name]


class Logits(torch.nn.Module):  # type: ignore[misc, unused-ignore]
    """A language model as a function from token ids to logits."""

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, tokens: torch.Tensor) -> Any:
        # With neither cache nor mask, transformers looks for packed sequences with a cumulative
        # sum. That lowers to `tm_tensor.scan`, which stock MLIR does not know.
        return self.model(tokens, use_cache=True).logits


class GenerationStep(torch.nn.Module):  # type: ignore[misc, unused-ignore]
    """Takes tokens and each layer's past keys and values, if any.

    Returns the last token's logits and the grown cache.
    """

    def __init__(self, model: torch.nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, tokens: torch.Tensor, *past: torch.Tensor) -> tuple[torch.Tensor, ...]:
        cache = transformers.DynamicCache(list(zip(past[::2], past[1::2], strict=True)) or None)
        logits = self.model(tokens, past_key_values=cache, logits_to_keep=1).logits
        return logits, *(part for layer in cache.layers for part in (layer.keys, layer.values))


def build_gpt2() -> torch.nn.Module:
    return Logits(
        transformers.GPT2LMHeadModel(transformers.GPT2Config(attn_implementation="eager"))
    )


def build_llama() -> torch.nn.Module:
    """Four of Llama 3 8B's 32 layers, with its vocabulary."""
    config = transformers.LlamaConfig(
        vocab_size=128256,
        hidden_size=4096,
        intermediate_size=14336,
        num_hidden_layers=LLAMA_LAYERS,
        num_attention_heads=32,
        num_key_value_heads=LLAMA_KV_HEADS,
        max_position_embeddings=8192,
        # PyTorch decomposes its fused attention into f32 products, whatever the input type.
        attn_implementation="eager",
    )
    return GenerationStep(
        transformers.AutoModelForCausalLM.from_config(config, dtype=torch.bfloat16)
    )


def make_tokens(batch: int, sequence: int) -> torch.Tensor:
    return torch.zeros(batch, sequence, dtype=torch.int64)


def view_through_one_dimension(x: torch.Tensor, shape: Sequence[Any]) -> Any:
    """Decomposes a view that merges a dynamic batch and a dynamic sequence.

    torch-mlir lowers `?x?xN` to `?xN` by casting to `?x1xN`. The result verifies, but describes
    less work than the model does, and fails its own assertions.
    """
    dynamic = [isinstance(size, torch.SymInt) for size in x.shape]
    if dynamic != [True, True, False] or len(shape) != 2:
        return NotImplemented
    return x.view(-1).view(shape)


def allocate(build: Callable[[], torch.nn.Module]) -> torch.nn.Module:
    """Builds a model whose weights are never written, so that they take no time or memory."""
    with torch.device("meta"):
        model = build()
    # torch-mlir cannot lower a graph that names the meta device. Moving off it unties weights.
    model.to_empty(device="cpu")
    for module in model.modules():
        if isinstance(module, transformers.PreTrainedModel):
            module.tie_weights()
        # torch-mlir looks for every buffer in the state dict.
        for name, buffer in list(module.named_buffers(recurse=False)):
            module.register_buffer(name, buffer, persistent=True)
    return model.eval().requires_grad_(False)


def export(
    build: Callable[[], torch.nn.Module],
    args: Sequence[torch.Tensor],
    dynamic_shapes: Any = None,
) -> tuple[str, dict[str, object]]:
    """Returns the model in generic form, and its flops for `args`."""
    model = allocate(build)
    program = torch.export.export(model, tuple(args), dynamic_shapes=dynamic_shapes)
    # Fake tensors have shapes and no values, so nothing is computed.
    with FakeTensorMode(allow_non_fake_inputs=True), FlopCounterMode(display=False) as counter:
        program.module()(*args)
    reference: dict[str, object] = {
        "tool": f"torch {torch.__version__.split('+')[0]} FlopCounterMode",
        "counts": "matrix products and convolutions",
        "flops": counter.get_total_flops(),
        "flops_by_op": {str(op): n for op, n in counter.get_flop_counts()["Global"].items()},
    }
    decompositions = {
        **fx_decomp_util.get_decomposition_table(),
        torch.ops.aten.view.default: view_through_one_dimension,
    }
    module = fx.export_and_import(
        program,
        output_type="linalg-on-tensors",
        hooks=NamedWeights(model),
        decomposition_table=decompositions,
    )
    return module.operation.get_asm(print_generic_op_form=True), reference


def export_gpt2() -> tuple[str, dict[str, object]]:
    return export(build_gpt2, [make_tokens(1, 128)])


def export_gpt2_dynamic() -> tuple[str, dict[str, object]]:
    batch, sequence = 4, 96
    sizes = {0: torch.export.Dim("batch"), 1: torch.export.Dim("sequence", max=1024)}
    generic, reference = export(build_gpt2, [make_tokens(batch, sequence)], [sizes])
    return generic, {**reference, "bind": f"arg0.d0={batch},arg0.d1={sequence}"}


def export_resnet50() -> tuple[str, dict[str, object]]:
    return export(torchvision.models.resnet50, [torch.empty(1, 3, 224, 224)])


def export_llama_prefill() -> tuple[str, dict[str, object]]:
    return export(build_llama, [make_tokens(1, 2048)])


def export_llama_decode() -> tuple[str, dict[str, object]]:
    """The 2048th token, after 2047 that are cached."""
    shape = (1, LLAMA_KV_HEADS, 2047, LLAMA_HEAD_SIZE)
    past = [torch.empty(shape, dtype=torch.bfloat16) for _ in range(2 * LLAMA_LAYERS)]
    return export(build_llama, [make_tokens(1, 1), *past])
