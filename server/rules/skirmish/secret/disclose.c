#include "server/rules/skirmish/secret/disclose.h"

#include "server/rules/skirmish/secret/secrets.h"

#include <stdlib.h>

void disclose_fixed_men(Board *board) {
    for (int man = 0; man < board->scene->man_count; man++) {
        if (board_profile(board, man)->starts_revealed) {
            board_stand_man(board, man, (Body){.at = board_profile(board, man)->start});
        }
    }
}

void disclose_guards(Play *play) {
    for (Seat seat = 0; seat < SIDES; seat++) {
        Notebook *notebook = &play->secrets->notebooks[seat];
        char *names = NULL;
        for (int post = 0; post < notebook->guard_count; post++) {
            Guard guard = notebook->guards[post];
            board_stand_man(play->board, guard.man, (Body){.at = guard.at});
            text_add(&names, post + 1 < notebook->guard_count ? ", " : " and ",
                     board_profile(play->board, guard.man)->name);
        }
        json_t *event = wire_event("setup", "set-up", "On guard for %s: %s.", party_name(play->board, seat),
                                   names ? names : "nobody");
        free(names);
        wire_set_text(events_announce(play->sink, event), "side", party_role(play->board, seat));
        notebook->guard_count = 0;
    }
}

static Phrase describe(const Board *board, Face face) {
    const char *who = face.man == NOBODY ? "nobody" : board_profile(board, face.man)->name;
    return phrase("%s (%s, number %d)", who, party_name(board, face.side), face.number);
}

// He now knows where that face is, so any note of his that puts it elsewhere is wrong. Only a human umpire
// can bring that about.
static void correct_notes(Notebook *notebook, int counter, Face face) {
    for (int other = 0; other < COUNTERS_MAX; other++) {
        const Face *look = &notebook->looks[other];
        if (other != counter && look->side == face.side && look->number == face.number) {
            notebook->looks[other] = (Face){0};
        }
    }
}

void disclose_look(Play *play, Seat spotter, int counter) {
    Face face = secrets_face_for(play->secrets, spotter, counter);
    correct_notes(&play->secrets->notebooks[spotter], counter, face);
    play->secrets->notebooks[spotter].looks[counter] = face;
    json_t *event =
        wire_event("look", "the-fog", "Under %s you see %s.",
                   piece_name(play->board, counter_piece(counter)).text, describe(play->board, face).text);
    wire_set_text(event, "piece", piece_handle(counter_piece(counter)).text);
    wire_set_flag(event, "private", true);
    events_tell(play->sink, spotter, event);
}

void disclose_doubt(Play *play, Seat seat, int counter) {
    Face *look = &play->secrets->notebooks[seat].looks[counter];
    if (look->number == 0) {
        return;
    }
    *look = (Face){0};
    json_t *event = wire_event("look", "the-fog", "You can no longer be sure what is under %s.",
                               piece_name(play->board, counter_piece(counter)).text);
    wire_set_text(event, "piece", piece_handle(counter_piece(counter)).text);
    wire_set_flag(event, "private", true);
    events_tell(play->sink, seat, event);
}

static void pass_aims_on(Board *board, int counter, int man) {
    for (int aimer = 0; aimer < board->scene->man_count; aimer++) {
        if (piece_is(board->men[aimer].aim, counter_piece(counter))) {
            bool enemy = man != NOBODY && !man_is_lost(board, man) &&
                         board_profile(board, man)->side != board_profile(board, aimer)->side;
            board->men[aimer].aim = enemy ? figure_piece(man) : (Piece){0};
        }
    }
}

static Face turn_over(Play *play, int counter) {
    Face face = play->secrets->faces[counter];
    play->board->counters[counter].revealed = true;
    if (face.man != NOBODY) {
        board_stand_man(play->board, face.man, play->board->counters[counter].body);
    }
    pass_aims_on(play->board, counter, face.man);
    for (Seat seat = 0; seat < SIDES; seat++) {
        secrets_undeceive(play->secrets, seat, counter);
        correct_notes(&play->secrets->notebooks[seat], counter, face);
    }
    return face;
}

static void announce(Play *play, int counter, Face face) {
    const Board *board = play->board;
    Phrase wounds = face.man == NOBODY ? (Phrase){""} : body_describe(&board->men[face.man].body);
    json_t *event =
        wire_event("reveal", "the-fog", "%s hid %s%s%s.", piece_name(board, counter_piece(counter)).text,
                   describe(board, face).text, wounds.text[0] ? ": " : "", wounds.text);
    wire_set_point(event, "to", board->counters[counter].body.at);
    if (face.man != NOBODY) {
        wire_set_text(event, "target", piece_handle(figure_piece(face.man)).text);
    }
    play_announce(play, counter_piece(counter), event);
}

int disclose_counter(Play *play, int counter) {
    Face face = turn_over(play, counter);
    announce(play, counter, face);
    return face.man;
}

void disclose_counter_taken(Play *play, int counter) {
    play_spoil_aims(play, counter_piece(counter));
    Face face = turn_over(play, counter);
    announce(play, counter, face);
    if (face.man != NOBODY) {
        play->board->men[face.man].presence = MAN_BROKEN;
    }
}

void disclose_everything(Play *play) {
    events_announce(play->sink,
                    wire_event("fog_lifts", "victory", "The fog lifts, and every counter is turned over."));
    for (int counter = 0; counter < play->board->counter_count; counter++) {
        if (play->board->counters[counter].revealed) {
            continue;
        }
        Face face = turn_over(play, counter);
        if (face.man != NOBODY && body_is_casualty(&play->board->men[face.man].body)) {
            announce(play, counter, face);
        }
    }
}
