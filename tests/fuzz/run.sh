#!/usr/bin/env bash
# Usage: tests/fuzz/run.sh [--seconds N] [TARGET...]
# A short seeded run of each target, or with --seconds a long one that carries on from the last long one.
# An input that fails is left in build/fuzz/found. Once it is mended, keep it in tests/fuzz/faults/TARGET.
set -uo pipefail
cd "$(dirname "$0")/../.." || exit

readonly BUILD=build/fuzz
declare -rA SHORT_RUNS=([cookie]=5000 [image]=20000 [import]=400 [mail]=5000 [orders]=3000 [period]=300 [pieces]=5000 [push]=1000 [record]=100 [roster]=10000 [scenario]=300 [state]=600)

seconds=
if [[ ${1-} == --seconds ]]; then
    seconds=${2:?--seconds takes a number}
    shift 2
fi
targets=("$@")
((${#targets[@]} > 0)) || targets=("${!SHORT_RUNS[@]}")

# The short run uses the tests' own build, which tests/all.sh makes. It does not trace comparisons.
program=$([[ -n $seconds ]] && echo $BUILD || echo build/dev)/tests/fuzz/kohu-fuzz

build() {
    if [[ ! -f $BUILD/build.ninja ]]; then
        CC=clang meson setup "$BUILD" --buildtype=plain -Db_sanitize=address,undefined -Db_lundef=false \
            -Dc_args='-O1 -g1 -fsanitize=fuzzer-no-link -fno-sanitize-recover=all' || return
    fi
    ninja -C "$BUILD" tests/fuzz/kohu-fuzz
}

fuzz() {
    local target=$1 corpus=$BUILD/long/$1 log=$BUILD/$1.log
    local arguments=("-max_total_time=$seconds" -timeout=120)
    if [[ -z $seconds ]]; then
        corpus=$BUILD/short/$target
        # It runs in idle time, so one input may wait long for the processor. It is too short to gain by entropy's ranking.
        arguments=(-seed=1 -entropic=0 -reload=0 -timeout=1200 "-runs=${SHORT_RUNS[$target]:?is not a target}")
        rm -rf "$corpus"
    fi
    mkdir -p "$corpus" "$BUILD/found"
    arguments+=("-artifact_prefix=$BUILD/found/$target-" "$corpus")
    [[ ! -d tests/fuzz/faults/$target ]] || arguments+=("tests/fuzz/faults/$target")
    if ! KOHU_FUZZ=$target KOHU_FUZZ_CORPUS=$corpus "$program" "${arguments[@]}" >"$log" 2>&1; then
        grep -v '^#[0-9]' "$log" | cut -c -300
        return 1
    fi
    printf '%-9s %s\n' "$target" "$(tail -n 1 "$log")"
}

export ASAN_OPTIONS=malloc_context_size=2:quarantine_size_mb=16 UBSAN_OPTIONS=print_stacktrace=1
[[ -z $seconds ]] || build || exit
failed=0
for target in "${targets[@]}"; do
    fuzz "$target" || failed=1
done
exit "$failed"
