"""Kernels of public libraries. Their code and their IR stay out of the project."""
