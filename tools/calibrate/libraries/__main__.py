"""Runs the cases, as a script for `tune`. Arguments are parts of their names."""

import sys

from .cases import run_case
from .runner import run_cases

if __name__ == "__main__":
    run_cases(run_case, sys.argv[1:])
