#include "server/rules/tupara/secret/reserves.h"

#include "server/rules/tupara/known/gather.h"
#include "server/rules/tupara/known/works.h"
#include "server/rules/tupara/secret/disclose.h"
#include "server/rules/tupara/secret/report.h"

#define STUMBLED_ON "the enemy has come upon it"

static bool is_in_the_way(const Board *board, const Stand *lurker, Point at) {
    int building = site_at(board->ground, at).building;
    return bases_touch(board->rules, lurker->base.at, at) ||
           (building != NONE && building == site_at(board->ground, lurker->base.at).building);
}

// Reveals what that side has hidden where an enemy would stand. False if there is nothing.
static bool flush_out(const Umpire *umpire, Seat side, Point at) {
    const Table *rules = umpire->board->rules;
    const Army *army = &umpire->armies[side];
    bool works[WORKS_MAX] = {false};
    for (int i = 0; i < army->works_count; i++) {
        works[i] = works_hold(rules, &army->works[i].works, at);
    }
    Choice lurkers = {{false}};
    for (int i = 0; i < army->stand_count; i++) {
        const Stand *stand = &army->stands[i];
        lurkers.chosen[i] = stand_is_present(stand) && is_in_the_way(umpire->board, stand, at);
        int dug_in = lurkers.chosen[i] ? works_hiding(rules, army, &stand->base) : NONE;
        if (dug_in != NONE) {
            works[dug_in] = true;
        }
    }
    int found = disclose_next_works(army, works);
    if (found != NONE) {
        disclose_works(umpire, side, found, STUMBLED_ON);
    }
    return found != NONE || disclose_stands(umpire, side, &lurkers, RULE_HIDING, STUMBLED_ON) > 0;
}

// Places are chosen by what the side knows, so they are chosen again after each discovery.
static void set_down(const Umpire *umpire, Seat side, const Party *party, Muster muster) {
    for (bool discovered = true; discovered;) {
        Crowd crowd = crowd_of(umpire_viewpoint(umpire, side));
        gather_party(&crowd, party, muster);
        discovered = false;
        for (int i = 0; i < party->count && !discovered; i++) {
            Point at = crowd.places[party->stands[i]];
            umpire_stand(umpire, side, party->stands[i])->base.at = at;
            discovered = flush_out(umpire, seat_opponent(side), at);
        }
    }
}

static void bring_on(const Umpire *umpire, Seat side, int unit) {
    Army *army = &umpire->armies[side];
    Party party = {.count = 0};
    Choice arrivals = {{false}};
    for (int i = 0; i < army->stand_count; i++) {
        Stand *stand = &army->stands[i];
        if (stand->unit == unit && stand->presence == IN_RESERVE && stand->base.troop != GHOST) {
            stand->presence = ON_TABLE;
            party.stands[party.count++] = i;
            arrivals.chosen[i] = true;
        }
    }
    if (party.count == 0) {
        return;
    }
    Muster muster = {army->roster->units[unit].entry, .facing = army->stands[party.stands[0]].base.facing};
    set_down(umpire, side, &party, muster);
    disclose_stands(umpire, side, &arrivals, RULE_SCENARIO, "it has just arrived");
}

void reserves_bring_on(const Umpire *umpire, Seat side) {
    const Roster *roster = umpire->armies[side].roster;
    for (int unit = 0; unit < roster->unit_count; unit++) {
        if (roster->units[unit].arrives != NONE && roster->units[unit].arrives <= umpire->board->time) {
            bring_on(umpire, side, unit);
        }
    }
}
