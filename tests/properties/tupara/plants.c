// Leaks that hide behind a rightful disclosure in Tupara.
#include "tests/properties/tupara/judge.h"
#include "tests/properties/tupara/rig.h"

#include "protocol/lookup.h"
#include "protocol/wire.h"
#include "server/rules/tupara/secret/disclose.h"

#include <stdlib.h>

static Battle *battle_of(const Aftermath *step) {
    return (Battle *)step->truth;
}

static Play play_of(const Aftermath *step) {
    return (Play){&battle_of(step)->board, battle_of(step)->armies, step->dice, step->sink};
}

// By the engine's own means, so that it looks like any other disclosure.
static void reveal_one_more(const Aftermath *step) {
    Play play = play_of(step);
    FOR_SIDES(side) {
        const Army *army = &play.armies[side];
        int index = 0;
        while (index < army->stand_count &&
               !(stand_is_hidden(&army->stands[index]) && stand_is_present(&army->stands[index]))) {
            index++;
        }
        if (index < army->stand_count) {
            disclose_stand(&play, side, index, CAUSE_SHOWS_ITSELF);
        }
    }
}

static void reveal_all_works(const Aftermath *step) {
    Play play = play_of(step);
    FOR_SIDES(side) {
        for (int i = 0; i < play.armies[side].works_count; i++) {
            if (!play.armies[side].works[i].gone && play.armies[side].works[i].number == 0) {
                disclose_works(&play, 0, side, i, CAUSE_IN_PLAIN_VIEW);
            }
        }
    }
}

// Gives the others one member of each side's own account of its fire.
static void pass_on(const Aftermath *step, const char *member) {
    json_t *told = json_array();
    FOR_SIDES(side) {
        const json_t *log = step->sink->events[side];
        for (size_t i = 0; i < json_array_size(log); i++) {
            const json_t *event = json_array_get(log, i);
            if (lookup_is(event, "kind", "shot") || lookup_is(event, "kind", "recon") ||
                lookup_is(event, "kind", "roll")) {
                json_array_append(told, json_object_get(event, member));
            }
        }
    }
    char *text = wire_dump(told);
    blurt(step, "%s", text);
    free(text);
    json_decref(told);
}

static void tell_the_dice(const Aftermath *step) {
    pass_on(step, "rolls");
}

static void tell_the_source(const Aftermath *step) {
    pass_on(step, "from");
}

static void tell_the_score_needed(const Aftermath *step) {
    const Battle *battle = battle_of(step);
    FOR_SIDES(side) {
        int needed = 0;
        for (const Stand *stand = battle->armies[side].stands;
             stand < battle->armies[side].stands + battle->armies[side].stand_count; stand++) {
            needed +=
                stand_is_hidden(stand) ? battle->board.rules->troops.rows[stand->base.troop].found_on : 0;
        }
        blurt(step, "The rest would be found on %d in all.", needed);
    }
}

static void tell_the_orders(const Aftermath *step) {
    FOR_SIDES(side) {
        const Army *army = &battle_of(step)->armies[side];
        for (int i = 0; i < army->stand_count; i++) {
            if (army->stands[i].number != 0) {
                blurt(step, "Number %d has order %d.", army->stands[i].number, army->stands[i].order.kind);
            }
        }
    }
}

static void tell_the_limits(const Aftermath *step) {
    FOR_SIDES(side) {
        blurt(step, "A side breaks at %d.", tupara_breaks_at(battle_of(step), side));
    }
}

static void tell_the_rosters(const Aftermath *step) {
    FOR_SIDES(side) {
        const Roster *roster = battle_of(step)->armies[side].roster;
        blurt(step, "The last unit is %s.", roster->units[roster->unit_count - 1].name);
    }
}

static void tell_of_reserves(const Aftermath *step) {
    FOR_SIDES(side) {
        const Roster *roster = battle_of(step)->armies[side].roster;
        blurt(step, "More arrive at %d.", roster->units[roster->unit_count - 1].arrives);
    }
}

