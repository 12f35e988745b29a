// Each man's card: class, whereabouts, weapons, loads and wounds.
#include "server/rules/skirmish/known/view.h"
#include "server/rules/skirmish/secret/guns.h"

#include <ctype.h>

static Phrase capitalised(Phrase words) {
    words.text[0] = (char)toupper((unsigned char)words.text[0]);
    return words;
}

// The counter that this viewer has seen him under, or NO_PIECE.
static Piece hiding_place(Known known, int man) {
    for (Piece counter = counter_piece(0); counter.index < known.board->counter_count; counter.index++) {
        const Face *face = known_face(known, counter);
        if (face != NULL && face->man == man && piece_in_play(known.board, counter)) {
            return counter;
        }
    }
    return (Piece){0};
}

static Phrase whereabouts(Known known, int man, Piece piece) {
    if (known.board->men[man].presence == MAN_BROKEN) {
        return phrase("Has left the fight");
    }
    if (piece.kind == FIGURE) {
        return phrase("%s", piece_horse(known.board, piece) != NOBODY ? "Revealed, riding" : "Revealed");
    }
    Phrase where = piece.kind == COUNTER ? phrase("Under %s", piece_name(known.board, piece).text)
                                         : phrase("In the fog");
    if (known.notebook->numbers[man] > 0) {
        phrase_add(&where, ", ", phrase("as your number %d", known.notebook->numbers[man]).text);
    }
    return where;
}

static void add_guns(Jotting *panel, const Board *board, int man) {
    const Profile *profile = board_profile(board, man);
    const Table *rules = board_rules(board);
    for (int slot = 0; slot < profile->gun_count; slot++) {
        const Gun *gun = &rules->guns[profile->guns[slot]];
        const GunState *state = &board->men[man].guns[slot];
        jot_row(panel, "rows", capitalised(phrase("%s", gun->name)).text, guns_describe(gun, state).text);
        Jotting *facts = jot_append(jot_object(panel, "facts"), "guns");
        jot_word(facts, "gun", rules->gun_words[profile->guns[slot]]);
        jot_int(facts, "loads", state->loads);
        jot_int(facts, "capacity", gun->loads);
        jot_int(facts, "range", gun->range_dice.reach[gun->range_dice.count - 1]);
        jot_flag(facts, "jammed", state->jammed);
        jot_flag(facts, "ruined", state->ruined);
    }
}

static void add_weapons(Jotting *panel, const Board *board, const Profile *profile) {
    Phrase carried = {""};
    for (int i = 0; i < profile->hand_weapon_count; i++) {
        phrase_add(&carried, ", ", board_rules(board)->weapons[profile->weapons[i]].name);
        jot_append_text(jot_object(panel, "facts"), "weapons",
                        board_rules(board)->weapon_words[profile->weapons[i]]);
    }
    if (profile->hand_weapon_count > 0) {
        jot_row(panel, "rows", "Hand to hand", carried.text);
    }
}

static void add_condition(Jotting *panel, Known known, int man) {
    static const char *const STATES[] = {
        [MAN_HIDDEN] = "hidden", [MAN_REVEALED] = "revealed", [MAN_BROKEN] = "broken"};
    Presence presence = known.board->men[man].presence;
    Piece piece = presence == MAN_HIDDEN ? hiding_place(known, man) : figure_piece(man);
    jot_row(panel, "rows", "Where", whereabouts(known, man, piece).text);
    jot_word(jot_object(panel, "facts"), "state", STATES[presence]);
    jot_tag(panel, STATES[presence], presence != MAN_REVEALED);
    if (piece.kind == NO_PIECE) {
        return;
    }
    const Body *body = piece_body(known.board, piece);
    view_show_body(panel, body);
    if (body_describe(body).text[0] != '\0') {
        jot_row(panel, "rows", "State", body_describe(body).text);
    }
    if (presence != MAN_BROKEN) {
        jot_text(panel, "piece", piece_handle(piece).text);
    }
}

static void describe_man(Jotting *panel, Known known, int man) {
    const Board *board = known.board;
    const Profile *profile = board_profile(board, man);
    jot_int(panel, "order", man);
    jot_text(panel, "title", profile->name);
    jot_text(panel, "subtitle",
             phrase("%s%s, rank %d", profile->class->name, profile->mystic ? " and Mystic" : "",
                    profile->class->rank)
                 .text);
    jot_word(panel, "side", party_role(board, profile->side));
    jot_int(jot_object(panel, "facts"), "rank", profile->class->rank);
    jot_flag(jot_object(panel, "facts"), "mystic", profile->mystic);
    add_condition(panel, known, man);
    add_guns(panel, board, man);
    add_weapons(panel, board, profile);
}

void view_add_roster(Jotting *view, Known known, const Likeness *alike) {
    for (int man = 0; man < known.board->scene->man_count; man++) {
        if (alike->panels[man] && alike->cards_turned[man]) {
            continue;
        }
        Jotting *panel =
            jot_object(jot_object(view, "panels"), jot_key(view, piece_handle(figure_piece(man)).text));
        if (!alike->panels[man]) {
            describe_man(panel, known, man);
        }
        jot_flag(jot_object(panel, "facts"), "card_turned", known.board->men[man].card_turned);
    }
}
