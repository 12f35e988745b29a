#!/usr/bin/env bash
# Makes build/kohu_VERSION_ARCHITECTURE.deb from the optimised build. "./run package" does both.
set -euo pipefail
cd "$(dirname "$0")/../.."
umask 022

readonly TREE=build/package/kohu
version=$(build/kohu-server --version | cut -d ' ' -f 2)

write_changelog() {
    printf 'kohu (%s) unstable; urgency=medium\n\n  * Kohu %s.\n\n -- %s  %s\n' "$version" "$version" \
        "$(sed -n 's/^Maintainer: //p' server/package/debian/control)" \
        "$(date --rfc-email --date "@${SOURCE_DATE_EPOCH:-$EPOCHSECONDS}")"
}

# The server has the browser client inside it, and so these.
write_copyright() {
    cat LICENSE
    for bundled in preact uqr @fontsource/eb-garamond; do
        printf '\n\nkohu-server includes %s, under this licence:\n\n' "$bundled"
        cat "node_modules/$bundled/LICENSE"
    done
}

rm -rf build/package
mkdir -p "$TREE"
cp -r server/package/debian server/package/kohu.conf "$TREE"
write_changelog >"$TREE/debian/changelog"
write_copyright >"$TREE/debian/copyright"
meson install -C build/release --quiet --destdir "$PWD/$TREE/staged"
# The build folder's prefix is its owner's choice, and a package's is /usr.
prefix=$(dirname "$(dirname "$(find "$TREE/staged" -type f -name kohu-server)")")
mv "$prefix" "$TREE/usr"
cp -r docs/. protocol/schemas "$TREE/usr/share/doc/kohu"
find "$TREE/usr/share/doc/kohu" -name '*.md' -exec sed -i 's|(\.\./\.\./protocol/schemas|(../schemas|g' {} +
(cd "$TREE" && DEB_BUILD_OPTIONS=noautodbgsym dpkg-buildpackage --build=binary --no-sign) >&2
rm -f build/kohu_*.deb
mv build/package/kohu_*.deb build/
ls build/kohu_*.deb
