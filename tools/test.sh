#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs every test.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

configure build -DPERF_BUILD_TESTS=ON
make_venv
cmake --build build
build/bin/perf-unit-tests --gtest_brief=1
.venv/bin/lit -sv build/test
.venv/bin/pytest -q
