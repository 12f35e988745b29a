#!/usr/bin/env bash
# Usage: tests/lint/layers.sh [TREE]
# Fails on an include that points the wrong way, or that closes a circle.
# This is what keeps the truth from the network, from whatever builds a view, and from the computer players.
set -euo pipefail
cd "${1:-$(dirname "$0")/../..}"

readonly SHARED='common|protocol'
readonly RULES="$SHARED|server/rules|server/tabletop"
readonly GAMES="$RULES|server/referee|server/scenarios"
readonly ROOMS="$GAMES|server/computer|server/store|server/rooms"

# The folders in which the includes between modules (NAME.c with NAME.h) may make no circle.
readonly ORDERED='server/(campaigns|cli|http|jobs|rooms|sockets)'

# A folder of server/rules is a ruleset, and a layer of its own.
layer_of() {
    case $1 in
    server/rules/*/*) [[ $1 =~ ^server/rules/[^/]+ ]] ;;
    server/*/*) [[ $1 =~ ^server/[^/]+ ]] ;;
    *) [[ $1 =~ ^[^/]+ ]] ;;
    esac
    layer=${BASH_REMATCH[0]}
}

# The layers that a file may include besides its own, as a pattern. A new layer must be listed here.
visible_from() {
    case $1 in
    common/*) visible='common' ;;
    protocol/* | clients/* | server/embed/* | server/net/*) visible=$SHARED ;;
    server/store/*) visible="$SHARED|server/referee" ;; # for the Step that it writes
    server/computer/*/*) [[ $1 =~ ^server/computer/([^/]+) ]] && visible="$RULES|server/rules/${BASH_REMATCH[1]}" ;;
    server/computer/*) visible=$RULES ;;
    server/rules/campaign/* | server/rules/*/files/drafting.c) visible="$RULES|server/rules/landscape" ;;
    server/rules/* | server/tabletop/*) visible=$RULES ;;
    server/scenarios/terrain.[ch]) visible="$GAMES|server/rules/landscape" ;;
    server/referee/* | server/scenarios/* | server/audit/*) visible=$GAMES ;;
    server/simulate/*) visible="$GAMES|server/computer" ;;
    server/review/*) visible="$GAMES|server/(audit|computer|store)" ;;
    server/rooms/* | server/campaigns/*) visible=$ROOMS ;;
    server/sockets/* | server/jobs/*) visible="$ROOMS|server/net" ;;
    server/http/*) visible="$ROOMS|server/net|server/rules/landscape|server/audit|server/review|server/simulate" ;;
    server/cli/*) visible="$ROOMS|clients|server/(audit|campaigns|http|jobs|net|simulate|sockets)" ;;
    *) visible='no layer' ;;
    esac
}

faults=0
edges=

fault() {
    printf '%s\n' "$1" >&2
    faults=$((faults + 1))
}

# Takes a file, a line number, the include's opening mark and its path.
check_include() {
    local file=$1 place=$1:$2 mark=$3 path=$4 layer own visible
    if [[ $path =~ (^|/)\.{0,2}/ || ($mark == '"' && ! $path =~ ^(common|protocol|server|clients|tests)/) ]]; then
        fault "$place: write \"$path\" from the top of the tree."
    elif [[ $path == server/referee/truth.h && ! $file =~ ^server/(referee/truth|audit/truth_replay|review/chances)\.c$ ]]; then
        fault "$place: only the replay or review of a finished game may include $path."
    elif [[ $file == @(server/rules/*/known/*|server/computer/*) && $path == server/rules/*/* &&
        $path != server/rules/*/known/* ]]; then
        fault "$place: what has only a seat's knowledge may include nothing of a ruleset but its known/."
    elif [[ $path =~ ^(common|protocol|server|clients|tests)/ ]]; then
        layer_of "$file"
        own=$layer
        layer_of "$path"
        visible_from "$file"
        [[ $layer == "$own" || $layer =~ ^($visible)$ ]] || fault "$place: $own may not include $path."
        [[ ! $own =~ ^$ORDERED$ ]] || edges+="${file%.*} ${path%.*}"$'\n'
    fi
}

readonly INCLUDE='^([^:]+):([0-9]+):[^"<]*(["<])([^">]+)'
includes=$(grep -rnE --include='*.[ch]' '^\s*#\s*include' common protocol server clients)
while IFS= read -r line; do
    if [[ $line =~ $INCLUDE ]]; then
        check_include "${BASH_REMATCH[@]:1}"
    else
        fault "$line: name the file outright."
    fi
done <<<"$includes"
if ! circles=$(tsort <<<"$edges" 2>&1 >/dev/null); then
    fault "These modules include each other in a circle:"$'\n'"$circles"
fi
if dumps=$(grep -rnw json_dumps protocol server/{referee,rules,tabletop}); then
    fault "Use wire_dump in what a step runs (see common/json_memory.h):"$'\n'"$dumps"
fi
((faults == 0))
