"""What predictions charge for. Floors follow from the H100's 132 SMs, 1980 MHz and 3352 GB/s."""

import pytest
import triton
import triton.language as tl
from perf_opt.triton import count, explain, predict
from perf_opt.triton._candidates import make_candidates
from perf_opt.triton._compiler import Resources
from stand_ins import F16, F32, H100, I32, SQUARE, Known, blocks, tile, tiles
from triton import Config
from triton.language.extra.cuda import gdc_wait
from triton.runtime.jit import MockTensor

from tools.calibrate.zoo.kernels.awkward import blended_matmul, locked_column_sums
from tools.calibrate.zoo.kernels.specialized import specialized_matmul

LANES_PER_S = 132 * 128 * 1980e6


def time(kernel, grid, config=None, target=H100, **args):
    return predict(kernel, grid, args, [config or Config({})], target)[0]


@triton.jit
def iterate(x, rounds, BLOCK: tl.constexpr):
    at = x + tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    value = tl.load(at)
    for _ in range(rounds):
        value = value * value + 3 if value.dtype.is_floating() else (value ^ value >> 7) * 40503
    tl.store(at, value)


def test_integer_work_is_not_free():
    floor = 2**23 * 1000 * 3 / LANES_PER_S
    assert 0.9 * floor < time(iterate, (8192,), x=I32, rounds=1000, BLOCK=1024) < 5 * floor


def test_doubles_run_at_the_chips_own_rate():
    # A GeForce SM has two lanes for them.
    floor, args = 2**23 * 100 / (128 * 2 * 2520e6), dict(rounds=100, BLOCK=1024)
    seconds = time(iterate, (8192,), None, "rtx-4090", x=MockTensor(tl.float64), **args)
    assert floor < seconds < 3 * floor


@triton.jit
def double_each(x, y, FIRST: tl.constexpr, LAST: tl.constexpr, PROGRAMS: tl.constexpr):
    """A branch for each array of a list, as Inductor writes an optimizer."""
    if tl.program_id(0) < (FIRST + 1) * PROGRAMS:
        at = (tl.program_id(0) - FIRST * PROGRAMS) * 1024 + tl.arange(0, 1024)
        tl.store(y[FIRST] + at, 2 * tl.load(x[FIRST] + at))
    elif FIRST < LAST:
        double_each(x, y, FIRST + 1, LAST, PROGRAMS)


def test_each_branch_of_a_joined_kernel_moves_its_bytes():
    floor = 12 * 4096 * 1024 * 2 * 4 / 3352e9
    args = dict(x=(F32,) * 12, y=(F32,) * 12, FIRST=0, LAST=11, PROGRAMS=4096)
    assert floor < time(double_each, (12 * 4096,), **args) < 1.3 * floor


@triton.jit
def tally(bins, ids, BLOCK: tl.constexpr):
    own = tl.load(ids + tl.program_id(0))
    tl.atomic_add(bins + own * BLOCK + tl.arange(0, BLOCK), 1.0, sem="relaxed")


def test_atomics_that_collide_take_turns():
    spread, same = Known([i % 4096 for i in range(1 << 18)]), Known([0] * (1 << 18))
    times = [time(tally, (1 << 18,), bins=F32, ids=ids, BLOCK=128) for ids in (spread, same)]
    assert times[1] > 1.5 * times[0]


@triton.jit
def product(
    a, b, c, M, N, K, BLOCK_M: tl.constexpr, BLOCK_N: tl.constexpr, BLOCK_K: tl.constexpr,
    ALONG_K: tl.constexpr = True, PRECISION: tl.constexpr = None, CLAMPS: tl.constexpr = False,
):  # fmt: skip
    rows = tl.program_id(0) // (N // BLOCK_N) * BLOCK_M + tl.arange(0, BLOCK_M)
    columns = tl.program_id(0) % (N // BLOCK_N) * BLOCK_N + tl.arange(0, BLOCK_N)
    read = columns
    if CLAMPS:
        read = tl.max_contiguous(tl.multiple_of(tl.where(read < N, read, 0), BLOCK_N), BLOCK_N)
    total = tl.zeros((BLOCK_M, BLOCK_N), tl.float32)
    for start in range(0, K, BLOCK_K):
        depth = start + tl.arange(0, BLOCK_K)
        at = read[None, :] * K + depth[:, None] if ALONG_K else read[None, :] + depth[:, None] * N
        left = tl.load(a + rows[:, None] * K + depth[None, :])
        total = tl.dot(left, tl.load(b + at), total, input_precision=PRECISION)
    tl.store(c + rows[:, None] * N + columns[None, :], total)


def test_hopper_must_transpose_an_8_bit_operand_that_does_not_run_along_k():
    args = SQUARE | dict.fromkeys("ab", MockTensor(tl.float8e4nv))
    config = tile(128, 128, 64, 8, 3)
    assert time(product, tiles, config, **args, ALONG_K=False) > 1.3 * time(
        product, tiles, config, **args
    )


def test_hints_make_up_for_a_clamped_index():
    plain, clamped = (
        time(product, tiles, tile(128, 128, 64, 4, 3), **SQUARE, ALONG_K=False, CLAMPS=clamps)
        for clamps in (False, True)
    )
    assert clamped == pytest.approx(plain, rel=0.15)


@pytest.mark.parametrize("parts", [3, 6])
def test_split_precision_is_so_many_bf16_products(parts):
    args = SQUARE | dict.fromkeys("abc", F32) | {"PRECISION": f"bf16x{parts}"}
    counts = count(product, tiles, args, tile(64, 64, 32), H100)
    assert counts.flops_by_kind["matrix", "bf16"] == parts * 2 * 4096**3


@triton.jit
def add_halves(x, out, n, BLOCK: tl.constexpr, WAITS: tl.constexpr = False):
    if WAITS:
        gdc_wait()
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + at, tl.load(x + at) + tl.load(x + n + at))


