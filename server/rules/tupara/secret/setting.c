#include "server/rules/tupara/secret/setting.h"

#include "server/rules/tupara/files/victory.h"
#include "server/rules/tupara/known/deploy.h"
#include "server/rules/tupara/known/gather.h"
#include "server/rules/tupara/known/view.h"
#include "server/rules/tupara/known/works.h"

#include <stdlib.h>

void tupara_free_setting(Setting *setting) {
    Scenario *scenario = (Scenario *)setting;
    ground_free(scenario->ground);
    free(scenario->ground);
    for (Seat seat = 0; seat < SIDES; seat++) {
        free(scenario->rosters[seat]);
        free(scenario->blank_rosters[seat]);
    }
    free(scenario);
}

static Field unit_entry(Field side, const Stand *stand) {
    return field_item(field_at(side, "units"), stand->unit);
}

static Field stand_entry(Field side, const Stand *stand) {
    return field_item(field_at(unit_entry(side, stand), "stands"), stand->ordinal - 1);
}

// One entry may stand for several works.
static Field works_entry(Field side, int works) {
    Field list = field_at(side, "works");
    int entry = 0;
    while ((works -= field_int_or(field_at(field_item(list, entry), "count"), 1, WORKS_MAX, 1)) >= 0) {
        entry++;
    }
    return field_item(list, entry);
}

static void check_fixed_stands(Viewpoint view, Field side) {
    Crowd crowd = crowd_of(view);
    for (int i = 0; i < view.army->stand_count; i++) {
        const Stand *stand = &view.army->stands[i];
        Refusal why = {0};
        if (stand->fixed && !(gather_allows(&crowd, i, stand->base.at, false, &why) &&
                              gather_hides(view.board->ground, stand, stand->base.at, &why))) {
            field_fault(stand_entry(side, stand), "puts %s where it cannot be. %s",
                        name_of_stand(view.army, i).text, why.message);
        }
    }
}

static void check_fixed_works(Viewpoint view, Field side) {
    for (int i = 0; i < view.army->works_count; i++) {
        const OwnWorks *own = &view.army->works[i];
        Refusal why = {0};
        if (own->fixed && !deploy_allows_works(view, i, &own->works, &why)) {
            field_fault(works_entry(side, i), "puts a %s where it cannot be. %s",
                        works_title(own->works.type), why.message);
        }
    }
}

// Else the other side could deploy on top of it, unawares.
static void check_clear_of_enemy(const Battle *battle, Seat seat, Field side) {
    const Army *army = &battle->armies[seat];
    Ranks enemy;
    army_ranks(&battle->armies[seat_opponent(seat)], &enemy);
    const Side *other = &battle->board.ground->sides[seat_opponent(seat)];
    for (int i = 0; i < army->stand_count; i++) {
        Point at = army->stands[i].base.at;
        bool trespasses = zone_holds(other, NONE, at);
        for (int j = 0; j < enemy.count; j++) {
            trespasses |= bases_overlap(battle->board.rules, at, enemy.bases[j]->at);
        }
        if (army->stands[i].fixed && trespasses) {
            field_fault(stand_entry(side, &army->stands[i]), "puts %s on top of the enemy, or in their zone.",
                        name_of_stand(army, i).text);
        }
    }
}

static void check_arrivals(Viewpoint view, Field side) {
    for (int i = 0; i < view.army->stand_count; i++) {
        const Stand *stand = &view.army->stands[i];
        Crowd crowd = crowd_of(view);
        if (stand->presence == IN_RESERVE && stand->base.troop != GHOST &&
            !gather_party(
                &crowd, &(Party){{i}, 1},
                (Muster){view.army->roster->units[stand->unit].entry, .facing = stand->base.facing})) {
            field_fault(field_at(unit_entry(side, stand), "arrives"), "has no room for %s where it arrives.",
                        name_of_stand(view.army, i).text);
        }
    }
}

static void try_deploying(Scenario *scenario, Seat seat, Field side) {
    Army *army = &scenario->first.armies[seat];
    Rng rng = rng_seeded(0);
    Misfit misfit;
    if (!deploy_for(&scenario->first.board, army, seat, NONE, &rng, DEPLOY_ANYHOW, &misfit)) {
        field_fault(field_at(side, "zones"), "cannot hold the whole force. %s",
                    deploy_misfit_text(army, misfit).text);
        return;
    }
    Viewpoint view = viewpoint_of_side(&scenario->first.board, army, seat);
    check_fixed_stands(view, side);
    check_fixed_works(view, side);
    check_arrivals(view, side);
}

static Roster *blank_roster(const Table *rules, const Side *side) {
    Roster *roster = memory_zeroed(1, sizeof *roster);
    roster->types = &rules->troops;
    for (int unit = 0; unit < UNITS_MAX; unit++) {
        roster->units[unit] = (UnitEntry){.zone = NONE, .hidden = side->hidden, .arrives = NONE};
    }
    return roster;
}

Setting *tupara_read_setting(Field resolved) {
    Scenario *scenario = memory_zeroed(1, sizeof *scenario);
    Ground *ground = scenario->ground = memory_zeroed(1, sizeof *ground);
    Field file = ground_read(ground, resolved);
    for (Seat seat = 0; seat < SIDES; seat++) {
        scenario->rosters[seat] = memory_zeroed(1, sizeof(Roster));
    }
    victory_read(ground, scenario->rosters, file);
    scenario->first.board = (Board){ground, &ground->rules, .phasing = int_max(ground->first, 0),
                                    .time = ground->start_time, .result.winner = NONE};
    for (Seat seat = 0; seat < SIDES; seat++) {
        scenario->blank_rosters[seat] = blank_roster(&ground->rules, &ground->sides[seat]);
        army_read(&scenario->first.armies[seat], scenario->rosters[seat], ground, seat,
                  field_item(field_at(file, "sides"), seat));
    }
    bool readable = !refused(file.refusal);
    for (Seat seat = 0; seat < SIDES && readable; seat++) {
        try_deploying(scenario, seat, field_item(field_at(file, "sides"), seat));
    }
    bool deployed = !refused(file.refusal);
    for (Seat seat = 0; seat < SIDES && deployed; seat++) {
        check_clear_of_enemy(&scenario->first, seat, field_item(field_at(file, "sides"), seat));
    }
    if (refused(file.refusal)) {
        tupara_free_setting((Setting *)scenario);
        return NULL;
    }
    view_prepare(ground);
    return (Setting *)scenario;
}
