#!/usr/bin/env bash
# Installs what is missing, builds perf-opt, and reports on a real model.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

configure build -DPERF_BUILD_TESTS=OFF
cmake --build build --target perf-opt perf-report
set -x
build/bin/perf-report examples/models/llama-prefill.mlir --target=h100-sxm --top=6
