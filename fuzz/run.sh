#!/usr/bin/env bash
# Fuzzes each target named, or all of them, for FUZZ_SECONDS each. See docs/robustness.md.
set -euo pipefail
cd "$(dirname "$0")/.."

(($# > 0)) || set -- replay save sheet music nss pack network state
RUSTC_WORKSPACE_WRAPPER=$PWD/fuzz/instrument.sh \
  cargo build --locked --no-default-features --features fuzz,libfuzzer-sys/link_libfuzzer --bin emberwick-fuzz
built=${CARGO_TARGET_DIR:-target}
for name; do
  corpus=$built/fuzz/$name
  EMBERWICK_TARGET=$name EMBERWICK_CORPUS=$corpus "$built/debug/emberwick-fuzz" "$corpus" \
    -max_total_time="${FUZZ_SECONDS:-600}" -timeout=20 -rss_limit_mb=1024 \
    -artifact_prefix="$corpus-" -print_final_stats=1
done
