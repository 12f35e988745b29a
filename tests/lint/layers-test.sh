#!/usr/bin/env bash
# Shows that layers.sh can fail: each case is a tree with a few includes in it.
set -euo pipefail
layers=$(dirname "$(readlink -f "$0")")/layers.sh
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
status=0

# Takes the verdict, and then each file with what it includes.
expect() {
    local tree verdict=allowed complaint i
    tree=$(mktemp -d -p "$scratch")
    mkdir -p "$tree"/{common,protocol,server,clients}
    for ((i = 2; i < $#; i += 2)); do
        mkdir -p "$tree/$(dirname "${!i}")"
        printf '#include %s\n' "${@:i+1:1}" >"$tree/${!i}"
    done
    if ! complaint=$("$layers" "$tree" 2>&1); then
        verdict=broken
        [[ $complaint != "$2:1:"* ]] || verdict=forbidden
        [[ $complaint != *circle*"${2%.*}"* ]] || verdict=circular
    fi
    if [[ $verdict != "$1" ]]; then
        printf '%s including %s should be %s, but is %s.\n' "$2" "$3" "$1" "$verdict" >&2
        status=1
    fi
}

expect allowed common/text.c '<string.h>'
expect allowed protocol/wire.c '"common/text.h"'
expect allowed server/rules/tupara/known/fire.c '"server/rules/dice.h"'
expect allowed server/rules/tupara/known/fire.c '"server/rules/tupara/known/sight.h"'
expect allowed server/rules/tupara/secret/fire.c '"server/rules/tupara/known/sight.h"'
expect allowed server/rules/tupara/known/sight.c '"server/tabletop/sightline.h"'
expect allowed server/computer/tupara/advance.c '"server/rules/tupara/known/sight.h"'
expect allowed server/referee/game.c '"server/rules/ruleset.h"'
expect allowed server/jobs/computer.c '"server/computer/computer.h"'

expect forbidden common/text.c '"protocol/wire.h"'
expect forbidden protocol/wire.h '"server/rules/seat.h"'
expect forbidden server/rules/dice.c '"server/referee/game.h"'
expect forbidden server/rules/dice.c '"server/rules/tupara/tupara.h"'
expect forbidden server/rules/tupara/known/fire.c '"server/rules/skirmish/shoot.h"'
expect forbidden server/referee/game.c '"server/rules/tupara/secret/truth.h"'
for closed in secret/battle.h files/save.h tupara.h; do
    expect forbidden server/rules/tupara/known/view.c "\"server/rules/tupara/$closed\""
    expect forbidden server/computer/tupara/advance.c "\"server/rules/tupara/$closed\""
done
expect forbidden server/computer/tupara/advance.c '"server/rules/skirmish/known/board.h"'
expect forbidden server/computer/computer.c '"server/referee/game.h"'
expect forbidden server/tabletop/terrain.c '"server/rules/tupara/known/table.h"'
expect forbidden server/referee/game.c '"server/store/store.h"'
expect forbidden server/sockets/session.c '"server/referee/truth.h"'
expect forbidden server/store/store.c '"server/rules/ruleset.h"'
expect forbidden server/net/socket.c '"server/rules/seat.h"'
expect forbidden server/net/socket.c '"server/rooms/room.h"'
expect forbidden server/unlisted/new.c '"common/text.h"'
expect forbidden server/rooms/room.c '"tests/support/dice.h"'
expect forbidden clients/lib/api.c '"server/rules/ruleset.h"'
expect forbidden clients/lib/api.c '<server/rules/ruleset.h>'
expect forbidden clients/lib/api.c '"common/../server/rules/ruleset.h"'
expect forbidden clients/lib/api.c '"api.h"'
expect forbidden clients/lib/api.c 'SOME_MACRO'

for upper in http sockets jobs campaigns; do
    expect allowed "server/$upper/a.c" '"server/rooms/task.h"'
    expect forbidden server/rooms/room.c "\"server/$upper/a.h\""
    for other in http sockets jobs campaigns; do
        [[ $other == "$upper" ]] || expect forbidden "server/$upper/a.c" "\"server/$other/b.h\""
    done
done
expect forbidden server/rooms/room.c '"server/net/net.h"'
expect forbidden server/sockets/query.c '"clients/lib/api.h"'

expect allowed server/rooms/a.c '"server/rooms/a.h"' server/rooms/a.h '"server/rooms/b.h"'
expect circular server/rooms/a.c '"server/rooms/b.h"' server/rooms/b.c '"server/rooms/a.h"'
expect circular server/http/a.h '"server/http/b.h"' server/http/b.c '"server/http/c.h"' server/http/c.c '"server/http/a.h"'
exit "$status"
