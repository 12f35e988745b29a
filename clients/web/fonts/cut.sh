#!/bin/sh
# Remakes the fonts in this folder: EB Garamond's vowels with macrons. It needs python3-fonttools and python3-brotli.
set -eu

cd "$(dirname "$0")"
for face in 400-normal 400-italic 600-normal; do
    python3 -m fontTools.subset "../../../node_modules/@fontsource/eb-garamond/files/eb-garamond-latin-ext-$face.woff2" \
        --text=ĀāĒēĪīŌōŪū --flavor=woff2 --name-IDs='*' --output-file="eb-garamond-macrons-$face.woff2"
done
