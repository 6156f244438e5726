"""Stock autotuning against perf_opt's from a cold compile cache, then the hooks. Needs a GPU.

python -m tools.bench.triton_autotune
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import Any

import perf_opt.triton
import torch
import triton

from examples.triton import kernels
from tools.bench.triton_sweep import GEMM_CONFIGS, flat_tiles

SHAPES = [(2048, 4096, 4096), (64, 8192, 2048), (1000, 3072, 768)]


def operands(m: int, n: int, k: int) -> dict[str, Any]:
    a, b, c = (torch.randn(s, device="cuda").bfloat16() for s in [(m, k), (k, n), (m, n)])
    return {"a": a, "b": b, "c": c, "M": m, "N": n, "K": k}


def tune(top_k: int) -> None:
    """Prints the seconds to each shape's first result, and the config chosen. 0 is stock."""
    decorator = partial(perf_opt.triton.autotune, top_k=top_k) if top_k else triton.autotune
    kernel = decorator(GEMM_CONFIGS, ["M", "N", "K"])(kernels.matmul)
    results = []
    for shape in SHAPES:
        args = operands(*shape)
        torch.cuda.synchronize()
        start = time.perf_counter()
        kernel[flat_tiles](**args)
        torch.cuda.synchronize()
        results.append((time.perf_counter() - start, GEMM_CONFIGS.index(kernel.best_config)))
        expected = args["a"].double() @ args["b"].double()
        assert (args["c"] - expected).norm() < 1e-2 * expected.norm()
    print(json.dumps(results))


def compare() -> None:
    from perf_opt.calibration.timing import time_launches

    runs = {}
    for top_k in (0, 5, 1):
        with tempfile.TemporaryDirectory() as cache:
            command = [sys.executable, "-m", "tools.bench.triton_autotune", str(top_k)]
            output = subprocess.check_output(command, env=os.environ | {"TRITON_CACHE_DIR": cache})
        runs[top_k] = json.loads(output)
    print(torch.cuda.get_device_name(), len(GEMM_CONFIGS), "configs")
    for i, shape in enumerate(SHAPES):
        launch = partial(kernels.matmul[flat_tiles], **operands(*shape))
        launches = [
            partial(launch, **GEMM_CONFIGS[run[i][1]].all_kwargs()) for run in runs.values()
        ]
        for each in launches:
            each()
        seconds = time_launches(launches, rounds=200)
        for (top_k, run), kernel_s in zip(runs.items(), seconds, strict=True):
            print(
                f"{shape} {f'top_k={top_k}' if top_k else 'stock'}: first result after "
                f"{run[i][0]:.3f} s, kernel {kernel_s * 1e6:.1f} us ({seconds[0] / kernel_s:.3f})"
            )


def run_proton() -> None:
    import triton.profiler as proton

    kernel = perf_opt.triton.launch_metadata(triton.jit(kernels.matmul.fn))
    config, args = GEMM_CONFIGS[-1], operands(*SHAPES[0])
    config = triton.Config(config.kwargs | {"BLOCK_K": 64}, config.num_warps, 3)
    perf_opt.triton.time_against_bound(kernel, flat_tiles, args, config)
    with tempfile.TemporaryDirectory() as folder:
        proton.start(f"{folder}/profile", hook="triton")
        kernel[flat_tiles](**args, **config.all_kwargs())
        proton.finalize()
        tree = json.loads(Path(folder, "profile.hatchet").read_text())[0]
    print("Proton:", [(node["frame"]["name"], node["metrics"]) for node in tree["children"]])


def run_inductor() -> None:
    import perf_opt.inductor

    perf_opt.inductor.install(top_k=3)
    args = operands(*SHAPES[0])
    options = {"max_autotune": True, "max_autotune_gemm_backends": "TRITON"}
    result = torch.compile(torch.mm, options=options)(args["a"], args["b"])
    torch.testing.assert_close(result, args["a"] @ args["b"], atol=1, rtol=2e-2)
    print("Inductor: the result is right, and its autotuner listed its choices above")


if __name__ == "__main__":
    if sys.argv[1:]:
        tune(int(sys.argv[1]))
    else:
        compare()
        run_proton()
        run_inductor()
