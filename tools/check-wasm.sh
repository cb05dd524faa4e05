#!/usr/bin/env bash
# Checks that `frontend` and everything below it builds for the browser.
set -euo pipefail
cd "$(dirname "$0")/.."

target=wasm32-unknown-unknown

has_target() {
  [[ -d $(rustc --print target-libdir --target "$target") ]]
}

# conda-forge has this target's standard library only for some versions of Rust.
use_conda_toolchain() {
  local version=1.96.0 toolchain=$PWD/target/wasm-toolchain
  [[ -d $toolchain/lib/rustlib/$target ]] ||
    micromamba create -qy -p "$toolchain" -c conda-forge "rust=$version" "rust-std-$target=$version"
  export PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=target/wasm-check
}

if ! has_target && ! rustup target add "$target" 2>/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo "Rust's $target target is missing. Install it with rustup, or install micromamba." >&2
    exit 1
  fi
  use_conda_toolchain
fi

cargo clippy --locked --lib --no-default-features --target "$target" -- -D warnings
