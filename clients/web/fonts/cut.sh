#!/bin/sh
# Remakes the fonts in this folder: as much of EB Garamond as English and Māori need. fonts.css lists the same
# characters. It needs python3-fonttools and python3-brotli.
set -eu

cd "$(dirname "$0")"
usual=20-7E,A0,A7,B0,B7,D7,100-101,112-113,12A-12B,14C-14D,16A-16B,2013-2014,2018-2019,201C-201D,2026,2032-2033,2039-203A,2212
parts=$(mktemp -d)
trap 'rm -r "$parts"' EXIT

subset() {
    python3 -m fontTools.subset --name-IDs='*' --layout-features=kern,liga,tnum "$@"
}

for face in 400-normal 400-italic 600-normal; do
    whole=../../../node_modules/@fontsource/eb-garamond/files/eb-garamond-latin
    subset "$whole-$face.woff2" --unicodes="$usual" --output-file="$parts/plain.ttf"
    subset "$whole-ext-$face.woff2" --text=ĀāĒēĪīŌōŪū --output-file="$parts/macrons.ttf"
    python3 -m fontTools.merge "$parts/plain.ttf" "$parts/macrons.ttf" --output-file="$parts/both.ttf"
    subset "$parts/both.ttf" --unicodes="$usual" --flavor=woff2 --output-file="eb-garamond-usual-$face.woff2"
done
