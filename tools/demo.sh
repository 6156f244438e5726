#!/usr/bin/env bash
# Installs what is missing, builds perf-opt, annotates a matmul, and reports on a model and a run.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

configure build -DPERF_BUILD_TESTS=OFF
cmake --build build --target perf-opt perf-report perf-translate
set -x
cat examples/linalg/matmul.mlir
build/bin/perf-opt examples/linalg/matmul.mlir --annotate-roofline=target=h100-sxm --select-tiles |
  grep linalg.matmul | fold -s -w 100
build/bin/perf-report examples/models/llama-prefill.mlir --target=h100-sxm --top=2
build/bin/perf-report examples/traces/llama-prefill-h200.json.gz --top=2
