// Who is asked what, and what the others are told meanwhile.
#include "server/rules/skirmish/known/prompt.h"

static const char *const AWAITED[] = {
    [ASK_TERRAIN] = "to lay out the ground",
    [ASK_CAMP] = "to choose a corner",
    [ASK_TRACKS] = "to lay the tracks",
    [ASK_HORSES] = "to place the horses",
    [ASK_GUARDS] = "to post guards",
    [ASK_NUMBERS] = "to number the hidden men",
    [ASK_COUNTERS] = "to place a counter",
    [ASK_CARD] = "to play or hold an action card",
    [ASK_ACTION] = "to act",
    [ASK_INTERRUPT] = "to interrupt or let it happen",
    [ASK_DISTANCE] = "to choose how far to go",
    [ASK_SHOT] = "to fire or not",
    [ASK_ATTACK] = "to choose a weapon",
    [ASK_DEFENCE] = "to choose a weapon",
    [ASK_BLOW] = "to strike or break off",
    [ASK_SPOT] = "to spot",
    [ASK_REVEAL] = "to reveal the counter or keep quiet",
    [ASK_FACING] = "to turn the man to face",
};

int prompt_list_men(json_t *input, Known known, Deed deed) {
    int count = 0;
    for (deed.man = 0; deed.man < known.board->scene->man_count; deed.man++) {
        const Profile *man = board_profile(known.board, deed.man);
        if (man->side != known.seat || !deed_is_legal(known, &deed)) {
            continue;
        }
        Phrase hint = phrase("%s", man->class->name);
        for (int slot = 0; slot < man->gun_count; slot++) {
            phrase_add(&hint, ", ", board_rules(known.board)->guns[man->guns[slot]].name);
        }
        if (known.board->stage == ASK_CARD && known.board->men[deed.man].presence == MAN_HIDDEN) {
            hint = phrase("Hidden: a turn with any counter");
        }
        wire_set_text(wire_item(input, piece_handle(figure_piece(deed.man)).text, man->name), "hint",
                      hint.text);
        count++;
    }
    return count;
}

static void add_waiting(json_t *view, const Board *board) {
    Phrase sides = {""};
    for (Seat seat = 0; seat < SIDES; seat++) {
        if (board_asks(board, seat)) {
            wire_append_text(wire_object(view, "waiting"), "roles", party_role(board, seat));
            phrase_add(&sides, " and ", party_name(board, seat));
        }
    }
    if (sides.text[0] != '\0') {
        wire_set_format(wire_object(view, "waiting"), "text", "Waiting for %s %s.", sides.text,
                        AWAITED[board_question(board)]);
    }
}

void view_add_prompt(json_t *view, Known known) {
    if (!board_asks(known.board, known.seat)) {
        add_waiting(view, known.board);
        return;
    }
    json_t *prompt = wire_object(view, "prompt");
    wire_set_text(prompt, "step", QUESTION_WORDS[board_question(known.board)]);
    if (known.board->stage < ASK_CARD) {
        prompt_for_setup(prompt, known);
    } else {
        prompt_for_play(prompt, known);
    }
}
