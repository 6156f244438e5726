#!/usr/bin/env bash
# Builds with ASan and UBSan in build-asan/, and runs the tests there.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

install_packages libclang-rt-22-dev
configure build-asan -DPERF_BUILD_TESTS=ON -DPERF_SANITIZERS=address,undefined \
  -DCMAKE_CXX_FLAGS_RELEASE="-O0 -DNDEBUG"
# Python cannot load an instrumented library, so the package is the ordinary build's.
configure build
make_venv
cmake --build build
cmake --build build-asan --target perf-opt perf-report perf-unit-tests

# MLIR's archives are not instrumented, so they do not undo the poisoning that its headers do.
export ASAN_OPTIONS=allow_user_poisoning=0:detect_container_overflow=0:abort_on_error=1
# The tools exit with 1 on bad input, which a finding must not pass for.
export UBSAN_OPTIONS=abort_on_error=1
build-asan/bin/perf-unit-tests --gtest_brief=1
# The Install tests put our libraries in programs that have no sanitizer runtime.
.venv/bin/lit -sv --filter-out Install/ build-asan/test
PERF_BUILD_DIR=$PWD/build-asan .venv/bin/pytest -q test/Driver test/Analysis test/Report
