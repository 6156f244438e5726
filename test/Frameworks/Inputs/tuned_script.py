"""Launches the kernels that its arguments name, and prints the warps of each launch.

Each is far faster with more than its one warp, on a real GPU as on the stand-in.
"""

import json
import multiprocessing
import sys

import torch
import triton
import triton.language as tl

DEVICE = triton.runtime.driver.active.get_active_torch_device()
N, BLOCK = (1 << 20, 4096) if DEVICE.type == "cuda" else (2048, 1024)
FACTOR = tl.constexpr(2)


@triton.jit
def scale(value):
    return value * FACTOR


@triton.jit
def double(x, y, n, BLOCK: tl.constexpr, FAULT: tl.constexpr = "", num_warps: tl.constexpr = 4):
    """With a fault, it is right up to 4 warps."""
    for start in range(0, n, BLOCK):
        at = start + tl.arange(0, BLOCK)
        value, is_stored = scale(tl.load(x + at, mask=at < n)), at < n
        if num_warps > 4:
            if FAULT == "one element":
                value = tl.where(at == 77, 1.001 * value, value)
            if FAULT == "missing store":
                is_stored &= at != 77
        tl.store(y + at, value, mask=is_stored)
    if num_warps > 4:
        if FAULT == "past the end":
            tl.store(y + n, 1.0)
        if FAULT == "far past the end":
            tl.store(y + n + (1 << 21), 1.0)
        if FAULT == "wild address":
            tl.store(y + (1 << 44), 1.0)
        if FAULT == "input":
            tl.store(x, 1.0)
        if FAULT == "hang" and num_warps == 8:
            # It ends after some minutes, even if nothing stops it.
            trips = 0
            while (tl.load(x, volatile=True) == 0) & (trips < 1 << 28):
                trips += 1
            tl.store(y, trips)


def prune(configs, arguments, **keywords):
    return [each for each in configs if each.num_warps <= 8 and each.kwargs["BLOCK"] <= BLOCK]


@triton.autotune(
    [triton.Config({"BLOCK": size}, num_warps=1) for size in (BLOCK // 2, BLOCK, 2 * BLOCK)],
    key=["n"],
    prune_configs_by={"early_config_prune": prune},
    restore_value=["x"],
)
@triton.heuristics({"IS_EVEN": lambda args: args["n"] % args["BLOCK"] == 0})
@triton.jit
def increment(x, n, BLOCK: tl.constexpr, IS_EVEN: tl.constexpr):
    for start in range(BLOCK * tl.program_id(0), n, BLOCK * tl.num_programs(0)):
        at = start + tl.arange(0, BLOCK)
        mask = None if IS_EVEN else at < n
        tl.store(x + at, tl.load(x + at, mask=mask) + 1, mask=mask)


@triton.jit
def fill(y, shape, BLOCK: tl.constexpr, TRIPS: tl.constexpr):
    for trip in tl.static_range(TRIPS):
        at = trip * BLOCK + tl.arange(0, BLOCK)
        tl.store(y + at, 1.0, mask=at < shape[0])


def launch_fill(n, lists, key=()):
    """How many elements each list of blocks and trips fills."""
    counts = []
    for pairs in lists:
        configs = [triton.Config({"BLOCK": size, "TRIPS": trips}, 1) for size, trips in pairs]
        y, seen = torch.zeros(n, device=DEVICE), []
        kernel = triton.autotune(configs, list(key))(fill)
        kernel[lambda args, seen=seen: seen.append(args["BLOCK"]) or (1,)](y, (n,))
        assert seen[-1] == kernel.best_config.kwargs["BLOCK"]
        counts.append(int(y.sum()))
    return counts


def launch_double(fault="", n=N, dtype=torch.float32):
    x = torch.arange(n, device=DEVICE).remainder(1000).to(dtype)
    # As when its memory held the same result before.
    y, kept = 2 * x, x.clone()
    for _ in range(3):
        compiled = double[(1,)](x, y, n, BLOCK, FAULT=fault, num_warps=1)  # The launch.
    assert torch.equal(x, kept) and torch.equal(y, 2 * kept)
    # A launch that torch.compile takes over returns nothing.
    return compiled and compiled.metadata.num_warps


def launch_increment(n=N):
    x = torch.zeros(n, device=DEVICE)
    compiled = increment[lambda args: (min(2, triton.cdiv(n, args["BLOCK"])),)](x, n)
    assert torch.equal(x, torch.ones_like(x))
    assert increment.best_config.num_warps == compiled.metadata.num_warps
    return compiled.metadata.num_warps


def launch_by_position():
    """Triton takes no option from this `num_warps`, and so runs 4."""
    for value in 1.0, 5.0:
        x, y = torch.full([N], value, device=DEVICE), torch.zeros(N, device=DEVICE)
        compiled = double[lambda args: (args["BLOCK"] // BLOCK,)](x, y, N, BLOCK, "", 1)
        assert torch.equal(y, 2 * x)
    return compiled.metadata.num_warps


def launch_in_worker():
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(launch_double)


def launch_in_graph():
    launch_double()
    x, y, graph = (
        torch.ones(N, device=DEVICE),
        torch.zeros(N, device=DEVICE),
        torch.cuda.CUDAGraph(),
    )
    with torch.cuda.graph(graph):
        compiled = double[(1,)](x, y, N, BLOCK, FAULT="", num_warps=1)
    for _ in range(10):
        graph.replay()
    assert torch.equal(y, 2 * x)
    return compiled.metadata.num_warps


def launch_after_graph_break():
    @torch.compile(backend="eager")
    def step():
        for _ in range(2):
            torch._dynamo.graph_break()
        return torch.compiler.disable(launch_double, recursive=False)()

    return step()


CASES = {
    "double": launch_double,
    "nearby size": lambda: launch_double(n=N + 16),
    "odd size": lambda: launch_double(n=N + 1),
    "large size": lambda: launch_double(n=4 * N),
    "other type": lambda: launch_double(dtype=torch.float64),
    "increment": launch_increment,
    "other key": lambda: launch_increment(N + 16),
    "by position": launch_by_position,
    "two lists": lambda: launch_fill(1024, [[(256, 1)], [(512, 1)]]),
    "half of the blocks": lambda: launch_fill(512, [[(512, 2), (128, 8), (256, 4)]]),
    "all of the blocks": lambda: launch_fill(1008, [[(512, 2), (128, 8), (256, 4)]]),
    "worker": launch_in_worker,
    "graph": launch_in_graph,
    "graph break": launch_after_graph_break,
}

if __name__ == "__main__":
    warps = [CASES[name]() if name in CASES else launch_double(name) for name in sys.argv[1:]]
    print(json.dumps(warps))
