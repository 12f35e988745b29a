#!/usr/bin/env bash
# Builds the benchmark and runs it, with the load on the last core. Only its results go to standard output.
set -euo pipefail
cd "$(dirname "$0")/../.."

readonly RELEASE=dbbe3cb

# Colyseus needs it.
use_node_22() {
    if (($(node -p 'parseInt(process.versions.node)') >= 22)); then
        return
    fi
    if [[ ! -x build/bench-node/bin/node ]]; then
        command -v micromamba >/dev/null || {
            echo "The benchmark needs Node 22, or micromamba to fetch it with."
            return 1
        }
        micromamba create --yes --quiet --prefix "$PWD/build/bench-node" --override-channels -c conda-forge nodejs=22
    fi
    PATH=$PWD/build/bench-node/bin:$PATH
}

build_release() {
    local tree=build/bench/release
    if [[ ! -d $tree/build ]]; then
        mkdir -p $tree
        git archive $RELEASE | tar -x -C $tree
        npm ci --prefix $tree --omit=dev --ignore-scripts --no-audit --no-fund
        meson setup $tree/build $tree --buildtype=release -Db_lto=true -Dtests=false
    fi
    ninja -C $tree/build kohu-server kohu
}

prepare() {
    use_node_22
    if [[ ! -f build/bench/build.ninja ]]; then
        meson setup build/bench --buildtype=release -Db_lto=true
    fi
    ninja -C build/bench bench
    build_release
    mkdir -p build/bench/load
    if ! cmp --quiet tests/bench/package-lock.json build/bench/load/package-lock.json ||
        ! npm ls --prefix build/bench/load >/dev/null 2>&1; then
        cp tests/bench/package.json tests/bench/package-lock.json build/bench/load
        npm ci --prefix build/bench/load --ignore-scripts --no-audit --no-fund
    fi
    node_modules/.bin/esbuild tests/bench/main.ts tests/bench/peers/*-server.ts --bundle --splitting \
        --platform=node --format=esm --packages=external --log-level=warning --outdir=build/bench/load
}

prepare >&2
ulimit -n "$(ulimit -Hn)"
exec taskset -c "$(($(nproc) - 1))" node build/bench/load/main.js build/bench "$@"
