// The umpire moves a piece, or takes it off the table.
#include "server/rules/skirmish/secret/desk.h"

#include "server/rules/skirmish/secret/disclose.h"
#include "server/rules/skirmish/secret/wounds.h"

static bool plan_exchange(const Skirmish *skirmish, Field act, Ruling *ruling) {
    const Board *board = &skirmish->board;
    int first = ruling_read_counter(board, field_at(act, "piece"));
    ruling->counter = ruling_read_counter(board, field_at(act, "with"));
    if (refused(act.refusal) || first == ruling->counter) {
        return refuse(act.refusal, "illegal", "Pick two different counters.");
    }
    const Face *faces = skirmish->secrets.faces;
    ruling->text =
        phrase("Unseen, %s now hides %s, and %s hides %s.", piece_name(board, ruling->piece).text,
               ruling_face_name(board, faces[ruling->counter]),
               piece_name(board, counter_piece(ruling->counter)).text, ruling_face_name(board, faces[first]));
    return true;
}

static bool plan_move(const Skirmish *skirmish, Field act, Ruling *ruling) {
    const Board *board = &skirmish->board;
    if (!ruling_is_between_steps(board, act.refusal)) {
        return false;
    }
    if (field_present(field_at(act, "with"))) {
        return plan_exchange(skirmish, act, ruling);
    }
    Field toward = field_at(act, "toward");
    bool turns = ruling->piece.kind == FIGURE && field_present(toward);
    ruling->place = piece_at(board, ruling->piece);
    if (!turns || field_present(field_at(act, "to"))) {
        ruling_read_place(board, field_at(act, "to"), ruling);
    }
    if (ruling->piece.kind == FIGURE) {
        Heading facing = board->men[ruling->piece.index].facing;
        ruling->facing = turns ? heading_between(ruling->place, field_point(toward), facing) : facing;
    }
    ruling->text = phrase("%s is %s by the umpire.", piece_name(board, ruling->piece).text,
                          ruling->has_place ? "moved" : "turned");
    return true;
}

// Whoever has looked under either remembers what he saw. Wounds are public, so they stay with the counters.
static void exchange(Secrets *secrets, int one, int other) {
    Face kept = secrets->faces[one];
    secrets->faces[one] = secrets->faces[other];
    secrets->faces[other] = kept;
    secrets->tampered = true;
}

static void move(Skirmish *skirmish, Play *play, const Ruling *ruling) {
    Board *board = play->board;
    Piece piece = ruling->piece;
    if (ruling->counter != NOBODY) {
        exchange(&skirmish->secrets, piece.index, ruling->counter);
        return;
    }
    play_tell(play,
              &(Event){EVENT_PUT_DOWN, .piece = piece, .place = ruling->has_place ? &ruling->place : NULL});
    int horse = piece.kind == HORSE ? piece.index : piece_horse(board, piece);
    if (horse != NOBODY) {
        board->horses[horse].at = ruling->place;
    }
    if (piece.kind != HORSE) {
        play_body(play, piece)->at = ruling->place;
    }
    if (piece.kind == FIGURE) {
        board->men[piece.index].facing = ruling->facing;
        board->men[piece.index].aim = (Piece){0};
    }
    if (ruling->has_place) {
        play_spoil_aims(play, piece);
    }
}

static void offer_exchange(const Board *board, Piece piece, json_t *answer) {
    json_t *input = NULL;
    for (Piece other = counter_piece(0); other.index < board->counter_count; other.index++) {
        if (piece_is(other, piece) || !piece_in_play(board, other)) {
            continue;
        }
        if (input == NULL) {
            json_t *option =
                acts_option(answer, "move_piece", piece_handle(piece).text, "Swap what is under it", NULL);
            wire_set_text(option, "hint", "Moves a hidden man. Nobody is told, even if he has looked.");
            input = wire_input(option, "piece", "with", "Pick the other counter.");
        }
        wire_append_text(input, "among", piece_handle(other).text);
    }
}

static void offer_move(const Skirmish *skirmish, Piece piece, json_t *answer) {
    if (!ruling_is_between_steps(&skirmish->board, &(Refusal){0})) {
        return;
    }
    json_t *option = acts_option(answer, "move_piece", piece_handle(piece).text, "Move", NULL);
    wire_input(option, "point", "to", "Pick its new place.");
    wire_set_flag(option, "primary", true);
    if (piece.kind == COUNTER) {
        offer_exchange(&skirmish->board, piece, answer);
    } else if (piece.kind == FIGURE && piece_in_play(&skirmish->board, piece)) {
        wire_input(acts_option(answer, "move_piece", piece_handle(piece).text, "Turn", NULL), "point",
                   "toward", "Pick the way to face.");
    }
}

const Act SKIRMISH_MOVE = {"move_piece", true, plan_move, move, .offer = offer_move};

void ruling_lift_figure(Play *play, int man) {
    riding_unseat(play, figure_piece(man));
    play->board->men[man].aim = (Piece){0};
    play_spoil_aims(play, figure_piece(man));
}

static bool plan_removal(const Skirmish *skirmish, Field act, Ruling *ruling) {
    const Board *board = &skirmish->board;
    int man = ruling->piece.kind == COUNTER ? skirmish->secrets.faces[ruling->piece.index].man : NOBODY;
    Phrase company =
        man != NOBODY ? phrase(", and %s with it", board_profile(board, man)->name) : (Phrase){""};
    ruling->text =
        phrase("%s is taken off the table%s.", piece_name(board, ruling->piece).text, company.text);
    return ruling_is_between_steps(board, act.refusal);
}

static void take_off(Skirmish *skirmish, Play *play, const Ruling *ruling) {
    Board *board = &skirmish->board;
    Piece piece = ruling->piece;
    play_tell(play, &(Event){EVENT_TAKEN_OFF, .piece = piece});
    if (piece.kind == COUNTER) {
        disclose_counter_taken(play, piece.index);
    } else if (piece.kind == FIGURE) {
        ruling_lift_figure(play, piece.index);
        board->men[piece.index].presence = MAN_BROKEN;
    } else {
        board->horses[piece.index].gone = true;
    }
}

static void offer_removal(const Skirmish *skirmish, Piece piece, json_t *answer) {
    acts_option(answer, "remove_piece", piece_handle(piece).text, "Take it off", "Remove");
    ruling_keep_if_allowed(skirmish, answer);
}

const Act SKIRMISH_REMOVE = {"remove_piece", true, plan_removal, take_off, .offer = offer_removal};
