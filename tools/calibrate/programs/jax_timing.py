"""Times a JAX program on the GPU."""

import re
import statistics
import time
from typing import Any

import jax

from ..gpu_turns import Turns
from .jax_programs import Built

NUM_RUNS, NUM_CALLS = 5, 20


def _fill(shape: Any, seed: int) -> Any:
    key = jax.random.key(seed)
    if shape.dtype == "int32":
        return jax.random.randint(key, shape.shape, 0, 100_000 if shape.shape else 1000)
    return 0.05 * jax.random.normal(key, shape.shape, shape.dtype)


def measure(built: Built, turns: Turns) -> dict[str, Any]:
    function, shapes = built
    leaves, tree = jax.tree.flatten(shapes)
    # XLA times kernels while it compiles.
    with turns.take(is_shared=True):
        compiled = jax.jit(function).lower(*shapes).compile()
        args = jax.tree.unflatten(tree, [_fill(leaf, i) for i, leaf in enumerate(leaves)])
        jax.block_until_ready(compiled(*args))
    times = []
    with turns.take():
        for _ in range(NUM_RUNS):
            start = time.perf_counter()
            for _ in range(NUM_CALLS):
                result = compiled(*args)
            jax.block_until_ready(result)
            times.append((time.perf_counter() - start) / NUM_CALLS)
    memory = compiled.memory_analysis()
    launches = r"= (\(.*?\)|\S+) (fusion|custom-call|copy|while|sort)\(.*?(kind=\w+|target=\S+|$)"
    return {
        "time_us": round(statistics.median(times) * 1e6, 1),
        "working_bytes": memory.temp_size_in_bytes + memory.output_size_in_bytes,
        "launches": [" ".join(each) for each in re.findall(launches, compiled.as_text(), re.M)],
    }
