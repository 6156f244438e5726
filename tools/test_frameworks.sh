#!/usr/bin/env bash
# Tests the package against the oldest and the newest PyTorch, Triton and JAX that it allows, each
# set in an environment of its own. An argument, "oldest" or "newest", picks one. Run tools/test.sh
# first.
set -euo pipefail
source "$(dirname "$0")/setup.sh"

# Prints a Python for the newest JAX, which Debian 12's is too old for.
find_new_python() {
  local python
  for python in python3 python3.13 python3.12 build/python3.13/bin/python; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 12))' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  if ! command -v micromamba >/dev/null; then
    echo "The newest releases need Python 3.12 or later, or micromamba to install it." >&2
    return 1
  fi
  micromamba create -q -y -p "$PWD/build/python3.13" -c conda-forge python=3.13 >&2
  echo build/python3.13/bin/python
}

for releases in ${1:-oldest newest}; do
  python=python3 venv=build/$releases-venv
  [[ $releases == oldest ]] || python=$(find_new_python)
  [[ -x $venv/bin/python ]] || "$python" -m venv "$venv"
  "$venv/bin/pip" install -q --disable-pip-version-check --no-compile \
    -r "test/Frameworks/requirements-$releases.txt"
  PYTHONPATH=build/python "$venv/bin/pytest" -q test/Frameworks
done
