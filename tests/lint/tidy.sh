#!/usr/bin/env bash
# Runs clang-tidy on each C file that build/dev has compiled since the last clean run.
set -euo pipefail
cd "$(dirname "$0")/../.."

# The analyser's deep mode takes several times as long as all the rest.
mode=$([[ -n ${KOHU_THOROUGH-} ]] && echo deep || echo shallow)
passed=build/dev/tidy-$mode.passed

# A file's object is made again when any header that it includes changes.
changed_files() {
    awk -F '"' '$2 == "file" { file = $4 } $2 == "output" && sub(/^\.\.\/\.\.\//, "", file) { print file, $4 }' \
        build/dev/compile_commands.json |
        while read -r file object; do
            [[ -e build/dev/$object && build/dev/$object -ot $passed && .clang-tidy -ot $passed ]] || echo "$file"
        done | sort --unique
}

touch "$passed.new"
changed_files | xargs --no-run-if-empty -n 4 -P "$(nproc)" clang-tidy -p build/dev --quiet \
    --extra-arg={-Xclang,-analyzer-config,-Xclang,"mode=$mode",-fno-caret-diagnostics}
mv "$passed.new" "$passed"
