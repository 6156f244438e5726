"""The back end stays near the timings that it was fitted to. fit.py scores it on others."""

from harness import tool

from tools.calibrate.iree.fit import Timings


def test_fitted_timings():
    timings = Timings(tool("iree-predict"))
    predicted_us = timings.predict_us(timings.built_in)
    plain, fused = timings.is_matmul & ~timings.is_fused, timings.is_matmul & timings.is_fused
    for rows, most_error in ((plain, 0.12), (fused, 0.15), (~timings.is_matmul, 0.17)):
        error, speed = timings.score(predicted_us, rows)
        assert error < most_error and speed > 0.92