@pytest.mark.parametrize("waits", [False, True])
def test_a_stream_is_near_its_bound(waits):
    floor = 3 * 4 * 2**26 / 3352e9
    seconds = time(add_halves, blocks, x=F32, out=F32, n=1 << 26, BLOCK=1024, WAITS=waits)
    assert floor < seconds < 1.3 * floor


@triton.jit
def clear_by_warps(x, num_warps: tl.constexpr):
    tl.store(x + tl.program_id(0) * 128 * num_warps + tl.arange(0, 128 * num_warps), 0.0)


def test_a_kernel_that_reads_its_options_sees_each_configs():
    def grid(args):
        return (65536 // args["num_warps"],)

    configs = [Config({}, warps) for warps in (1, 2, 8)]
    alone = [time(clear_by_warps, grid, each, x=F32) for each in configs]
    assert predict(clear_by_warps, grid, dict(x=F32), configs, H100) == alone


@triton.jit
def cube(value):
    return value * value * value


@triton.jit
def cubes_of_even_rows(x, out, ROWS: tl.constexpr):
    rows = tl.program_id(0) * ROWS + tl.arange(0, ROWS)
    even = tl.make_tensor_descriptor(x, [1024, 32], [32, 1], [1, 32]).gather(2 * rows, 0)
    tl.store(out + rows[:, None] * 32 + tl.arange(0, 32)[None, :], tl.map_elementwise(cube, even))


def test_a_descriptor_gather_and_a_mapped_function():
    counts = count(cubes_of_even_rows, (10,), dict(x=F16, out=F16, ROWS=16), None, "b200")
    assert (counts.flops, counts.bytes) == (2 * 160 * 32, 2 * 160 * 32 * 2)


@triton.jit
def blur(x, out, side, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    total = tl.zeros((BLOCK,), tl.float32)
    for tap in range(9):
        row, column = at // side % side + tap // 3 - 1, at % side + tap % 3 - 1
        is_inside = (row >= 0) & (row < side) & (column >= 0) & (column < side)
        total += tl.load(x + (at // side // side * side + row) * side + column, is_inside, 0.0)
    tl.store(out + at, total)


def test_windows_that_are_found_by_division():
    counts = count(
        blur, (7 * 48 * 48 // 256,), dict(x=F32, out=F32, side=48, BLOCK=256), None, H100
    )
    assert counts.bytes == 2 * 7 * 48 * 48 * 4


def test_a_lock_is_taken_by_one_program_at_a_time():
    args = dict(x=F16, sums=F32, locks=I32, N=128, BM=1)
    one, many = (time(locked_column_sums, (8192,), LOCKS=n, **args) for n in (1, 1024))
    # Each holder waits for the L2 at least twice, for over 100 ns.
    assert one > 8192 * 200e-9 > many


def test_specialised_warps_need_one_warpgroup_on_hopper():
    def explain_for(warps, is_specialized):
        config = Config(dict(BM=128, BN=256, BK=64, SPECIALIZE=is_specialized), warps)
        return explain(specialized_matmul, (512,), SQUARE, [config], H100)[0]

    # One warpgroup cannot hold 128 x 256 sums. With two more, 12 warps share 65,536 registers.
    plain, specialized = explain_for(4, False), explain_for(4, True)
    assert plain.spills > 0 and specialized.spills == 0
    assert specialized.registers == 65536 // (12 * 32) // 8 * 8
    assert explain_for(8, True).time_s == explain_for(8, False).time_s


def test_an_epilogue_that_spills_does_not_slow_the_loop():
    def get_extra_s(depth):
        args = SQUARE | dict(d=F16, keep=0.5, K=depth, BM=128, BN=128, BK=32)
        (candidate,) = make_candidates(blended_matmul, (1024,), args, [Config({})], H100)
        seconds = []
        for spills in 0, 16:
            candidate.accept_compiled(Resources(49152, 255, spills))
            seconds.append(candidate.seconds)
        return seconds[1] - seconds[0]

    assert 0 < get_extra_s(8192) < 2 * get_extra_s(1024)
