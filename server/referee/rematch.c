#include "server/referee/rematch.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/snapshot.h"
#include "server/scenarios/players.h"

static int side_after(const Game *game, Seat seat, int shift) {
    return (game->now->seating.sides[seat] + shift) % seating_side_count(game->scenario);
}

static bool move_teams(const Game *game, int shift, json_t *scenario) {
    json_t *players = json_object();
    FOR_SEATS_IN (seat, snapshot_commanders(game->now)) {
        const char *side = lookup_text(seating_side_member(scenario, side_after(game, seat, shift)), "role");
        wire_set_int(players, side, lookup_int(players, side) + 1);
    }
    bool fits = scenario_set_players(scenario, field_root(players, &(Refusal){0}));
    json_decref(players);
    return fits;
}

RematchPlan rematch_plan(const Game *game) {
    RematchPlan plan = {json_copy(game->scenario), .seats[UMPIRE] = UMPIRE};
    int shift = 1;
    if (!move_teams(game, shift, plan.scenario)) {
        shift = 0;
        move_teams(game, shift, plan.scenario);
    }
    Seating seating = seating_of(plan.scenario);
    Seats taken = 0;
    FOR_SEATS (seat, game->now->seating) {
        Seats vacant = seating_team(seating, side_after(game, seat, shift)) & ~taken;
        plan.seats[seat] = game->now->occupants[seat].left ? NO_SEAT : seats_next(vacant, NO_SEAT);
        taken |= plan.seats[seat] != NO_SEAT ? seats_only(plan.seats[seat]) : 0;
    }
    return plan;
}

const char *rematch_in_words(const json_t *scenario) {
    return seating_side_count(scenario) == SIDES ? "sides swapped" : "everybody playing the next side";
}
