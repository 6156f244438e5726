"""Steps whose kernels a plain trace cannot count. Each prints its last result.

python -m perf_opt profile -o run.json.gz -m tools.bench.profiled_steps NAME
"""

import sys
from collections.abc import Callable
from typing import Any

import perf_opt.triton
import torch
import transformers

from .tuned_training import LLAMA

Step = Callable[[], Any]


def _make_llama(**changes: Any) -> Any:
    config = transformers.LlamaConfig(**LLAMA | {"num_hidden_layers": 4} | changes)
    with torch.device("cuda"):
        return transformers.LlamaForCausalLM(config).bfloat16()


def _train(model: Any) -> Step:
    tokens = torch.randint(model.config.vocab_size, (4, 2048), device="cuda")
    optimizer = torch.optim.AdamW(model.parameters(), 1e-5)

    def step() -> Any:
        loss = model(tokens, labels=tokens, use_cache=False).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        return loss.detach()

    return step


def compiled_training() -> Step:
    return _train(torch.compile(_make_llama(vocab_size=32000)))


def liger_training() -> Step:
    from liger_kernel.transformers import apply_liger_kernel_to_llama

    apply_liger_kernel_to_llama()
    return _train(_make_llama())


def linear_attention() -> Step:
    """A layer of gated linear attention over packed sequences, with its gradients."""
    from fla.modules import FusedRMSNormGated
    from fla.ops.gla import chunk_gla

    # The library's own autotuning takes minutes.
    perf_opt.triton.install(top_k=1)
    with torch.device("cuda"):
        project = torch.nn.Linear(2048, 5 * 2048, dtype=torch.bfloat16)
        norm = FusedRMSNormGated(128).bfloat16()
        x = torch.randn(1, 16384, 2048, dtype=torch.bfloat16)
        ends = torch.tensor([0, 1000, 4096, 9000, 16384])

    def step() -> Any:
        parts = project(x).unflatten(-1, (5, 16, 128)).unbind(-3)
        q, k, v, gate, decay = (each.contiguous() for each in parts)
        decay = torch.nn.functional.logsigmoid(decay) / 16
        loss = norm(chunk_gla(q, k, v, decay, cu_seqlens=ends)[0], gate).float().square().mean()
        loss.backward()
        return loss.detach()

    return step


def _decode() -> Step:
    model = _make_llama(num_hidden_layers=8).eval().requires_grad_(False)
    cache = transformers.StaticCache(model.config, max_cache_len=1024)
    tokens = torch.randint(32000, (32, 1000), device="cuda")
    model(tokens, past_key_values=cache, logits_to_keep=1)
    last = tokens[:, -1:].clone()
    return lambda: model(last, past_key_values=cache).logits.float().square().mean()


def graph_decode() -> Step:
    decode, graph = _decode(), torch.cuda.CUDAGraph()
    decode()
    with torch.cuda.graph(graph):
        result = decode()

    def step() -> Any:
        graph.replay()
        return result

    return step


def compiled_graph_decode() -> Step:
    return torch.compile(_decode(), mode="reduce-overhead")  # type: ignore[no-any-return]


def main() -> None:
    torch.manual_seed(0)
    step = globals()[sys.argv[1]]()
    for _ in range(3):
        step()
    torch.cuda.synchronize()
    for _ in range(2):
        with perf_opt.step():
            result = step()
    print(f"{sys.argv[1]}: {result.item()!r}")


if __name__ == "__main__":
    main()
