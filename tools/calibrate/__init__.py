"""Measures, fits and scores the built-in constants. README.md says how to run it."""
