"""Kernels of the kinds that serving and training libraries use. Only their times matter."""
