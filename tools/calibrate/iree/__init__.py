"""Timings of IREE's kernels, and the fit of its back end to them.

`compile` needs perf_opt and iree-base-compiler, and no GPU. `run` needs an NVIDIA GPU, numpy
and iree-base-runtime.
"""
