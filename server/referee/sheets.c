// A campaign's battle on paper. Each sheet is that side's view of the battle as it would open here, so it
// tells him what the battle's own rules would, and no more. Allies stand at one table, so they share a sheet.
#include "server/referee/front.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/referee/snapshot.h"
#include "server/rules/seeded_dice.h"

static bool is_his(const Summons *summons, int side, Seat viewer) {
    Seats commanders = seats_only(UMPIRE);
    for (int place = 0; place < TEAM_MAX; place++) {
        commanders |= summons->commanders[side][place];
    }
    return (commanders & seats_only(viewer)) != 0;
}

static bool find_battle(const Game *game, Seat viewer, Field handle, Summons *summons) {
    const char *wanted = field_text(handle, ROLE_SIZE);
    for (int after = 0; game_next_battle(game, after, summons); after = summons->battle) {
        if ((is_his(summons, 0, viewer) || is_his(summons, 1, viewer)) &&
            text_equal(
                game->now->ruleset->front->handle(snapshot_truth(game->now), summons->battle, viewer).text,
                wanted)) {
            return true;
        }
    }
    return field_fault(handle, "must be a battle of yours that has no result yet.");
}

// The views borrow from the setting, so this is a copy.
static json_t *draw(GameInfo info, const Ruleset *ruleset, const Truth *truth, Seat viewer) {
    json_t *view = game_info_draw(info, ruleset, truth, viewer);
    json_t *copy = json_deep_copy(view);
    json_decref(view);
    json_object_del(copy, "prompt");
    json_object_del(copy, "waiting");
    return copy;
}

static json_t *draw_all(const json_t *scenario, const Summons *summons, Seat viewer) {
    static const Occupant OCCUPANTS[HOLDERS] = {{.name = "A commander"}, {.name = "A commander"}};
    const Ruleset *ruleset = ruleset_named(lookup_text(scenario, "ruleset"));
    Setting *setting = ruleset->read_setting(field_root(scenario, &(Refusal){0}));
    Truth *truth = ruleset->create(setting);
    Rng seeds = rng_seeded((uint64_t)summons->seed);
    SeededDice dice = seeded_dice(&seeds, SIDES);
    EventSink sink = {.seating = BATTLE};
    ruleset->start(truth, &dice.dice, &sink);
    events_clear(&sink);

    GameInfo info = {scenario, BATTLE, OCCUPANTS, "", true, 0};
    json_t *papers = json_pack("{so}", "map", draw(info, ruleset, truth, SPECTATORS));
    for (int side = 0; side < SIDES; side++) {
        if (is_his(summons, side, viewer)) {
            json_object_set_new(wire_object(papers, "sheets"), seating_role(scenario, side),
                                draw(info, ruleset, truth, side));
        }
    }
    ruleset->destroy(truth);
    ruleset->free_setting(setting);
    return papers;
}

json_t *game_battle_sheets(const Game *game, Seat viewer, Field handle) {
    Summons summons;
    if (!find_battle(game, viewer, handle, &summons)) {
        return NULL;
    }
    // The cause could name a secret.
    json_t *scenario = game_battle_scenario(game, summons.battle, &(Refusal){0});
    if (scenario == NULL) {
        refuse(handle.refusal, "damaged", "Kohu cannot lay out this battle.");
        return NULL;
    }
    json_t *papers = draw_all(scenario, &summons, viewer);
    json_decref(scenario);
    return papers;
}
