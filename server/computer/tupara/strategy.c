// The keen computer's way of playing Tupara.
#include "server/computer/tupara/strategy.h"

#include "server/computer/strategy.h"
#include "server/computer/tupara/tactics.h"

#include <stdlib.h>

extern const Ruleset TUPARA;

// A mission cannot lose the initiative, so it goes before anything that could. A stand has only one to give,
// and smoke that gets a party moving is worth more than a shot.
static Command next_mission(const Situation *situation) {
    BestAction best = {0};
    consider_smoke(situation, &best);
    if (best.command.verb == NULL) {
        consider_missions(situation, &best);
    }
    return best.command;
}

static void consider_close_combat(const Situation *situation, BestAction *best) {
    (situation->manner->thorough ? consider_charges : consider_assaults)(situation, best);
}

static void consider_facing(const Situation *situation, BestAction *best) {
    consider_pivots(situation, best);
    consider_forming(situation, best);
}

// A safe action loses nothing by going first, so the rest need not be weighed until there is none.
static Command best_action(const Situation *situation) {
    static void (*const IN_ORDER[])(const Situation *, BestAction *) = {
        consider_exits,    consider_close_combat,     consider_searches, consider_clearing,
        consider_stalking, consider_quiet_moves,      consider_facing,   consider_fire,
        consider_rallies,  consider_moves_under_fire, consider_recon,
    };
    BestAction best = {0};
    for (int i = 0; i < COUNT_OF(IN_ORDER) && !best_is_safe(&best); i++) {
        if (!manner_overlooks(situation->manner, situation->rng)) {
            IN_ORDER[i](situation, &best);
        }
    }
    Command mission = best_is_safe(&best) ? NO_COMMAND : next_mission(situation);
    if (mission.verb != NULL) {
        return mission;
    }
    bool is_careful = situation->manner->thorough && !best_is_safe(&best);
    Command precaution = is_careful ? next_precaution(situation, &best.command) : NO_COMMAND;
    if (precaution.verb != NULL) {
        return precaution;
    }
    return best.command.verb != NULL ? best.command : command_of(&VERB_PASS, NONE);
}

static Command next_action(const Situation *situation) {
    Command command = next_duty(situation);
    if (command.verb != NULL) {
        return command;
    }
    if (has_time_to_manoeuvre(situation)) {
        situation_aim(situation);
    }
    command = next_with_ghosts(situation);
    return command.verb != NULL ? command : best_action(situation);
}

static Command next_pairing(const Situation *situation) {
    (void)situation;
    return command_of(&VERB_PAIR, NONE);
}

static void note(void *any_notes, const AnyCommand *any) {
    static const struct {
        const Verb *verb;
        Tally tally;
    } TALLIED[] = {{&VERB_PLACE, TALLY_PLACE},    {&VERB_MOVE, TALLY_MOVE},       {&VERB_RETREAT, TALLY_MOVE},
                   {&VERB_PIVOT, TALLY_PIVOT},    {&VERB_ASSAULT, TALLY_ASSAULT}, {&VERB_ORDER, TALLY_ORDER},
                   {&VERB_GO_PRONE, TALLY_PRONE}, {&VERB_STAND_UP, TALLY_RISE}};
    const Command *command = (const Command *)any;
    Notes *notes = any_notes;
    Doings *doings = &notes->doings;
    for (int i = 0; i < COUNT_OF(TALLIED) && command->stand != NONE; i++) {
        doings->stands[command->stand][TALLIED[i].tally] += command->verb == TALLIED[i].verb;
    }
    if (command->works != NONE) {
        doings->works_placed[command->works] = true;
    }
    doings->postures += command->verb == &VERB_GO_PRONE || command->verb == &VERB_STAND_UP;
    doings->purchases += command->verb == &VERB_BUY;
    Memory *memory = &notes->memory;
    memory->last_advance = command->verb == &VERB_MOVE ? doings->initiative : memory->last_advance;
    if (command->verb == &VERB_RECON && memory->sweeps[command->feature] < UINT8_MAX) {
        memory->sweeps[command->feature]++;
    }
}

static bool decide(void *notes, Outlook outlook, const Manner *manner, Rng *rng, AnyCommand *any) {
    static Command (*const BY_STAGE[STAGE_OVER])(const Situation *) = {[STAGE_DEPLOY] = next_in_deployment,
                                                                       [STAGE_ACT] = next_action,
                                                                       [STAGE_REACT] = next_reaction,
                                                                       [STAGE_ASSAULT] = next_in_assault,
                                                                       [STAGE_PAIR] = next_pairing};
    Viewpoint view = viewpoint_of(outlook);
    if (!viewpoint_is_prompted(view)) {
        return false;
    }
    Situation situation;
    situation_read(&situation, notes, view, manner, rng);
    Command *command = (Command *)any;
    *command = BY_STAGE[viewpoint_stage(view)](&situation);
    return true;
}

static void free_notes(void *notes) {
    chart_free(&((Notes *)notes)->chart);
    free(((Notes *)notes)->sightlines);
}

static void recall(void *any_notes, const void *any_from) {
    Notes *notes = any_notes;
    const Notes *from = any_from;
    notes->doings = from != NULL ? from->doings : (Doings){0};
    notes->doings.has_marked_fire = false;
    notes->memory = from != NULL ? from->memory : (Memory){0};
}

static void infer(void *notes, Outlook outlook, Rng *rng, Inference *inference) {
    Situation situation;
    situation_read(&situation, notes, viewpoint_of(outlook), &MANNERS[BOT_EXPERT], rng);
    belief_infer(&situation, inference);
}

const Strategy TUPARA_STRATEGY = {
    &TUPARA,
    sizeof(Notes),
    free_notes,
    .decide = decide,
    .note = note,
    .chance = &TUPARA_CHANCE,
    .recall = recall,
    .infer = infer,
    .has_played_out = plans_have_played_out,
    .bulk = plans_bulk,
    .is_weighty = plans_are_weighty,
};
