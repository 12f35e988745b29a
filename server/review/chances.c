#include "server/review/chances.h"

#include "protocol/lookup.h"
#include "server/computer/chance.h"
#include "server/referee/truth.h"

#include <stdlib.h>

static const json_t *entry_at(const Finished *finished, int revision) {
    return record_entry(finished->record, revision - 1, &(Refusal){0}).json;
}

Truth *chances_truth_at(const Finished *finished, int revision, Refusal *refusal) {
    const char *state = NULL;
    do {
        state = history_next(finished->history);
    } while (state != NULL && finished->history->taken < revision);
    if (state == NULL) {
        refuse(refusal, "damaged", "Step %d is missing.", revision);
    }
    finished->limits.check_patience(finished->limits.context, refusal);
    return refused(refusal) ? NULL : game_saved_truth(finished->game, state, refusal);
}

bool chances_command_at(const Finished *finished, int revision, Outlook before, AnyCommand *command) {
    const Ruleset *ruleset = game_ruleset(finished->game);
    GameStatus status = ruleset->status(before.board);
    const json_t *json = json_object_get(entry_at(finished, revision), "command");
    CheckedCommand checked;
    return json != NULL && ruleset_asks(ruleset, before, &status) &&
           ruleset->decode(before, json, command, &(Refusal){0}) &&
           ruleset->check(before, command, &checked, UNHEARD);
}

// NO_SEAT for the umpire, the clock and the like.
static Seat player_in(const Finished *finished, const json_t *entry) {
    Seat seat = seating_find(finished->record->scenario, lookup_text(entry, "role"));
    return seat == UMPIRE ? NO_SEAT : seat;
}

static Seat decider_of(const Finished *finished, int revision, const Truth *before) {
    Seat seat = player_in(finished, entry_at(finished, revision));
    AnyCommand command;
    bool decided =
        seat != NO_SEAT &&
        chances_command_at(finished, revision, game_ruleset(finished->game)->outlook(before, seat), &command);
    return decided ? seat : NO_SEAT;
}

// A take-back does not say how far back it goes, but it restores a position, and so that position's chance.
static void forget_the_undone(StepChance *steps, int revision) {
    for (int i = revision - 1; steps[i].in_play && steps[i].chance != steps[revision].chance; i--) {
        steps[i].decider = NO_SEAT;
    }
}

static StepChance chance_in(const Finished *finished, const Truth *truth) {
    const Ruleset *ruleset = game_ruleset(finished->game);
    bool in_play = ruleset_status(ruleset, truth).phase != PHASE_SETUP;
    return (StepChance){in_play,
                        in_play ? chance_of_winning(ruleset, finished->record->scenario, truth, 0) : 0,
                        .decider = NO_SEAT};
}

static void note_step(const Finished *finished, StepChance *steps, int revision, const Truth *before,
                      bool computers[SEATS_MAX]) {
    const json_t *entry = entry_at(finished, revision);
    Seat player = player_in(finished, entry);
    if (player != NO_SEAT && lookup_is(entry, "kind", "seat")) {
        computers[player] = lookup_flag(entry, "computer");
    } else if (json_object_get(entry, "epoch") != NULL) {
        forget_the_undone(steps, revision);
    } else if (player != NO_SEAT && steps[revision - 1].in_play) {
        steps[revision].decider = decider_of(finished, revision, before);
        steps[revision].by_computer = computers[player];
    }
}

StepChance *chances_of(const Finished *finished, Refusal *refusal) {
    const Ruleset *ruleset = game_ruleset(finished->game);
    StepChance *steps = memory_zeroed((size_t)finished->record->entry_count + 1, sizeof *steps);
    bool computers[SEATS_MAX] = {false};
    Truth *before = ruleset->create(game_setting(finished->game));
    steps[0].decider = NO_SEAT;
    for (int revision = 1; revision <= finished->record->entry_count; revision++) {
        Truth *after = chances_truth_at(finished, revision, refusal);
        if (after == NULL) {
            free(steps);
            steps = NULL;
            break;
        }
        steps[revision] = chance_in(finished, after);
        note_step(finished, steps, revision, before, computers);
        ruleset->destroy(before);
        before = after;
    }
    ruleset->destroy(before);
    return steps;
}
