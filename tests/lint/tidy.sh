#!/usr/bin/env bash
# Usage: tests/lint/tidy.sh FILE...
# Runs clang-tidy, and prints nothing unless it finds a fault, so that runs side by side do not interleave.
set -euo pipefail

# The analyser's deep mode takes several times as long as all the rest.
mode=$([[ -n ${KOHU_THOROUGH-} ]] && echo deep || echo shallow)
analyser=(--extra-arg={-Xclang,-analyzer-config,-Xclang,"mode=$mode"})

if ! findings=$(clang-tidy -p build/dev --quiet "${analyser[@]}" "$@" 2>&1); then
    printf '%s\n' "$findings"
    exit 1
fi
