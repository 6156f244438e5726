"""Work that depends on loaded integers, and on negative and float arguments."""

import math

import numpy
import pytest
import triton
import triton.language as tl
from perf_opt import PerfError
from perf_opt.triton import count, explain, predict
from stand_ins import F16, F32, H100, I32, Known
from triton import Config


@triton.jit
def segment_products(x, out, offsets, TILE: tl.constexpr):
    """Multiplies each tile of a segment's rows by each of them."""
    first = tl.load(offsets + tl.program_id(1))
    rows = tl.load(offsets + tl.program_id(1) + 1) - first
    if tl.program_id(0) * TILE < rows:
        down, across = tl.arange(0, TILE)[:, None], tl.arange(0, TILE)[None, :]
        own = tl.program_id(0) * TILE + down
        left = tl.load(x + (first + own) * TILE + across, own < rows, other=0.0)
        total = tl.zeros((TILE, TILE), tl.float32)
        for top in range(0, rows, TILE):
            right = tl.load(x + (first + top + down) * TILE + across, top + down < rows, other=0.0)
            total = tl.dot(left, right, total)
        tl.store(out + (first + own) * TILE + across, total, own < rows)


def segments(offsets):
    return dict(x=F16, out=F32, offsets=offsets)


def test_ragged_segments():
    args = segments(Known([0, 70, 70, 230, 240]))
    counts = count(segment_products, (6, 4), args, Config({"TILE": 32}), H100)
    # 70, 0, 160 and 10 rows are 3, 0, 5 and 1 tiles.
    assert counts.matrix_flops == (9 + 25 + 1) * 2 * 32**3
    assert counts.bytes == 240 * 32 * (2 + 4) + 5 * 4
    assert not counts.partial and not counts.approximate


def time_segments(offsets, grid, **hint):
    config = Config({"TILE": 64})
    return predict(segment_products, grid, segments(offsets), [config], H100, **hint)[0]


def test_a_prediction_follows_the_lengths():
    short, long = (time_segments(Known(numpy.arange(65) * n), (128, 64)) for n in (2048, 8192))
    # The work is 16 times as much.
    assert 8 < long / short < 24


def test_one_long_segment_takes_longer_than_its_work_spread_evenly():
    # Both are 4096 products, but a program runs its own one after another: 64 or 4 of them.
    uneven = time_segments(Known([0] + [4096] * 256), (64, 256))
    even = time_segments(Known(numpy.arange(257) * 256), (64, 256))
    assert uneven > 1.2 * even


def test_unknown_lengths_are_assumed_and_said_to_be():
    config = Config({"TILE": 64})
    assert count(segment_products, (64, 64), segments(I32), config, H100).partial is True
    (explained,) = explain(segment_products, (64, 64), segments(I32), [config], H100)
    assert 0 < explained.time_s < math.inf
    assert any("test_data.py" in note.loc for note in explained.assumptions)


def test_a_hint_stands_for_unknown_lengths():
    hinted = time_segments(I32, (64, 64), assumed_length=4096)
    assert hinted == pytest.approx(time_segments(Known(numpy.arange(65) * 4096), (64, 64)), rel=0.3)
    with pytest.raises(PerfError, match="assumed_length is from 1"):
        time_segments(I32, (64, 64), assumed_length=0)


@triton.jit
def bag_of_rows(table, out, ids, skipped, WIDTH: tl.constexpr):
    across, total = tl.arange(0, WIDTH), tl.zeros((WIDTH,), tl.float32)
    for i in range(3):
        row = tl.load(ids + 3 * tl.program_id(0) + i)
        if row != skipped:
            total += tl.load(table + row * WIDTH + across)
    tl.store(out + tl.program_id(0) * WIDTH + across, total)


def test_a_gathered_row_counts_once_and_a_skipped_one_never():
    ids = Known([[4, 9, -7], [9, 9, 1], [-7, -7, -7]], tl.int64)
    args = dict(table=F32, out=F32, ids=ids, skipped=-7, WIDTH=128)
    counts = count(bag_of_rows, (3,), args, None, H100)
    # Five rows are asked for, of which three differ, and three are written.
    assert counts.flops == 5 * 128
    assert counts.bytes == (3 + 3) * 512 + 9 * 8
    assert counts.requested_bytes == (5 + 3) * 512 + 9 * 8


def test_rows_that_repeat_come_from_the_cache():
    def time(ids):
        args = dict(table=F32, out=F32, ids=Known(ids), skipped=-1, WIDTH=1024)
        return predict(bag_of_rows, (1 << 16,), args, [Config({})], H100)[0]

    # DRAM moves four rows for each program, or one.
    every = numpy.arange(3 << 16)
    assert time(every) > 2 * time(every % 64)


@triton.jit
def moving_sum(x, out, reach, scale, WIDTH: tl.constexpr):
    """A negative reach has no limit, and a scale of 0 leaves the old result out."""
    across, row = tl.arange(0, WIDTH), tl.program_id(0)
    total = tl.zeros((WIDTH,), tl.float32)
    for other in range(tl.where(reach < 0, 0, tl.maximum(row - reach, 0)), row + 1):
        total += tl.load(x + other * WIDTH + across)
    if scale != 0.0:
        total += scale * tl.load(out + row * WIDTH + across)
    tl.store(out + row * WIDTH + across, total)


@pytest.mark.parametrize(
    "reach, scale, rows_read", [(-1, 0.0, 210), (-40, 0.0, 210), (2, 0.0, 57), (2, -0.25, 77)]
)
def test_negative_and_float_arguments(reach, scale, rows_read):
    args = dict(x=F32, out=F32, reach=reach, scale=scale, WIDTH=32)
    counts = count(moving_sum, (20,), args, None, H100)
    # 1 + 2 + ... + 20 rows, or 1 + 2 + 18 * 3 and with a scale 20 more.
    assert counts.requested_bytes == (rows_read + 20) * 128
    assert not counts.partial


@triton.jit
def stretch(x, out, ratio, BLOCK: tl.constexpr):
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(out + at, tl.load(x + (at * ratio).to(tl.int32)))


def test_an_index_made_through_floats():
    counts = count(stretch, (8,), dict(x=F32, out=F32, ratio=0.25, BLOCK=128), None, H100)
    assert counts.bytes == (256 + 1024) * 4


@triton.jit
def segment_sums(x, out, offsets, BLOCK: tl.constexpr):
    end, total = tl.load(offsets + tl.program_id(0) + 1), tl.zeros((BLOCK,), tl.float32)
    for start in range(tl.load(offsets + tl.program_id(0)), end, BLOCK):
        at = start + tl.arange(0, BLOCK)
        total += tl.load(x + at, mask=at < end, other=0.0)
    tl.store(out + tl.program_id(0), tl.sum(total))


@pytest.mark.parametrize("lengths", [[1 << 16], [0, 0, 0, 1 << 16], [256] * 15 + [1 << 15]])
def test_long_segments_take_the_time_of_their_bytes(lengths):
    offsets = numpy.cumsum([0, *lengths * 4096])
    args, grid = dict(x=F32, out=F32, offsets=Known(offsets)), (len(offsets) - 1,)
    (seconds,) = predict(segment_sums, grid, args, [Config({"BLOCK": 1024})], H100)
    assert 0.9 < seconds / (4 * offsets[-1] / 3352e9) < 1.6
