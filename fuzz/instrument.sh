#!/usr/bin/env bash
# Wraps rustc to add libFuzzer's coverage counters to this package alone. That works on stable Rust,
# and shares every dependency with ordinary builds.
[[ $* == *"--crate-name emberwick"* ]] || exec "$@"
exec "$@" -C passes=sancov-module \
  -Cllvm-args=-sanitizer-coverage-{level=3,inline-8bit-counters,pc-table,trace-compares}
