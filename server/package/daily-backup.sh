#!/usr/bin/env bash
# Usage: daily-backup [DATA BACKUPS CONFIG]
# Writes and verifies a backup, named for the day of the week, and tells the host if that fails.
set -uo pipefail
data=${1-/var/lib/kohu} backups=${2-/var/backups/kohu} config=${3-/etc/kohu/kohu.conf}

report=$(timeout --verbose 6h kohu-server backup --data "$data" --force "$backups/kohu-$(LC_ALL=C date +%a).sqlite" 2>&1)
status=$?
printf '%s\n' "$report"
if ((status != 0)); then
    # The earlier lines name damaged games, and whoever knows a game's id can watch it.
    cause=$(grep -v '^kohu-server: Game ' <<<"$report" | tail -n 1)
    cause=${cause#kohu-server: }
    kohu-server alert --data "$data" --config "$config" "The daily backup failed. ${cause:-Its exit status was $status.}"
fi
exit "$status"
