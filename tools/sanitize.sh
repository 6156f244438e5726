#!/usr/bin/env bash
# Builds with ASan, UBSan and assertions in build-asan/, and runs the tests there.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

install_packages libclang-rt-22-dev chromium fonts-dejavu-core
configure build-asan -DPERF_BUILD_TESTS=ON -DPERF_SANITIZERS=address,undefined \
  -DCMAKE_CXX_FLAGS_RELEASE="-O0"
# Stock mlir-opt and the Python programs that the tests start have no sanitizer runtime,
# so they use the ordinary build's libraries.
configure build
make_venv
cmake --build build
cmake --build build-asan --target perf-opt perf-report perf-translate perf-unit-tests

# MLIR's archives are not instrumented, so they do not undo the poisoning that its headers do.
export ASAN_OPTIONS=allow_user_poisoning=0:detect_container_overflow=0:abort_on_error=1
# The tools exit with 1 on bad input, which a finding must not pass for.
export UBSAN_OPTIONS=abort_on_error=1
build-asan/bin/perf-unit-tests --gtest_brief=1
.venv/bin/lit -sv --filter-out Install/ build-asan/test

# Only pytest's own process gets the runtime, and Python never frees all that it allocates.
PERF_BUILD_DIR=$PWD/build-asan ASAN_OPTIONS=$ASAN_OPTIONS:detect_leaks=0 \
  LD_PRELOAD=$(clang-22 -print-file-name="libclang_rt.asan-$(uname -m).so") .venv/bin/python -c '
import os, sys, pytest
del os.environ["LD_PRELOAD"]
os.environ["ASAN_OPTIONS"] += ":detect_leaks=1"
sys.path.insert(0, "build-asan/python")
sys.exit(pytest.main(["-q", "--ignore", "test/Install"]))'
