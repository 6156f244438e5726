#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs every test.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

configure build -DPERF_BUILD_TESTS=ON
make_venv
install_packages chromium fonts-dejavu-core
cmake --build build
build/bin/perf-unit-tests --gtest_brief=1
.venv/bin/lit -sv build/test
# The wheel, in a clean environment with the oldest Triton that it supports.
rm -rf dist
.venv/bin/pip wheel -q --disable-pip-version-check --no-deps -w dist .
python3 -m venv build/wheel-venv
build/wheel-venv/bin/pip install -q --disable-pip-version-check pytest numpy triton==3.6.0
build/wheel-venv/bin/pip install -q --disable-pip-version-check --force-reinstall dist/*.whl
build/wheel-venv/bin/pytest -q test/Install test/Python test/Triton

.venv/bin/pytest -q --ignore test/Install
