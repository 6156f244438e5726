# shellcheck shell=bash
# Sourced by the other scripts: installs what is missing and configures build/.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

# Installs those of the given Debian packages that are missing. With MLIR_DIR set,
# the machine is the user's to set up.
install_packages() {
  [[ -z ${MLIR_DIR:-} ]] || return 0
  local package missing=() sudo=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian: install MLIR 22, and set MLIR_DIR to its lib/cmake/mlir." >&2
    return 1
  fi
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing ${missing[*]}"
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}

# Configures the build folder $1, passing on any further arguments.
configure() {
  # LLVM's CMake package names a program of clang-tools-22, and fails without it.
  install_packages libmlir-22-dev mlir-22-tools llvm-22-dev llvm-22-tools clang-22 lld-22 \
    clang-tools-22 cmake ninja-build ccache zlib1g-dev libzstd-dev libgtest-dev libgmock-dev
  cmake -S . -B "$1" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_CXX_FLAGS_RELEASE="-O2 -DNDEBUG" "${@:2}"
}

# Makes .venv, with the tools that the tests and the linters need.
make_venv() {
  install_packages python3 python3-venv
  [[ -x .venv/bin/python ]] || python3 -m venv .venv
  .venv/bin/pip install -q --disable-pip-version-check -r test/requirements.txt
  # The package is the one in the build folder.
  echo "$PWD/build/python" >"$(.venv/bin/python -c 'import site; print(site.getsitepackages()[0])')/perf_opt.pth"
}