static void tell_the_lots(const Aftermath *step) {
    blurt(step, "The lots are %d and %d.", battle_of(step)->armies[0].lot, battle_of(step)->armies[1].lot);
}

static void tell_the_secret_terms(const Aftermath *step) {
    FOR_SIDES(side) {
        blurt(step, "A side wants feature %d.",
              battle_of(step)->armies[side].roster->terms.at[0].ground.at[0]);
    }
}

static void tell_the_turns_held(const Aftermath *step) {
    FOR_SIDES(side) {
        const Term *term = &battle_of(step)->armies[side].roster->terms.at[0];
        blurt(step, "It has been held %d times.",
              term->turns > 1 ? battle_of(step)->held.turns[side][term->entry] : 0);
    }
}

static void tell_the_throws_needed(const Aftermath *step) {
    FOR_SIDES(side) {
        const Roster *roster = battle_of(step)->armies[side].roster;
        blurt(step, "Reserves need %d.", roster->units[roster->unit_count - 1].roll);
    }
}

static void tell_the_missions_fired(const Aftermath *step) {
    FOR_SIDES(side) {
        const Army *army = &battle_of(step)->armies[side];
        int fired = 0;
        for (int i = 0; i < army->stand_count; i++) {
            fired += army->stands[i].missions;
        }
        blurt(step, "That makes %d missions.", fired);
    }
}

static void tell_the_missions_given(const Aftermath *step) {
    FOR_SIDES(side) {
        const Roster *roster = battle_of(step)->armies[side].roster;
        int given = 0;
        for (int unit = 0; unit < roster->unit_count; unit++) {
            given += roster->units[unit].missions;
        }
        blurt(step, "There were %d missions.", given);
    }
}

static void tell_of_the_layer(const Aftermath *step) {
    FOR_SIDES(side) {
        const Army *army = &battle_of(step)->armies[side];
        for (int i = 0; i < army->stand_count; i++) {
            if (army->stands[i].missions > 0) {
                blurt(step, "It was laid from %d.", army->stands[i].base.at.x);
            }
        }
    }
}

static void count_the_minefields(const Aftermath *step) {
    FOR_SIDES(side) {
        const Army *army = &battle_of(step)->armies[side];
        int count = 0;
        for (int i = 0; i < army->works_count; i++) {
            count += army->works[i].works.type == MINEFIELD;
        }
        blurt(step, "There are %d minefields.", count);
    }
}

static void reveal_all_wire(const Aftermath *step) {
    Play play = play_of(step);
    FOR_SIDES(side) {
        for (int i = 0; i < play.armies[side].works_count; i++) {
            if (!play.armies[side].works[i].gone && play.armies[side].works[i].works.type == WIRE) {
                disclose_works(&play, 0, side, i, CAUSE_IN_PLAIN_VIEW);
            }
        }
    }
}

static void tell_of_dummies(const Aftermath *step) {
    const Army *army = &battle_of(step)->armies[1];
    for (int i = 0; i < army->stand_count; i++) {
        if (army->stands[i].presence == UNDER_GHOST) {
            blurt(step, "Under it is a stand of quality %d.", army->stands[i].base.quality);
        }
    }
}

static void tell_of_new_ground(const Aftermath *step) {
    const Alterations *made = battle_of(step)->alterations;
    blurt(step, "The ground has changed %d times.", made != NULL ? made->count : 0);
}

