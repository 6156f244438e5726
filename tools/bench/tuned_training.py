"""What a table gains in a training step of Llama 3.2 1B with Liger's kernels.

python -m perf_opt.triton tune -o tuned.json -m tools.bench.tuned_training
python -m tools.bench.tuned_training tuned.json
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import perf_opt.triton
import torch
import transformers

BATCH, LENGTH, ROUNDS = 4, 2048, 5
LLAMA = dict(
    vocab_size=128256,
    hidden_size=2048,
    intermediate_size=8192,
    num_hidden_layers=16,
    num_attention_heads=32,
    num_key_value_heads=8,
    tie_word_embeddings=True,
)


def make_step() -> Callable[[], Any]:
    from liger_kernel.transformers import apply_liger_kernel_to_llama

    apply_liger_kernel_to_llama()
    with torch.device("cuda"):
        model = transformers.LlamaForCausalLM(transformers.LlamaConfig(**LLAMA)).bfloat16()
        tokens = torch.randint(LLAMA["vocab_size"], (BATCH, LENGTH))
    optimizer = torch.optim.AdamW(model.parameters(), 1e-5, fused=True)

    def step() -> None:
        model(tokens, labels=tokens, use_cache=False).loss.backward()
        optimizer.step()
        optimizer.zero_grad()

    return step


def _time(run: Callable[[], Any], count: int = 3) -> float:
    run()
    torch.cuda.synchronize()
    start = time.perf_counter()
    for _ in range(count):
        run()
    torch.cuda.synchronize()
    return (time.perf_counter() - start) / count


def compare(name: str, table: str, measure: Callable[[], float]) -> None:
    seconds: dict[bool, list[float]] = {False: [], True: []}
    # Neither is always the later, since the clock falls as the chip warms.
    for is_tuned in [False, True, True, False] * ROUNDS:
        if is_tuned:
            perf_opt.triton.install(table=table)
        seconds[is_tuned].append(measure())
        perf_opt.triton.uninstall()
    before, after = (median(each) * 1e6 for each in seconds.values())
    print(f"{name}: {before:.1f} us, and {after:.1f} us with the table: {before / after:.3f}x")


def main() -> None:
    step = make_step()
    step()
    for table in sys.argv[1:]:
        compare("a step", table, partial(_time, step))


if __name__ == "__main__":
    main()
