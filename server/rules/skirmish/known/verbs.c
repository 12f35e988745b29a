// From a command's JSON to a checked Deed.
#include "server/rules/skirmish/known/verbs.h"

enum { WORD_BYTES = 40 };

static const Verb *const VERBS[] = {
    &AUTO,       &DONE,          &PLACE_FEATURE, &PITCH_CAMP, &LAY_TRACK, &PLACE_HORSE, &POST_GUARD,
    &STAND_DOWN, &WRITE_NUMBERS, &PLACE_COUNTER, &PLAY_CARD,  &HOLD,      &ASK_AGAIN,   &PASS,
    &MOVE,       &MOVE_AND_FIRE, &REPOSITION,    &GO,         &MOUNT,     &DISMOUNT,    &SPOT,
    &REVEAL,     &KEEP_QUIET,    &FACE,          &FIRE,       &AIM,       &RELOAD,      &FIX_GUN,
    &RECOVER,    &GET_UP,        &DUCK_BACK,     &FIGHT,      &WIELD,     &STRIKE,      &BREAK_OFF,
};

const Verb *verb_named(const char *name) {
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        if (text_equal(VERBS[i]->name, name)) {
            return VERBS[i];
        }
    }
    return NULL;
}

Point board_read_point(const Board *board, Field field) {
    Point point = field_point(field);
    if (!box_holds(board->scene->ground, point)) {
        refuse(field.refusal, "off_table", "That place is off the table.");
    }
    return point;
}

Piece board_read_piece(const Board *board, Field field) {
    Piece piece = piece_named(board, field_text(field, WORD_BYTES));
    if (!piece_in_play(board, piece)) {
        refuse(field.refusal, "unknown_piece", "There is no such piece in play.");
    }
    return piece;
}

static int read_own_man(Known known, const char *handle, Refusal *refusal) {
    Piece piece = piece_named(known.board, handle);
    if (piece.kind != FIGURE || board_profile(known.board, piece.index)->side != known.seat) {
        refuse(refusal, "unknown_piece", "You have no such man.");
        return 0;
    }
    return piece.index;
}

static void read_track(const Board *board, Field list, Track *track) {
    track->count = field_list(list, 2, TRACK_POINTS_MAX);
    for (int i = 0; i < track->count; i++) {
        track->points[i] = board_read_point(board, field_item(list, i));
    }
}

static void read_numbers(Known known, Field map, int numbers[MEN_MAX]) {
    if (!json_is_object(map.json)) {
        field_fault(map, "must give each hidden man's handle a number.");
    }
    const char *handle = NULL;
    json_t *value = NULL;
    json_object_foreach((json_t *)map.json, handle, value) {
        int man = read_own_man(known, handle, map.refusal);
        numbers[man] = field_int(field_at(map, handle), 1, board_rules(known.board)->setup.counters);
    }
}

static void read_places(const Board *board, Field command, Deed *deed) {
    unsigned takes = deed->verb->takes;
    Field place = field_at(command, takes & TAKES_AT ? "at" : "to");
    deed->has_place = takes & (TAKES_AT | TAKES_TO) || (takes & MAY_TAKE_TO && field_present(place));
    if (deed->has_place) {
        deed->place = board_read_point(board, place);
    }
    Field face = field_at(command, "face");
    deed->has_face = takes & MAY_TAKE_FACE && field_present(face);
    if (deed->has_face) {
        deed->face = field_point(face);
    }
    if (takes & TAKES_TRACK) {
        read_track(board, field_at(command, "through"), &deed->track);
    }
}

static void read_pieces(Known known, Field command, Deed *deed) {
    unsigned takes = deed->verb->takes;
    if (takes & TAKES_PIECE) {
        deed->piece = board_read_piece(known.board, field_at(command, "piece"));
    }
    if (takes & TAKES_TARGET) {
        deed->target = board_read_piece(known.board, field_at(command, "target"));
    }
    if (takes & TAKES_MAN) {
        deed->man = read_own_man(known, field_text(field_at(command, "man"), WORD_BYTES), command.refusal);
    }
    if (takes & TAKES_NUMBERS) {
        read_numbers(known, field_at(command, "numbers"), deed->numbers);
    }
}

static void read_choices(const Table *rules, Field command, Deed *deed) {
    unsigned takes = deed->verb->takes;
    if (takes & TAKES_GUN) {
        deed->gun = field_word(field_at(command, "gun"), rules->gun_words);
    }
    if (takes & TAKES_WEAPON) {
        deed->weapon = field_word(field_at(command, "weapon"), rules->weapon_words);
    }
    if (takes & TAKES_CARD) {
        deed->card = field_int(field_at(command, "card"), 1, RANKS);
    }
    if (takes & TAKES_FEATURE) {
        deed->feature = field_word(field_at(command, "feature"), FEATURE_WORDS);
    }
    deed->blaze = field_flag_or(field_at(command, "blaze"), false);
    deed->choose = field_flag_or(field_at(command, "choose"), false);
    deed->all = field_flag_or(field_at(command, "all"), false);
}

static bool is_timely(const Board *board, const Deed *deed, Refusal *refusal) {
    if (!board_asks(board, deed->seat)) {
        return refuse(refusal, "not_your_turn", "It is not your turn.");
    }
    if (!(deed->verb->when & WHEN(board_question(board)))) {
        return refuse(refusal, "illegal", "That cannot be done at this point in the game.");
    }
    return true;
}

// Whether the deed answers what is being asked of its seat, and its verb's rule allows it.
static bool deed_check(Known known, const Deed *deed, Refusal *refusal) {
    return is_timely(known.board, deed, refusal) &&
           (deed->verb->check == NULL || deed->verb->check(known, deed, refusal));
}

bool deed_is_legal(Known known, const Deed *deed) {
    Refusal refusal = {0};
    return deed_check(known, deed, &refusal);
}

bool deed_read(Known known, Field command, Deed *deed) {
    const char *name = field_text(field_at(command, "verb"), WORD_BYTES);
    *deed = (Deed){.verb = verb_named(name), .seat = known.seat};
    if (deed->verb == NULL) {
        return refuse(command.refusal, "unknown_verb", "This game has no order called \"%s\".", name);
    }
    if (!is_timely(known.board, deed, command.refusal)) {
        return false;
    }
    read_pieces(known, command, deed);
    read_places(known.board, command, deed);
    read_choices(board_rules(known.board), command, deed);
    return !refused(command.refusal) && deed_check(known, deed, command.refusal);
}

Phrase deed_intent(const Board *board, const Deed *deed) {
    Phrase intent = phrase("%s means to %s", piece_name(board, deed->piece).text, deed->verb->intent);
    if (deed->target.kind != NO_PIECE) {
        phrase_add(&intent, " ", piece_name(board, deed->target).text);
    }
    return intent;
}
