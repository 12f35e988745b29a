#!/usr/bin/env bash
# Usage: tests/all.sh check|test
# The quick stages, or all of them. The C runs under ASan and UBSan. A failing stage does not stop the rest.
set -uo pipefail
cd "$(dirname "$0")/.." || exit

export UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1
# A truth is copied without its unused parts, so no test may find zeros there by luck.
# Deeper stacks and a larger quarantine would cost a fifth of the servers' time.
export ASAN_OPTIONS=max_malloc_fill_size=1048576:malloc_context_size=6:quarantine_size_mb=8
report=()
passed=0
failed=0
endings=
mkdir -p build

# Takes the stage's name, then its command.
stage() {
    local name=$1 started=$SECONDS verdict=ok
    printf '\n== %s\n' "$name"
    # Without the braces a program's tee would start in the program's own process, and could not be waited for.
    if { "${@:2}"; } > >(tee build/stage.log) 2>&1; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        verdict=FAILED
    fi
    wait $!
    [[ $verdict == ok ]] || endings+=$(printf '\n\n== The end of "%s"\n' "$name" && tail -n 12 build/stage.log)
    report+=("$(printf '%-6s %4d s  %s' "$verdict" $((SECONDS - started)) "$name")")
    [[ $verdict == ok ]]
}

# One build serves the tests and the short fuzzing, which is why it is clang's and counts its branches.
# It has some 150 programs, which mold links in half the time.
set_up_build() {
    [[ -f build/dev/build.ninja ]] ||
        CC=clang CC_LD=mold meson setup build/dev --buildtype=plain -Db_sanitize=address,undefined -Db_lundef=false \
            -Dc_args='-O1 -g1 -Wreserved-identifier -fno-sanitize-recover=all -fsanitize-coverage=inline-8bit-counters,pc-table'
}

# Meson builds only what those tests need.
run_unit_tests() {
    set_up_build && meson test -C build/dev --print-errorlogs --no-suite properties
}

# Takes a name for the folder in which a failure leaves its screenshots, then Playwright's arguments.
run_specs() {
    npx --no-install playwright test --output "build/playwright/$1" "${@:2}"
}

build_with_sanitizers() {
    set_up_build && ninja -C build/dev -k 0 all tests/fuzz/kohu-fuzz
}

build_for_races() {
    [[ -f build/threads/build.ninja ]] || meson setup build/threads --buildtype=plain -Db_sanitize=thread -Dc_args=-g1 ||
        return
    ninja -C build/threads kohu-server kohu tests/e2e/kohu-server-rigged
}

# ThreadSanitizer cannot start under some kernels' choice of random addresses.
look_for_races() {
    KOHU_BUILD=build/threads TSAN_OPTIONS="suppressions=$PWD/tests/e2e/races.supp" setarch --addr-no-randomize \
        npx --no-install playwright test --output build/playwright/races \
        e2e/{alerts,battles,club-challenges,computer,kohu-cli,member-seats,push,umpire,upkeep}.spec
}

# Of two libraries' functions with one name the linker silently takes the first, even from another ruleset.
names_are_unique() {
    ! find build/dev/{common,protocol,server} -name '*.a' -exec nm --extern-only --defined-only {} + |
        awk '$2 ~ /^[TDRB]$/ && $3 !~ /^_/ { print $3 }' | sort | uniq --repeated | grep .
}

# Takes a pattern for the files' names, then the command to give them to.
with_files() {
    find common protocol server clients tests -type f -name "$1" -print0 | xargs -0 "${@:2}"
}

# Takes a log, then a command that minds no clock. It gets the processor only when the servers and browsers wait.
in_idle_time() {
    (renice 19 $BASHPID && "${@:2}") >"$1" 2>&1 &
}

# Takes a background job's id and its log, which is shown if it fails.
finish() {
    wait "$1" || {
        cat "$2"
        return 1
    }
}

run_linters() {
    stage "clang-format" with_files '*.[ch]' clang-format --dry-run --Werror
    stage "ShellCheck" with_files '*.sh' shellcheck run .ci/run .ci/install server/package/debian/post{inst,rm}
    stage "Pyflakes" with_files '*.py' pyflakes3
    stage "Biome" npx --no-install biome ci --error-on-warnings
    stage "TypeScript" npm run --silent typecheck
    stage "Layers" tests/lint/layers.sh
    stage "Self-test of the layers check" tests/lint/layers-test.sh
}

run_everything() {
    local optimising tidying fuzzing racing
    if ! stage "Build with sanitizers" build_with_sanitizers; then
        run_linters
        return
    fi

    in_idle_time build/threads.log build_for_races
    racing=$!
    in_idle_time build/optimised.log ./run build # the optimiser finds warnings of its own
    optimising=$!
    in_idle_time build/tidy.log tests/lint/tidy.sh
    tidying=$!

    stage "Unique names" names_are_unique
    stage "Unit, property and leak tests" meson test -C build/dev --no-rebuild --print-errorlogs

    # The next stages leave time idle, since a linter uses one core and many tests wait for a clock.
    in_idle_time build/fuzz.log tests/fuzz/run.sh
    fuzzing=$!
    run_linters
    stage "End-to-end tests" run_specs e2e --project e2e --workers $(($(nproc) < 3 ? 3 * $(nproc) : 8))
    stage "Build with ThreadSanitizer" finish "$racing" build/threads.log && stage "Races" look_for_races
    stage "Browser tests" run_specs browser --project browser --workers $(($(nproc) < 6 ? $(nproc) + 1 : 7))
    stage "Fuzzing" finish "$fuzzing" build/fuzz.log
    stage "Optimised build" finish "$optimising" build/optimised.log
    stage "Hardened programs" tests/lint/hardened.sh build/kohu-server build/kohu
    stage "clang-tidy" finish "$tidying" build/tidy.log
}

if [[ ${1-} == check ]]; then
    run_linters
    stage "Unit tests" run_unit_tests
else
    run_everything
fi

printf '\n'
printf '%s\n' "${report[@]}"
# A log is often read from its end, so what failed is named there too.
[[ -z $endings ]] || printf '%s\n' "$endings"
printf '\nStages: %d passed, %d failed\n' "$passed" "$failed"
((failed == 0))