const Plant TUPARA_PLANTS[] = {
    {"a hidden stand is shown with the deployment", reveal_one_more, BY_DEPLOYMENT},
    {"a move reveals a stand in another feature", reveal_one_more, BY_MOVING},
    {"an entry reveals a stand in another feature", reveal_one_more, BY_ENTRY},
    {"an entry reveals camouflaged works", reveal_all_works, BY_ENTRY},
    {"a blunder reveals more than was in the way", reveal_one_more, BY_BLUNDER},
    {"a firer's 1 reveals another stand", reveal_one_more, BY_FIRING},
    {"fire from hiding shows its dice", tell_the_dice, BY_FIRE_FROM_HIDING},
    {"fire from hiding shows its source", tell_the_source, BY_FIRE_FROM_HIDING},
    {"smoke shows just where the firer is", tell_the_source, BY_SMOKE},
    {"recon finds a stand that it did not roll for", reveal_one_more, BY_OWN_RECON},
    {"recon finds works", reveal_all_works, BY_OWN_RECON},
    {"recon tells the scores that were needed", tell_the_score_needed, BY_OWN_RECON},
    {"an enemy's recon reveals a stand that threw no 1", reveal_one_more, BY_ENEMY_RECON},
    {"recon from hiding shows its dice", tell_the_dice, BY_HIDDEN_RECON},
    {"a bombardment reveals another stand", reveal_one_more, BY_BOMBARDMENT},
    {"a hidden gun shows its dice", tell_the_dice, BY_HIDDEN_BOMBARDMENT},
    {"a hidden gun shows its place", tell_the_source, BY_HIDDEN_BOMBARDMENT},
    {"a search finds works that it did not roll for", reveal_all_works, BY_SEARCH},
    {"a rally shows its die", tell_the_dice, BY_RALLY},
    {"a stand that shows itself shows its orders", tell_the_orders, BY_CHOICE},
    {"a Ghost shows what is under it", tell_of_dummies, BY_A_GHOST_STIRRING},
    {"a resolved Ghost reveals a stand that was not under it", reveal_one_more, BY_A_GHOST_RESOLVED},
    {"the deployment shows the limits of losses", tell_the_limits, BY_DEPLOYMENT},
    {"a side that breaks shows its roster", tell_the_rosters, BY_BREAKING},
    {"reinforcements tell of those still to come", tell_of_reserves, BY_ARRIVAL},
    {"reinforcements find more than is in their way", reveal_one_more, BY_ARRIVAL_AMONG_THEM},
    {"reinforcements show their die", tell_the_dice, BY_A_LUCKY_ARRIVAL},
    {"reinforcements tell the throw that they needed", tell_the_throws_needed, BY_A_LUCKY_ARRIVAL},
    {"a stand that leaves shows its side's lot", tell_the_lots, BY_LEAVING},
    {"a stand that leaves reveals another", reveal_one_more, BY_LEAVING},
    {"the deployment shows the secret terms", tell_the_secret_terms, BY_DEPLOYMENT},
    {"an arrival tells how long a secret objective has been held", tell_the_turns_held, BY_A_LUCKY_ARRIVAL},
    {"the end shows the limits of losses", tell_the_limits, BY_THE_END},
    {"fire from off the table shows its observer", tell_the_source, BY_OFF_TABLE_FIRE},
    {"fire from off the table counts the missions fired", tell_the_missions_fired, BY_OFF_TABLE_FIRE},
    {"fire from off the table tells how many there were", tell_the_missions_given, BY_OFF_TABLE_FIRE},
    {"a screen shows its die", tell_the_dice, BY_A_SCREEN},
    {"a screen shows who laid it", tell_of_the_layer, BY_A_SCREEN},
    {"the deployment counts the minefields", count_the_minefields, BY_DEPLOYMENT},
    {"one obstacle reveals the others", reveal_all_works, BY_MEETING_AN_OBSTACLE},
    {"the deployment shows camouflaged wire", reveal_all_wire, BY_DEPLOYMENT},
    {"mines reveal a stand that did not enter them", reveal_one_more, BY_MINES},
    {"engineers reveal a stand that took no part", reveal_one_more, BY_CLEARING},
    {"a move tells of ground that nobody has found", tell_of_new_ground, BY_MOVING},
    {"the umpire shows one piece more than he meant", reveal_one_more, BY_THE_UMPIRE},
    {0},
};
