#include "server/referee/rollback.h"

#include "protocol/wire.h"
#include "server/referee/clock.h"

Truth *rollback_truth(const Game *game, const char *state) {
    Snapshot *earlier = snapshot_first(game->now->ruleset, game->setting, game->now->seating);
    Truth *truth =
        snapshot_load(earlier, state, &(Refusal){0}) ? earlier->ruleset->copy(earlier->truth) : NULL;
    snapshot_free(earlier);
    return truth;
}

void rollback(Draft *draft, Truth *earlier) {
    Snapshot *next = draft->next;
    next->ruleset->destroy(next->truth);
    next->truth = earlier;
    next->dice = (DiceMark){.epoch = next->dice.epoch + 1};
    wire_set_int(draft->entry, "epoch", next->dice.epoch);
    clock_set_pace(next, next->clock.pace);
}
