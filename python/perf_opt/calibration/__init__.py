"""Fits the latency model to a GPU: `python -m perf_opt.calibration -o chip.json`.

`fit` and `timings` need NumPy and tqdm only. `sweep` also needs PyTorch, Triton and a GPU.
"""
