"""Timings of the kernels that perf-translate writes."""
