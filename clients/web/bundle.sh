#!/bin/sh
# Bundles the browser client and writes it out as C. Meson runs it: bundle.sh EMBED OUT.c DEPFILE
set -eu

embed=$1
output=$2
depfile=$3
web=$(cd "$(dirname "$0")" && pwd)
top=${web%/clients/web}
site=${output%.c}.site
browsers=es2022,chrome111,firefox121,safari16.4,ios16.4
validators=$PWD/${output%.c}.validators.js

# The lock keeps two build folders from installing over each other.
install_packages() (
    cd "$top"
    flock 9
    npm ls --omit=dev >/dev/null 2>&1 || npm ci --omit=dev --ignore-scripts --no-audit --no-fund
) 9<"$top/package.json"

write_manual() {
    cp "$top"/docs/diagrams/*.svg "$top"/docs/examples/*.json "$top"/protocol/schemas/*.json "$site"
    "$top/node_modules/.bin/esbuild" "$web/manual/build.ts" --bundle --platform=node --log-level=warning |
        node - "$top/docs" "$web/manual/page.html" "$site"
}

write_validators() {
    "$top/node_modules/.bin/esbuild" "$web/validators/build.ts" --bundle --platform=node --log-level=warning |
        node - "$top/protocol/schemas" >"$validators"
}

# Otherwise the browser would learn of the script's shared chunks, and of the table's, only once it had the script.
# The table's come last, since an invitation is shown without them.
preload_chunks() {
    {
        grep -oh 'chunk-[A-Z0-9]*\.js' "$site/kohu.js"
        basename "$site"/table-*.js
        grep -oh 'chunk-[A-Z0-9]*\.js' "$site"/table-*.js
    } | awk '!seen[$0]++' |
        sed 's|.*|    <link rel="modulepreload" href="/static/&">|' |
        sed -i '/<script type/r /dev/stdin' "$site/index.html"
}

# Brotli packs a seventh tighter than gzip, but slowly, so it is kept for what every page starts with.
compress() {
    gzip --keep --best --no-name "$site"/*.html "$site"/*.js "$site"/*.css "$site"/*.svg
    grep -oE '[A-Za-z0-9-]+\.(js|css)' "$site/index.html" | (cd "$site" && xargs node -e '
        for (const name of process.argv.slice(1)) {
            fs.writeFileSync(name + ".br", zlib.brotliCompressSync(fs.readFileSync(name)));
        }')
}

bundle() {
    write_validators
    "$top/node_modules/.bin/esbuild" "kohu=$web/src/main.tsx" "kohu=$web/styles/kohu.css" \
        --bundle --splitting --minify --format=esm --target="$browsers" --log-level=warning \
        --alias:kohu-validators="$validators" \
        --loader:.woff2=file --asset-names='[name]' --public-path=/static --outdir="$site"
    "$top/node_modules/.bin/esbuild" "own-rules=$web/src/own-rules/main.tsx" \
        --bundle --minify --format=esm --target="$browsers" --log-level=warning --outdir="$site"
    "$top/node_modules/.bin/esbuild" "early=$web/src/early.ts" "service-worker=$web/worker/main.ts" \
        --bundle --minify --format=iife --target="$browsers" --log-level=warning --outdir="$site"
    cp "$web"/static/* "$site"
    preload_chunks
    cp "$top/node_modules/@fontsource/eb-garamond/LICENSE" "$site/font-licence.txt"
    cp "$top/node_modules/preact/LICENSE" "$site/preact-licence.txt"
    cp "$top/node_modules/uqr/LICENSE" "$site/uqr-licence.txt"
    write_manual
    compress
}

list_sources() {
    printf '%s:' "$output"
    find "$web" "$top/docs" "$top/package-lock.json" "$top/tsconfig.json" "$top/protocol/schemas" |
        sed 's/ /\\ /g; s/^/ /' | tr -d '\n'
    echo
}

install_packages
rm -rf "$site"
bundle
"$embed" WEB_FILES "$output" "$site"/*
list_sources >"$depfile"
