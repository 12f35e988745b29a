// The umpire ends a battle. A campaign has an act of its own for this, since it has much to unseal.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/courtesy.h"
#include "server/referee/umpire/act.h"

static const char NOBODY[] = "nobody";

static int count_sides(const json_t *scenario) {
    return int_min((int)json_array_size(json_object_get(scenario, "sides")), SEATS_MAX);
}

Step *act_verdict(Act *act) {
    if (!snapshot_is_battle(act->game->now)) {
        refuse(act->command.refusal, "illegal",
               "A campaign has no verdict. End the campaign instead, and name its winner.");
        return NULL;
    }
    const char *roles[SEATS_MAX + 2] = {NULL};
    int sides = count_sides(act->game->scenario);
    for (int side = 0; side < sides; side++) {
        roles[side] = lookup_text(seating_side_member(act->game->scenario, side), "role");
    }
    roles[sides] = NOBODY;
    int winner = field_word(field_at(act->command, "winner"), roles);
    Draft draft;
    if (!act_begin(act, &draft)) {
        return NULL;
    }
    courtesy_end_game(&draft, (Verdict){ADJUDGED, winner < sides ? winner : NO_SEAT});
    return act_finish(act, &draft);
}

void offer_verdict(json_t *menu, const json_t *scenario, const ActsRecord *now) {
    if (!now->is_battle) {
        return;
    }
    json_t *option = act_option(menu, "The game", "verdict", "End with a verdict",
                                "This cannot be undone, since it opens the record to the players.");
    wire_set_flag(option, "announced", true);
    json_t *winner = wire_input(option, "choice", "winner", "Who has won?");
    for (int side = 0; side < count_sides(scenario); side++) {
        wire_item(winner, lookup_text(seating_side_member(scenario, side), "role"),
                  lookup_text(seating_side_member(scenario, side), "name"));
    }
    wire_item(winner, NOBODY, "Nobody: it is a draw");
}
