// The umpire ends a battle. A campaign has an act of its own for this, since it has much to unseal.
#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/courtesy.h"
#include "server/referee/umpire/act.h"

static const char NOBODY[] = "nobody";

// An alliance wins as one, so it is offered once, by its first side that is still in the game.
static Sides candidates(const json_t *scenario, Sides out) {
    Sides firsts = 0;
    FOR_SEATS_IN (side, seating_all_sides(scenario) & ~out) {
        firsts |= (seating_allies(scenario, side) & firsts) == 0 ? seats_only(side) : 0;
    }
    return firsts;
}

Step *act_verdict(Act *act) {
    if (!snapshot_is_battle(act->game->now)) {
        refuse(act->command.refusal, "illegal",
               "A campaign has no verdict. End the campaign instead, and name its winner.");
        return NULL;
    }
    const char *roles[SEATS_MAX + 2] = {NULL};
    int sides = seating_side_count(act->game->scenario);
    for (int side = 0; side < sides; side++) {
        roles[side] = lookup_text(seating_side_member(act->game->scenario, side), "role");
    }
    roles[sides] = NOBODY;
    int winner = field_word(field_at(act->command, "winner"), roles);
    if (seats_hold(act->game->now->out, winner)) {
        refuse(act->command.refusal, "illegal", "That side is out of the game.");
    }
    Draft draft;
    if (!act_begin(act, &draft)) {
        return NULL;
    }
    courtesy_end_game(&draft, (Verdict){ADJUDGED, winner < sides ? winner : NO_SEAT, 0});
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
    FOR_SEATS_IN (side, candidates(scenario, now->out)) {
        const json_t *member = seating_side_member(scenario, side);
        bool allied = seats_count(seating_allies(scenario, side)) > 1;
        wire_item(winner, lookup_text(member, "role"), lookup_text(member, allied ? "alliance" : "name"));
    }
    wire_item(winner, NOBODY, "Nobody: it is a draw");
}
