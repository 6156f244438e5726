#!/usr/bin/env bash
# Checks the format and style of all code. Run tools/test.sh first.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

.venv/bin/python tools/check_layers.py
install_packages clang-format-22 clang-tidy-22 git
git ls-files -z '*.c' '*.cpp' '*.h' | xargs -0 clang-format-22 --dry-run --Werror
.venv/bin/ruff check
.venv/bin/ruff format --check
.venv/bin/mypy
git ls-files -z '*.cpp' | xargs -0 -n 1 -P "$(nproc)" clang-tidy-22 -p build --quiet
