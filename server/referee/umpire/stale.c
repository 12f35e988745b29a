// An act must land on what the umpire was looking at. This notes which of his frames told of each change
// that gives an act another meaning, and refuses one that he began before he had it.
#include "protocol/lookup.h"
#include "server/referee/checksum.h"
#include "server/referee/umpire/act.h"

static bool same_holder(const Occupant *a, const Occupant *b) {
    return text_equal(a->name, b->name) && a->vacant == b->vacant && a->invited == b->invited;
}

// He knows what his own acts did to the dice and the turn, so he may send several without waiting.
void act_note_changes(Draft *draft) {
    const Snapshot *now = draft->game->now;
    const Snapshot *next = draft->next;
    ChangeSeqs *changes = &draft->next->umpiring.changes;
    int seq = now->seqs[UMPIRE] + 1;
    bool his_own = lookup_is(draft->entry, "role", game_role(draft->game, UMPIRE));
    if (now->umpiring.question.text != next->umpiring.question.text) {
        changes->question = seq;
    }
    if (now->dice.epoch != next->dice.epoch) {
        changes->rewind = seq;
    }
    if (!his_own && !text_equal(now->clock.stage, next->clock.stage)) {
        changes->stage = seq;
    }
    if (!his_own && json_array_size(json_object_get(draft->entry, "dice")) > 0) {
        changes->roll = seq;
    }
    FOR_SEATS (seat, next->seating) {
        if (!same_holder(&now->occupants[seat], &next->occupants[seat])) {
            changes->holders[seat] = seq;
        }
    }
}

static Phrase what_became_of_the_question(const Game *game) {
    const RulingAsked *question = &game->now->umpiring.question;
    const char *gone = "The question that you were answering has gone, so nobody gets this ruling.";
    return question->text == NULL
               ? phrase("%s", gone)
               : phrase("%s %s has asked another.", gone, player_name(game, game->now, question->by).text);
}

static int holder_seq(const Game *game, const json_t *command) {
    Seat seat = seating_find(game->scenario, lookup_text(command, "role"));
    return seat != NO_SEAT && seat < SEATS_MAX ? game->now->umpiring.changes.holders[seat] : 0;
}

bool act_is_fresh(const Game *game, const json_t *command, unsigned depends, Refusal *refusal) {
    const ChangeSeqs *changes = &game->now->umpiring.changes;
    Phrase question = what_became_of_the_question(game);
    const struct {
        unsigned on;
        int seq;
        const char *otherwise;
    } checks[] = {
        {ON_QUESTION, changes->question, question.text},
        {ON_HOLDER, holder_seq(game, command), "That seat has changed hands since you began."},
        {ON_POSITION, changes->rewind, "The game has been rewound since you began."},
        {ON_POSITION, changes->stage, "The turn has moved on since you began."},
        {ON_NEXT_ROLL, changes->roll,
         "Dice have been rolled since you began, so yours would fall on a later roll. You can pause play "
         "first."},
    };
    for (int i = 0; i < COUNT_OF(checks); i++) {
        if (depends & checks[i].on &&
            !command_is_fresh(command, checks[i].seq, checks[i].otherwise, refusal)) {
            return false;
        }
    }
    return true;
}
